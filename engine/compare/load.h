#pragma once

#include "rafter/estimate.h"

namespace rafter {

/// Whether it fits and keeps its limits on the first token, each token and the whole request.
bool meetsLatency(const Result& result);

/// The scenario with that many requests in flight, each asking again at once, or with that batch of frames.
Scenario withLoad(Scenario scenario, bool isServing, Count load);

/// The result at the heaviest load, up to `most`, that meets the latency targets: to within an eighth, in steps of
/// `step`. Nothing if even one step misses them.
std::optional<Result> heaviestLoad(const Scenario& scenario, bool isServing, Count step, Count most,
                                   const Catalog& catalog);

/// For a result that fits: the same setup under a lighter load, if it misses a latency target that such a load meets.
/// More copies then carry the demand, so that every fleet is costed for the same latency.
std::optional<Result> lightenedToMeetLatency(const Result& result, const Catalog& catalog);

} // namespace rafter
