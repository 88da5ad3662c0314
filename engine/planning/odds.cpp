#include "planning/odds.h"

#include "units/band.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace rafter {
namespace {

constexpr std::size_t kDraws = 4096;
using Draws = std::array<float, kDraws>;

/// Standard normal numbers in pairs of opposite sign (Box and Muller 1958), the same on every platform.
Draws normalNumbers() {
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const auto uniform = [&] { return (static_cast<double>(random()) + 0.5) / 0x1p32; };
    Draws numbers{};
    for (std::size_t index = 0; index < kDraws / 2; ++index) {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        numbers.at(index) = static_cast<float>(radius * std::cos(2 * std::numbers::pi * uniform()));
        numbers.at(index + kDraws / 2) = -numbers.at(index);
    }
    return numbers;
}

/// Adds one source of error with that share of the variance. Its name picks its own order of the same numbers.
void addError(Draws& sum, const std::string& name, double share) {
    static const Draws kNumbers = normalNumbers();
    std::array<std::uint32_t, 2> order{};
    std::seed_seq(name.begin(), name.end()).generate(order.begin(), order.end());
    const auto weight = static_cast<float>(std::sqrt(share));
    for (std::uint32_t place = order[0]; float& draw : sum) {
        draw += weight * kNumbers[place % kDraws];
        place += order[1] | 1U;
    }
}

// The shares are assumed: a model's own difficulty and the state of a vendor's software move many devices at once,
// and so does the market in which prices are asked.
Draws logarithmsOf(const Uncertain& figure) {
    Draws speed{};
    addError(speed, "workload", 0.2);
    addError(speed, "vendor " + figure.vendor, 0.3);
    addError(speed, "family " + figure.family, 0.2);
    addError(speed, "device " + figure.device, 0.2);
    addError(speed, "setup " + figure.device + figure.setup, 0.1);
    Draws price{};
    addError(price, "market " + figure.market, 0.4);
    addError(price, "price " + figure.device + figure.market, 0.6);

    const Band& band = figure.bySpeed;
    const double middle = std::log(band.value);
    const double below = deviationOf(band.low / band.value);
    const double above = deviationOf(band.high / band.value);
    const double ofPrice = deviationOf(1 + figure.priceError);
    std::ranges::transform(speed, price, speed.begin(), [&](float bySpeed, float byPrice) {
        return static_cast<float>(middle + bySpeed * (bySpeed < 0 ? below : above) + byPrice * ofPrice);
    });
    return speed;
}

/// The logarithm that no draw passes, in that direction.
double reachOf(const Uncertain& figure, double Band::*end) {
    constexpr double kFarthest = 4;
    const Band& band = figure.bySpeed;
    const double reach =
        kFarthest * std::hypot(deviationOf(band.*end / band.value), deviationOf(1 + figure.priceError));
    return std::log(band.value) + (end == &Band::low ? -reach : reach);
}

} // namespace

Uncertain uncertainFigure(const Band& band, const Result& result, const Device& device) {
    const Setup& setup = result.inputs.setup;
    return {.bySpeed = band,
            .vendor = device.vendor,
            .family = device.family,
            .device = device.id,
            .setup = setup.runtime.value_or("") + std::string(formatId(setup.weights.value_or(Format::Bf16)))};
}

std::vector<double> chancesOfLeast(std::span<const Uncertain> figures) {
    std::vector<double> chances(figures.size());
    // Something that costs nothing has no logarithm, and needs none.
    const auto free = std::ranges::find_if(figures, [](const Uncertain& figure) { return figure.bySpeed.value <= 0; });
    if (free != figures.end()) {
        chances[free - figures.begin()] = 1;
        return chances;
    }
    double bound = std::numeric_limits<double>::infinity();
    for (const Uncertain& figure : figures) {
        bound = std::min(bound, reachOf(figure, &Band::high));
    }
    std::vector<std::pair<std::size_t, Draws>> drawn;
    for (std::size_t place = 0; place < figures.size(); ++place) {
        if (reachOf(figures[place], &Band::low) <= bound) {
            drawn.emplace_back(place, logarithmsOf(figures[place]));
        }
    }
    for (std::size_t draw = 0; draw < kDraws && !drawn.empty(); ++draw) {
        float least = std::numeric_limits<float>::infinity();
        int ties = 0;
        for (const auto& each : drawn) {
            const float value = each.second[draw];
            ties = value < least ? 1 : ties + (value == least ? 1 : 0);
            least = std::min(least, value);
        }
        for (const auto& each : drawn) {
            chances[each.first] += each.second[draw] == least ? 1.0 / kDraws / ties : 0;
        }
    }
    return chances;
}

double chanceOfLess(const Uncertain& one, const Uncertain& other) {
    return chancesOfLeast(std::array{one, other}).front();
}

Doubt largerDoubt(const Uncertain& one, const Uncertain& other) {
    const auto sureness = [&](void (*settle)(Uncertain&)) {
        std::array pair{one, other};
        std::ranges::for_each(pair, settle);
        return std::abs(chancesOfLeast(pair).front() - 0.5);
    };
    const double withSpeed =
        sureness([](Uncertain& each) { each.bySpeed.low = each.bySpeed.high = each.bySpeed.value; });
    const double withPrice = sureness([](Uncertain& each) { each.priceError = 0; });
    return withSpeed > withPrice ? Doubt::Speed : Doubt::Price;
}

} // namespace rafter
