#pragma once

#include "cost/assumptions.h"
#include "planning/ranking.h"

namespace rafter {

/// What a result's headline cost becomes at the two ends of one input's likely range.
struct CostSensitivity {
    Message input;
    Amount low; ///< The input.
    Amount high;
    double atLow = 0; ///< The cost.
    double atHigh = 0;
    Message unit; ///< Of the input, where its amounts are bare numbers: "weeks".
};

/// For a result with a price: the inputs that move its cost, the strongest first.
std::vector<CostSensitivity> costSensitivities(const CostedResult& costed, const Assumptions& changes);

struct UtilizationTotal {
    double utilization = 0;
    Dollars total; ///< Over the whole service, porting included.
};
/// The two ends of a straight line for each way of paying; owning has no plan.
using TotalsByUtilization = std::map<std::optional<RentalPlan>, std::vector<UtilizationTotal>>;
TotalsByUtilization totalsByUtilization(const CostedResult& costed, const Assumptions& changes);

/// The price at which a card would cost as little as another.
struct TippingPrice {
    std::optional<RentalPlan> plan; ///< Nothing for the purchase price.
    double dollars = 0;             ///< For one device, or one device-hour.
    double now = 0;
};

/// For a result with a price. Nothing if it would cost more than `total` even if it were given away.
std::optional<TippingPrice> tippingPrice(const CostedResult& costed, Dollars total, const Assumptions& changes);

/// The first utilisation, going out from the present one in steps of 5%, at which another card is the cheapest.
struct TippingUtilization {
    double utilization = 0;
    std::size_t winner = 0; ///< Its place in the ranking.
};
/// `ranked` is not empty; all have a price and serve, and the first is the present choice. Nothing for training.
std::optional<TippingUtilization> tippingUtilization(const std::vector<CostedResult>& ranked,
                                                     const Assumptions& changes);

} // namespace rafter
