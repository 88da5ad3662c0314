#pragma once

#include "planning/system/ledger.h"

namespace rafter {

/// What a site's shared pool costs beyond the model's line, from so many nodes on.
struct Surcharge {
    std::size_t site = 0;
    double nodes = 0;
    Dollars amount;
};

/// What the ledger has shown of the model's earlier answers.
struct Corrections {
    /// The share by which each limit that was broken is tightened. Without any, every limit may be broken at a high
    /// price.
    std::map<Limit, double> margins;
    std::vector<Surcharge> surcharges;
};

struct LinearAnswer {
    Picks picks;
    std::vector<Surcharge> missing; ///< Of the pools that cost notably more than the model took them to.
};

/// The best by a linear likeness of the ledger.
std::optional<LinearAnswer> linearBest(const Portfolio& portfolio, Ledger& ledger, const Corrections& corrections);

} // namespace rafter
