#include "views/charts/roofline_marks.h"

#include "views/charts/roof_gap.h"
#include "views/charts/roof_lines.h"
#include "views/labels.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

ChartXy placeOf(Operations operations, Bytes bytes, Seconds time) {
    return {bytes.value > 0 ? operations.value / bytes.value : HUGE_VAL, operations / time / kTops};
}

std::vector<Message> workDetails(const Roof& roof, Operations operations, Bytes bytes, Seconds time) {
    return {
        Message::tr("%1, which is %2 of the roof")
            .with(rateIn(operations / time, roof.format),
                  Amount(shareOfRoof(roof, operations, bytes, time), Unit::Percent)),
        bytes.value > 0
            ? Message::tr("%1 operations a byte: %2 over %3").with(operations.value / bytes.value, operations, bytes)
            : Message::tr("%1, with all its data on chip").with(operations)};
}

Message timeDetail(Seconds time, double share, Bottleneck limit) {
    return Message::tr("%1 a pass, %2 of the time. %3").with(time, Amount(share, Unit::Percent), label(limit));
}

} // namespace

const Phase& mainPhase(const Result& result) {
    return *std::ranges::max_element(result.phases, {}, &Phase::share);
}

double shareOfRoof(const Roof& roof, Operations operations, Bytes bytes, Seconds time) {
    return std::max(operations / roof.peak, bytes / roof.bandwidth) / time;
}

ChartPoint phasePoint(const FittingCard& card, const Phase& phase) {
    std::vector<Message> details = workDetails(card.result->roofs.front(), phase.operations, phase.bytes, phase.time);
    details.push_back(timeDetail(phase.time, phase.share, phase.limit));
    const bool comesFirst = phase.kind == PhaseKind::Prefill || phase.kind == PhaseKind::Forward;
    return {.info = {.name = Message::tr("%1: %2").with(card.label(), label(phase.kind)),
                     .details = std::move(details),
                     .card = card.key(),
                     .trace = static_cast<int>(phase.kind)},
            .ink = cardInk(card.style()),
            .at = placeOf(phase.operations, phase.bytes, phase.time),
            .size = comesFirst ? 1.2 : 1,
            .hollow = comesFirst,
            .gap = gapOf(*card.result, phase)};
}

ChartPoint operatorPoint(const FittingCard& card, const OperatorShare& entry, bool labelled) {
    const OperatorCost& cost = *entry.cost;
    const Roof& roof = card.result->roofs[cost.roof];
    std::vector<Message> details = workDetails(roof, cost.operations, cost.bytes, cost.time);
    details.push_back(timeDetail(cost.time, entry.share, cost.limit));
    details.push_back(Message::tr("Roof: %1").with(roofLabel(roof)));
    return {.info = {.name = Message::tr("%1 (%2)").with(cost.name, label(entry.phase->kind)),
                     .details = std::move(details),
                     .id = entry.id},
            .ink = roofInk(*card.card, roof),
            .at = placeOf(cost.operations, cost.bytes, cost.time),
            // Its area follows its time, above a size that can still be seen.
            .size = std::max(0.55, 5 * std::sqrt(entry.share)),
            .emphasis = Emphasis::Faint,
            .label = labelled ? Message::of(cost.name) : Message(),
            .disc = true,
            .gap = gapOf(*card.result, cost)};
}

void addBaselineMarks(Chart& chart, const FittingCard& baseline) {
    const auto greyed = [](auto mark) {
        mark.info.name = Message::tr("Baseline, %1").with(mark.info.name);
        mark.info.card.reset();
        mark.info.trace.reset();
        mark.ink = {InkRole::Muted};
        return mark;
    };
    ChartLine roof = greyed(roofLine(*baseline.card, baseline.result->roofs.front()));
    roof.stroke = Stroke::Dashed;
    roof.emphasis = Emphasis::Faint;
    roof.label = Message::tr("baseline");
    chart.lines.push_back(std::move(roof));
    for (const Phase& phase : baseline.result->phases) {
        if (phase.operations.value > 0 && phase.time.value > 0) {
            chart.points.push_back(greyed(phasePoint(baseline, phase)));
            chart.points.back().emphasis = Emphasis::Faint;
            chart.points.back().label = &phase == &mainPhase(*baseline.result) ? Message::tr("baseline") : Message();
        }
    }
}

} // namespace rafter
