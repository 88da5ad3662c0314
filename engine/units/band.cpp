#include "units/band.h"

#include <algorithm>
#include <boost/math/special_functions/erf.hpp>
#include <cmath>

namespace rafter {

double chanceOfReaching(const Band& band, double needed) {
    static const double kAtBound = boost::math::erfc_inv(2 * kBandTail);
    const double bound = needed > band.value ? band.high : band.low;
    const double reach = std::max(std::abs(std::log(bound / band.value)), 1e-9);
    return std::erfc(kAtBound * std::log(needed / band.value) / reach) / 2;
}

} // namespace rafter
