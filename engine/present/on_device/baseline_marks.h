#pragma once

#include "present/chart.h"
#include "present/fitting_cards.h"

namespace rafter {

/// Nothing unless a baseline is pinned and runs the current workload.
std::optional<FittingCard> pinnedCard(const Evaluation& evaluation);

/// A card's line, as yet without points.
ChartLine lineOf(const FittingCard& card);
/// Adds a line that was made for the pinned card: muted, named “Baseline”, and under the others.
void addBaselineCurve(Chart& chart, ChartLine line);

} // namespace rafter
