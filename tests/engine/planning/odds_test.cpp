#include "planning/odds.h"

#include <cmath>
#include <gtest/gtest.h>
#include <numeric>

namespace rafter {
namespace {

Uncertain costOn(const std::string& vendor, const std::string& device, double value, double factor,
                 double priceError = 0) {
    return {{value, value / factor, value * factor}, priceError, vendor, vendor, device, "", "own"};
}

// Two log-normal figures whose errors have the correlation r differ by a normal amount, with the variance
// 2 (1 − r) σ². Here σ is ln(1.3) ÷ 1.2816; two vendors share a fifth of it, and one family seven tenths.
TEST(Odds, MatchTheClosedFormForTwo) {
    const double sigma = std::log(1.3) / 1.2816;
    for (const double ratio : {1.0, 1.1, 1.3, 1.61}) {
        for (const auto& [vendor, shared] : {std::pair{"b", 0.2}, {"a", 0.7}}) {
            const double exact =
                0.5 * std::erfc(-std::log(ratio) / (sigma * std::sqrt(2 * (1 - shared))) / std::sqrt(2));
            EXPECT_NEAR(chanceOfLess(costOn("a", "x", 100, 1.3), costOn(vendor, "y", 100 * ratio, 1.3)), exact, 0.025)
                << ratio << " " << vendor;
        }
    }
}

TEST(Odds, AddUpAndIgnoreTheOrder) {
    std::vector figures{costOn("a", "x", 100, 1.3, 0.2), costOn("b", "y", 110, 1.5, 0.4), costOn("a", "z", 120, 1.2),
                        costOn("c", "w", 9000, 1.2)};
    const std::vector<double> chances = chancesOfLeast(figures);
    EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-9);
    EXPECT_EQ(chances.back(), 0);
    std::swap(figures[0], figures[2]);
    EXPECT_EQ(chancesOfLeast(figures)[2], chances[0]);
    EXPECT_EQ(chanceOfLess(figures[0], figures[0]), 0.5);
}

TEST(Odds, SayWhetherToMeasureOrToAskForAQuote) {
    EXPECT_EQ(largerDoubt(costOn("a", "x", 100, 1.5, 0.05), costOn("b", "y", 115, 1.5, 0.05)), Doubt::Speed);
    EXPECT_EQ(largerDoubt(costOn("a", "x", 100, 1.05, 0.4), costOn("b", "y", 115, 1.05, 0.4)), Doubt::Price);
}

} // namespace
} // namespace rafter
