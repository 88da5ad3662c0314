#pragma once

#include "calibrate/cross_validation.h"

namespace rafter {

/// The 80% spreads of one activity, from its errors with each publisher left out. `except` names a publisher whose
/// errors are not used.
std::map<std::string, Spread, std::less<>> fitSpreads(std::span<const Trial> trials, Activity activity,
                                                      const std::string* except = nullptr);

} // namespace rafter
