#pragma once

#include "views/chart.h"
#include "views/charts/operator_shares.h"
#include "views/fitting_cards.h"

namespace rafter {

/// The one that takes the most time.
const Phase& mainPhase(const Result& result);
/// The least time that the roof allows for this work ÷ the time taken.
double shareOfRoof(const Roof& roof, Operations operations, Bytes bytes, Seconds time);

/// A point's x is infinite where nothing leaves the chip.
ChartPoint phasePoint(const FittingCard& card, const Phase& phase);
ChartPoint operatorPoint(const FittingCard& card, const OperatorShare& entry, bool labelled);

/// The pinned card's roof and phases, in grey.
void addBaselineMarks(Chart& chart, const FittingCard& baseline);

} // namespace rafter
