#pragma once

#include "planning/sensitivity.h"
#include "study/evaluation.h"

namespace rafter {

/// What would change the first choice, or its cost. Cards go by their labels.
struct TippingPoints {
    struct Price {
        std::string rival;
        TippingPrice price;
    };
    struct Utilization {
        std::string rival;
        double at = 0;
    };
    struct Precision {
        Format format = Format::Fp8;
        double saving = 0;
    };
    /// A card that is rented in another tier than the rest, and the best of the rest in that tier.
    struct Tier {
        ProviderTier tier = ProviderTier::Hyperscaler;
        std::string card;
        Dollars total;
        std::string rival;
        Dollars rivalTotal;
    };

    std::string winner;
    std::vector<Price> prices; ///< Of the two nearest rivals that have one.
    std::optional<Utilization> utilization;
    std::optional<Precision> lowerPrecision;
    std::optional<Tier> otherTier;
};

/// Costs every card many times again. Empty without a first choice.
TippingPoints tippingPointsOf(const Evaluation& evaluation);

} // namespace rafter
