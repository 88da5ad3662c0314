#pragma once

#include "calibrate/regression.h"

namespace rafter {

/// How many organisations have timed runs in each scope, among the samples that pass the filter.
ByScope<double> countPublishers(std::span<const Sample* const> samples, const SampleFilter& filter);

/// The spread of each band among the samples that a regression has in use, from its errors on each fifth of their
/// origins when that is left out.
Spreads fitSpreads(Regression& regression, std::span<const Sample* const> used);

} // namespace rafter
