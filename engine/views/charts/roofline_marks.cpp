#include "views/charts/roofline_marks.h"

#include "units/list.h"
#include "views/labels.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

ChartXy ridgeOf(const Roof& roof) {
    return {roof.peak.value / roof.bandwidth.value, roof.peak / kTops};
}

ChartXy placeOf(Operations operations, Bytes bytes, Seconds time) {
    return {bytes.value > 0 ? operations.value / bytes.value : HUGE_VAL, operations / time / kTops};
}

Ink roofInk(const FittingCard& card, const Roof& roof) {
    switch (roof.unit) {
    case ComputeUnit::Matrix: break;
    case ComputeUnit::Vector: return {InkRole::Muted};
    case ComputeUnit::Host:
    case ComputeUnit::Fallback: return {InkRole::Danger};
    }
    return cardInk(card.style());
}

ChartLine roofLine(const FittingCard& card, const Roof& roof) {
    return {.info = {.name = Message::tr("%1: %2").with(card.label(), roofLabel(roof)),
                     .details = {Message::tr("Peak: %1").with(rateIn(roof.peak, roof.format)),
                                 Message::tr("Memory bandwidth: %1").with(roof.bandwidth),
                                 Message::tr("Ridge: %1 operations a byte").with(ridgeOf(roof).x)},
                     .card = card.key()},
            .ink = roofInk(card, roof),
            .points = {ridgeOf(roof)}};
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

ChartLine mainRoofLine(const FittingCard& card, bool selected, bool withFormat) {
    const Roof& roof = card.result->roofs.front();
    ChartLine line = roofLine(card, roof);
    line.ink = cardInk(card.style());
    line.emphasis = selected ? Emphasis::Strong : Emphasis::Normal;
    line.label =
        withFormat ? Message::tr("%1, %2").with(card.label(), formatName(roof.format)) : Message::of(card.label());
    return line;
}

ChartLine unitRoofLine(const FittingCard& card, std::size_t roof) {
    ChartLine line = roofLine(card, card.result->roofs[roof]);
    line.stroke = Stroke::Dashed;
    line.label = roofLabel(card.result->roofs[roof]);
    return line;
}

std::vector<ChartLine> otherPrecisionLines(const FittingCard& card) {
    const std::vector<Roof>& inUse = card.result->roofs;
    std::map<OpsPerSecond, std::vector<Format>> formatsByPeak;
    for (const auto& [format, peak] : card.card->device->engine.peak) {
        if (peak.value > 0 && std::ranges::count(inUse, peak, &Roof::peak) == 0) {
            formatsByPeak[peak].push_back(format);
        }
    }
    std::vector<ChartLine> lines;
    for (const auto& [peak, formats] : formatsByPeak) {
        std::vector<Message> names;
        for (const Format format : formats) {
            names.push_back(Message::of(formatName(format)));
        }
        ChartLine line =
            roofLine(card, {.format = formats.front(), .peak = peak, .bandwidth = inUse.front().bandwidth});
        line.stroke = Stroke::Dotted;
        line.emphasis = Emphasis::Faint;
        line.label = listed(names);
        line.info.name = Message::tr("%1: %2").with(card.label(), line.label);
        lines.push_back(std::move(line));
    }
    return lines;
}

ChartLine bandwidthLabel(const FittingCard& card, const ChartLine& roof) {
    return {.info = roof.info,
            .ink = roof.ink,
            .points = {roof.points[0], roof.points[1]},
            .emphasis = Emphasis::Faint,
            .label = Message::of(card.result->roofs.front().bandwidth),
            .labelFromStart = true};
}

ChartPoint ridgePoint(const FittingCard& card) {
    const ChartXy ridge = ridgeOf(card.result->roofs.front());
    return {
        .info = {.name = Message::tr("%1: ridge point").with(card.label()),
                 .details = {Message::tr("Below %1 operations a byte, memory sets the speed; above it, compute does.")
                                 .with(ridge.x)},
                 .card = card.key()},
        .ink = cardInk(card.style()),
        .at = ridge,
        .size = 0.6};
}

ChartPoint phasePoint(const FittingCard& card, const Phase& phase) {
    std::vector<Message> details = workDetails(card.result->roofs.front(), phase.operations, phase.bytes, phase.time);
    details.push_back(timeDetail(phase.time, phase.share, phase.limit));
    const bool comesFirst = phase.kind == PhaseKind::Prefill || phase.kind == PhaseKind::Forward;
    return {.info = {Message::tr("%1: %2").with(card.label(), label(phase.kind)), std::move(details), card.key()},
            .ink = cardInk(card.style()),
            .at = placeOf(phase.operations, phase.bytes, phase.time),
            .size = comesFirst ? 1.2 : 1,
            .hollow = comesFirst};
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
            .ink = roofInk(card, roof),
            .at = placeOf(cost.operations, cost.bytes, cost.time),
            // Its area follows its time, above a size that can still be seen.
            .size = std::max(0.55, 5 * std::sqrt(entry.share)),
            .emphasis = Emphasis::Faint,
            .label = labelled ? Message::of(cost.name) : Message(),
            .disc = true};
}

void addBaselineMarks(Chart& chart, const FittingCard& baseline) {
    const auto greyed = [](auto mark) {
        mark.info.name = Message::tr("Baseline, %1").with(mark.info.name);
        mark.info.card.reset();
        mark.ink = {InkRole::Muted};
        return mark;
    };
    ChartLine roof = greyed(roofLine(baseline, baseline.result->roofs.front()));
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
