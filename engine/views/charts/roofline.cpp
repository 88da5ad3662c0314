#include "views/roofline.h"

#include "views/charts/operator_shares.h"
#include "views/charts/roof_lines.h"
#include "views/charts/roofline_controls.h"
#include "views/charts/roofline_marks.h"
#include "views/ghost.h"
#include "views/labels.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr std::size_t kLabelledOperators = 8;

void nameAxes(Chart& chart, const std::vector<CardRoofs>& cards) {
    const auto floating =
        std::ranges::count_if(cards, [](const CardRoofs& card) { return isFloatingPoint(card.roofs.front().format); });
    const bool allFloating = floating == std::ssize(cards);
    chart.x = {allFloating ? Message::tr("Arithmetic intensity (FLOP/byte)")
                           : Message::tr("Arithmetic intensity (operations/byte)"),
               Unit::Compact, true};
    chart.y = {allFloating     ? Message::tr("TFLOP/s per device")
               : floating == 0 ? Message::tr("TOPS per device")
                               : Message::tr("TOPS or TFLOP/s per device"),
               Unit::Compact, true};
}

/// Ends at powers of ten, with room above for a peak that is doubled.
void frameMarks(Chart& chart) {
    ChartSpan x{HUGE_VAL, 0};
    ChartSpan y{HUGE_VAL, 0};
    const auto include = [&](ChartXy at) {
        x = std::isfinite(at.x) ? ChartSpan{std::min(x.low, at.x), std::max(x.high, at.x)} : x;
        y = {std::min(y.low, at.y), std::max(y.high, at.y)};
    };
    for (const ChartPoint& point : chart.points) {
        include(point.at);
    }
    for (const ChartLine& roof : chart.lines) {
        include(roof.points.front());
        // Enough of the slope to read it as one.
        include({roof.points.front().x / 10, roof.points.front().y / 10});
    }
    const auto decadeBelow = [](double value) { return std::pow(10.0, std::floor(std::log10(value))); };
    chart.x.min = decadeBelow(x.low / 1.3);
    chart.x.max = 10 * decadeBelow(x.high * 2);
    chart.y.min = decadeBelow(y.low / 1.3);
    chart.y.max = y.high * std::max(2.5, std::pow(y.high / *chart.y.min, 0.1));
}

/// Work that stays on chip has no finite intensity, and gets a strip of its own at the right.
void pinOnChipPoints(Chart& chart) {
    if (std::ranges::all_of(chart.points, [](const ChartPoint& point) { return std::isfinite(point.at.x); })) {
        return;
    }
    const double edge = *chart.x.max;
    const double strip = std::pow(edge / *chart.x.min, 0.14);
    chart.x.max = edge * strip;
    chart.regions.push_back({.from = edge, .label = Message::tr("on chip")});
    for (ChartPoint& point : chart.points) {
        point.at.x = std::isfinite(point.at.x) ? point.at.x : edge * std::sqrt(strip);
    }
}

void addOperators(Chart& chart, const FittingCard& card) {
    const std::vector<OperatorShare> entries = operatorShares(*card.result);
    double unplacedShare = 0;
    std::size_t placed = 0;
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        const OperatorShare& entry = entries[rank];
        if (!entry.hasRate()) {
            unplacedShare += entry.share;
        } else if (rank < kMostOperatorsShown) {
            chart.points.push_back(operatorPoint(card, entry, placed++ < kLabelledOperators && entry.share >= 0.01));
        }
    }
    chart.notes.push_back(Message::tr("Discs are the operators on %1, sized by their time and coloured as their roof")
                              .with(card.label()));
    if (!std::ranges::all_of(entries, &OperatorShare::hasRate)) {
        chart.notes.push_back(Message::tr("Fused and data-only operators (%1 of the time) are only in the table.")
                                  .with(Amount(unplacedShare, Unit::Percent)));
    }
}

bool hasPhaseAboveMainRoof(const Result& result) {
    return std::ranges::any_of(result.phases, [&](const Phase& phase) {
        return phase.time.value > 0 &&
               shareOfRoof(result.roofs.front(), phase.operations, phase.bytes, phase.time) > 1.001;
    });
}

void addPhases(Chart& chart, const FittingCard& card, const Outcome& outcome, bool detailed, bool namesThem) {
    for (const Phase& phase : card.result->phases) {
        if (phase.operations.value > 0 && phase.time.value > 0) {
            ChartPoint& point = chart.points.emplace_back(phasePoint(card, phase));
            point.emphasis = detailed ? Emphasis::Strong : Emphasis::Normal;
            point.label = namesThem ? label(phase.kind) : Message();
            if (auto control = batchControl(*card.card, outcome, phase)) {
                point.info.controls = {std::move(*control)};
            }
        }
    }
}

void addCard(Chart& chart, const Evaluation& evaluation, const CardRoofs& card, bool selected,
             RooflineOptions options) {
    const std::optional<FittingCard> fitting = fittingCard(evaluation, card.card);
    const bool detailed = fitting && selected && options.operators;
    chart.lines.push_back(mainRoofLine(card, evaluation.catalog, selected, options.operators));
    if (fitting) {
        // Among operators only the first card that runs names its phases.
        const bool namesPhases =
            !options.operators || std::ranges::all_of(chart.points, &Message::empty, &ChartPoint::label);
        addPhases(chart, *fitting, *currentOutcome(evaluation, card.card), detailed, namesPhases);
    }
    chart.points.push_back(ridgePoint(card));
    if (detailed || (fitting && hasPhaseAboveMainRoof(*fitting->result))) {
        for (std::size_t index = 1; index < card.roofs.size(); ++index) {
            chart.lines.push_back(unitRoofLine(card, index));
        }
    }
    if (selected && options.otherPrecisions) {
        std::ranges::move(otherPrecisionLines(card), std::back_inserter(chart.lines));
    }
    if (selected && options.memoryLevels) {
        std::ranges::move(memoryLevelLines(card), std::back_inserter(chart.lines));
    }
    if (detailed) {
        addOperators(chart, *fitting);
    }
}

/// %1 is the card, %2 the phase and %3 its share of the roof.
Message limitSentence(Bottleneck limit, bool onEveryCard) {
    switch (limit) {
    case Bottleneck::Memory:
        return onEveryCard ? Message::tr("On every card, %2 waits on memory")
                           : Message::tr("On %1, %2 waits on memory, at %3 of its roof");
    case Bottleneck::Compute:
        return onEveryCard ? Message::tr("On every card, %2 is limited by compute")
                           : Message::tr("On %1, %2 is limited by compute, at %3 of its roof");
    case Bottleneck::Network: return Message::tr("On %1, the network holds %2 to %3 of its roof");
    case Bottleneck::Power: return Message::tr("On %1, the power limit holds %2 to %3 of its roof");
    case Bottleneck::Host: break;
    }
    return Message::tr("On %1, the host holds %2 to %3 of its roof");
}

Message rooflineFinding(const std::vector<FittingCard>& cards) {
    if (cards.empty()) {
        return Message::tr("A roof is the most that a device can do; a workload shows how near it gets");
    }
    const Result& result = *cards.front().result;
    const Phase& phase = mainPhase(result);
    const bool alike =
        cards.size() > 1 && std::ranges::all_of(cards, [&](const FittingCard& card) {
            return mainPhase(*card.result).kind == phase.kind && mainPhase(*card.result).limit == phase.limit;
        });
    const double reached = shareOfRoof(result.roofs.front(), phase.operations, phase.bytes, phase.time);
    return limitSentence(phase.limit, alike)
        .with(cards.front().label(), label(phase.kind), Amount(reached, Unit::Percent));
}

} // namespace

Chart rooflineChart(const Evaluation& evaluation, const CardEvaluation* selected, RooflineOptions options) {
    Chart chart{.title = Message::tr("Roofline"), .notes = leftOutNotes(evaluation)};
    std::vector<FittingCard> running = computingCards(evaluation, chart.notes);
    std::vector<CardRoofs> cards;
    for (const CardEvaluation& card : evaluation.cards) {
        // A device that the catalog lacks has no figures.
        if ((&card == selected || options.otherCards) && card.device->memory.bandwidth.value > 0) {
            // The selected card's labels choose their places first.
            cards.insert(&card == selected ? cards.begin() : cards.end(), roofsOf(evaluation, card));
        }
    }
    if (cards.empty() || running.size() < fittingCards(evaluation).size()) {
        return chart;
    }
    std::erase_if(running, [&](const FittingCard& card) { return card.card != selected && !options.otherCards; });
    std::stable_partition(running.begin(), running.end(),
                          [&](const FittingCard& card) { return card.card == selected; });
    chart.finding = rooflineFinding(running);
    nameAxes(chart, cards);
    for (const CardRoofs& card : cards) {
        addCard(chart, evaluation, card, card.card == selected, options);
    }
    if (const auto baseline = fittingBaseline(evaluation)) {
        addBaselineMarks(chart, *baseline);
    }
    chart.lines.push_back(bandwidthLabel(cards.front()));
    frameMarks(chart);
    pinOnChipPoints(chart);
    stretchRoofs(chart);
    return chart;
}

} // namespace rafter
