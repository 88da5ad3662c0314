#pragma once

#include "hardware/device.h"
#include "rafter/result.h"

#include <span>

namespace rafter {

/// From this chance on, an order is taken as settled.
inline constexpr double kClearChance = 0.9;

/// A positive figure with its errors, and with the names of what those errors come from. Figures that share a name
/// share that part of their error.
struct Uncertain {
    Band bySpeed;          ///< The figure, with the 80% band that the speed gives it.
    double priceError = 0; ///< The share by which prices may move it, likewise.
    std::string vendor;
    std::string family;
    std::string device;
    std::string setup;  ///< Runtime and formats.
    std::string market; ///< Whose price it is.
};

/// For a figure of a result that fits, which no price moves.
Uncertain uncertainFigure(const Band& band, const Result& result, const Device& device);

/// Each one's chance of being the least, from a seeded draw. They add up to 1, and do not depend on the order.
std::vector<double> chancesOfLeast(std::span<const Uncertain> figures);
/// That `one` is below `other`.
double chanceOfLess(const Uncertain& one, const Uncertain& other);

enum class Doubt { Speed, Price };
/// Which of the two, once known, would do more to settle their order.
Doubt largerDoubt(const Uncertain& one, const Uncertain& other);

} // namespace rafter
