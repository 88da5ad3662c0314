#pragma once

#include "cost/api.h"
#include "planning/odds.h"
#include "planning/ranking.h"

namespace rafter {

/// What to get, of some deployments for one need. The board and the search both go by it.
struct Choice {
    /// The places of those that have a price, meet every target and can be had: cheapest first, ties by id. Of
    /// the engines of one product, the most frugal comes first.
    std::vector<std::size_t> ranked;
    std::vector<double> chances; ///< By place, of being the cheapest of those and the API; 0 for the rest.
    std::optional<ApiCost> api;
    double apiChance = 0; ///< Of undercutting them all.
    bool apiWins = false; ///< It is cheaper than the first, or all that answer in time are ruled out.
};

Choice choose(std::span<const CostedResult> deployments, const Assumptions& changes);

/// For a cost with a price: its headline, with the errors of speed and price.
Uncertain uncertainCost(const CostedResult& costed);
/// "own", or the tier of the rent.
std::string_view priceBasisOf(const Cost& cost);

} // namespace rafter
