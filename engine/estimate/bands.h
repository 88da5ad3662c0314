#pragma once

#include "catalog/profiles.h"
#include "rafter/result.h"

namespace rafter {

/// The key of a spread: "ttft_ms", or "ttft_ms_unmeasured".
std::string spreadKey(Metric metric, bool measured);

/// False for the metrics that are times.
bool isRate(Metric metric);

/// The 80% spread of one metric. `measured`: the runtime was measured on that vendor's devices.
Spread spreadOf(const Fitted& fitted, Metric metric, bool measured);
/// The band around one metric of a result, clipped where it would beat the roofline.
Band bandOf(const Result& result, Metric metric, Spread spread);
void addBands(Result& result, const Fitted& fitted, bool measured);

} // namespace rafter
