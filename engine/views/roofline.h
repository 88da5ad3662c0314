#pragma once

#include "study/evaluation.h"
#include "views/chart.h"
#include "views/data_table.h"

namespace rafter {

/// What a roofline shows beyond the selected card's roof and phases.
struct RooflineOptions {
    bool otherCards = true;
    bool operators = false; ///< Of the selected card, with the roofs of the units that they run on.
    bool otherPrecisions = false;
    bool memoryLevels = false; ///< The roofs of its SRAM and of its host's memory.
    bool operator==(const RooflineOptions&) const = default;
};

/// Williams, Waterman and Patterson 2009. Rates are for one device, in 10¹² operations a second.
/// Every card has its roof, whether or not it runs the workload. An operator's point has the id of its row in
/// operatorTable().
Chart rooflineChart(const Evaluation& evaluation, const CardEvaluation* selected, RooflineOptions options = {});

/// Every operator of the selected card, the longest first, those that have no place on the roofline included.
DataTable operatorTable(const Evaluation& evaluation, const CardEvaluation* selected);

} // namespace rafter
