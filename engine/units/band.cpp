#include "units/band.h"

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>
#include <numbers>

namespace rafter {

double deviationOf(double factor) {
    static const double kAtBound = std::numbers::sqrt2 * boost::math::erfc_inv(2 * kBandTail);
    return std::abs(std::log(factor)) / kAtBound;
}

double chanceOfReaching(const Band& band, double needed) {
    const double bound = needed > band.value ? band.high : band.low;
    const double deviation = std::max(deviationOf(bound / band.value), 1e-9);
    return std::erfc(std::log(needed / band.value) / deviation / std::numbers::sqrt2) / 2;
}

} // namespace rafter
