#pragma once

#include "calibrate/sample.h"

namespace rafter {

/// Fits the factors of every runtime and family that the samples touch, starting from the priors.
/// The samples are all of one activity.
Fitted fitProfiles(std::span<const Sample* const> samples);

/// Adjusts profiles to a user's own runs, moving only each run's own runtime on its own family.
Fitted refitProfiles(std::span<const Sample* const> samples, const Fitted& base);

} // namespace rafter
