#pragma once

#include "timing/collective.h"
#include "timing/exchange_times.h"
#include "timing/lowering.h"

namespace rafter {

/// The collective that goes with an operator, before any of it is hidden behind kernels.
struct OperatorExchange {
    Exchange reason = Exchange::Tensor;
    Collective collective = Collective::AllReduce;
    Seconds time;
};

/// False for the many operators that no layout gives one.
inline bool mayExchange(const Operator& op) {
    return op.attention || op.kind == OperatorKind::Experts || op.split == Split::Depth;
}
std::optional<OperatorExchange> exchangeOf(Node node, const Pass& pass, const Shard& shard, const DeviceLinks& links,
                                           const Machine& machine);

/// Sends each device's tokens to their experts among so many devices, or brings the results back.
Seconds dispatchTime(Bytes tokens, const Routing& routing, double devices, const DeviceLinks& links,
                     const Profile& profile);

/// The mean number of places that hold any of a token's experts, where these are spread evenly over so many.
double placesReached(const Routing& routing, double places);

/// What shows of a transfer that runs beside `window` of other work.
Seconds exposedTime(Seconds transfer, Seconds window, double overlap);

} // namespace rafter
