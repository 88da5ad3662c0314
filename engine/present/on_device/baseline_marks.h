#pragma once

#include "present/baseline.h"
#include "present/fitting_cards.h"

namespace rafter {

/// Nothing unless a baseline is pinned and runs the current workload.
std::optional<FittingCard> pinnedCard(const Evaluation& evaluation);

/// A card's line, as yet without points.
ChartLine lineOf(const FittingCard& card);

} // namespace rafter
