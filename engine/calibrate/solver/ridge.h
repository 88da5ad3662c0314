#pragma once

#include <span>
#include <vector>

namespace rafter {

struct RidgeTerm {
    int row = 0;
    int column = 0;
    double value = 0;
};

/// The x that minimises |A x − b|² + |x|², for a sparse A. `start` is a guess, and gives the number of columns.
std::vector<double> solveRidge(std::span<const RidgeTerm> terms, std::span<const double> targets,
                               std::span<const double> start);

} // namespace rafter
