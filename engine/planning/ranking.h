#pragma once

#include "cost/cost.h"

namespace rafter {

/// A result with what it costs on its device.
struct CostedResult {
    const Result& result;
    const Device& device;
    const Cost& cost;
};

/// For a cost with a price: dollars for the run, for one unit of a product, or for a million work units.
Band headlineCost(const Cost& cost);

struct ParetoPoint {
    double x = 0;
    double y = 0;
};
/// The places of the points that no other beats in both, where more is better, by rising x.
std::vector<std::size_t> paretoFront(const std::vector<ParetoPoint>& points);

} // namespace rafter
