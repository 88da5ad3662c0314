#pragma once

#include "rafter/result.h"

namespace rafter {

/// "Each token takes 62 ms, over the 50 ms allowed."
Message describe(const MissedTarget& missed);

bool isOfLatency(const MissedTarget& missed);

} // namespace rafter
