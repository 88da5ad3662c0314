#include "views/report/printed_views.h"

#include "study/current_workload.h"
#include "views/breakdown.h"
#include "views/decision/verdict.h"
#include "views/on_device/endurance_views.h"
#include "views/roofline.h"
#include "views/training/outlook.h"

#include <algorithm>

namespace rafter {
namespace {

/// The paragraph above a card's charts says the same.
Chart withoutFinding(Chart chart) {
    chart.finding = {};
    return chart;
}

} // namespace

Chart printedRoofline(const Evaluation& evaluation) {
    const auto winner = std::ranges::find(evaluation.cards, verdictOf(evaluation).winner,
                                          [](const CardEvaluation& card) { return card.card.key; });
    const CardEvaluation* featured = winner == evaluation.cards.end() ? nullptr : &*winner;
    Chart chart = rooflineChart(evaluation, featured, {.operators = fittingCards(evaluation).size() == 1});
    chart.title = {}; // The section has the same.
    chart.notes.insert(
        chart.notes.begin(),
        Message::tr("Each line is the most that one device can do: memory limits it on the slope, and "
                    "compute on the flat. Each marker is a phase of the workload, in its card's shape."));
    return chart;
}

Chart printedTimeByOperator(const Evaluation& evaluation, const CardEvaluation* card) {
    return withoutFinding(timeByOperatorChart(evaluation, card, 8));
}

Chart printedPeakToAchieved(const Evaluation& evaluation, const CardEvaluation* card) {
    return withoutFinding(peakToAchievedChart(evaluation, card));
}

DataTable printedBatteryTable(const Evaluation& evaluation) {
    DataTable table = batteryTable(evaluation);
    table.notes = {Message::tr("Most idle and host powers are assumptions.")};
    return table;
}

DataTable printedWholeRun(const Evaluation& evaluation) {
    return wholeRunTable(evaluation, {});
}

int heightForBars(const Chart& chart) {
    const int rows = static_cast<int>(chart.bars.size());
    return (chart.x.title.empty() ? 85 : 125) + rows * (rows > 5 ? 18 : 28);
}

int stripHeight(const Chart& chart) {
    return chart.bars.front().segments.size() > 4 ? 72 : 56;
}

std::function<int(const Chart&)> atLeast(int height) {
    return [height](const Chart& chart) { return std::max(height, heightForBars(chart)); };
}

std::function<int(const Chart&)> exactly(int height) {
    return [height](const Chart&) { return height; };
}

} // namespace rafter
