#pragma once

#include "calibrate/regression.h"

namespace rafter {

/// Each layer's priors become half as wide again, or as much narrower, where that lowers the loss of at least four in
/// five groups of origins when they are left out. Less would be chance.
PriorWidths bestWidths(Regression regression, std::span<const Sample* const> used);

} // namespace rafter
