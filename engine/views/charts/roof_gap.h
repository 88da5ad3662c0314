#pragma once

#include "rafter/result.h"
#include "views/chart.h"

namespace rafter {

/// From a phase up to the result's main roof, with the cause that takes the most of that time.
ChartGap gapOf(const Result& result, const Phase& phase);
/// From an operator up to its own roof.
ChartGap gapOf(const Result& result, const OperatorCost& cost);

} // namespace rafter
