#pragma once

#include "rafter/result.h"

namespace rafter {

/// The share of outcomes that a band leaves out on each side.
inline constexpr double kBandTail = 0.1;

/// The standard deviation of a logarithm whose band reaches that factor.
double deviationOf(double factor);
/// The chance that the true value reaches `needed`, with each side of the band taken as half of a log-normal.
double chanceOfReaching(const Band& band, double needed);

} // namespace rafter
