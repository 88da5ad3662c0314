#pragma once

#include "study/evaluation.h"
#include "views/chart.h"

// The roofs of a roofline. Each line is only its ridge until stretchRoofs() knows the axes.
namespace rafter {

/// The roofs that a card's result uses, the main one first; without a result, that of its usual format.
struct CardRoofs {
    const CardEvaluation* card = nullptr;
    std::vector<Roof> roofs;
};
CardRoofs roofsOf(const Evaluation& evaluation, const CardEvaluation& card);

ChartXy ridgeOf(const Roof& roof);
Ink roofInk(const CardEvaluation& card, const Roof& roof);
ChartLine roofLine(const CardEvaluation& card, const Roof& roof);

/// Its slope sets the card's bandwidth, and its ceiling the peak.
ChartLine mainRoofLine(const CardRoofs& card, const Catalog& catalog, bool selected, bool withFormat);
ChartLine unitRoofLine(const CardRoofs& card, std::size_t roof);
std::vector<ChartLine> otherPrecisionLines(const CardRoofs& card);
std::vector<ChartLine> memoryLevelLines(const CardRoofs& card);
/// The main roof once more, to carry its bandwidth on the slope.
ChartLine bandwidthLabel(const CardRoofs& card);
ChartPoint ridgePoint(const CardRoofs& card);

} // namespace rafter
