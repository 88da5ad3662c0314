#include "views/charts/roof_lines.h"

#include "hardware/figure_spec.h"
#include "study/current_workload.h"
#include "timing/memory_levels.h"
#include "units/list.h"
#include "views/board/card_view.h"
#include "views/charts/operator_shares.h"
#include "views/charts/roofline_controls.h"
#include "views/labels.h"

#include <algorithm>

namespace rafter {
namespace {

/// A phase's point is traced by its kind, from 0 on.
constexpr int kRidgeTrace = -1;

ChartLine levelLine(const CardRoofs& card, const Message& level, BytesPerSecond bandwidth) {
    Roof roof = card.roofs.front();
    roof.bandwidth = bandwidth;
    ChartLine line = roofLine(*card.card, roof);
    line.info.name = Message::tr("%1: %2").with(card.card->label, level);
    line.stroke = Stroke::Dashed;
    line.emphasis = Emphasis::Faint;
    line.label = Message::tr("%1, %2").with(level, bandwidth);
    line.labelFromStart = true;
    return line;
}

} // namespace

CardRoofs roofsOf(const Evaluation& evaluation, const CardEvaluation& card) {
    if (const auto fitting = fittingCard(evaluation, &card)) {
        return {&card, fitting->result->roofs};
    }
    const Device& device = *card.device;
    const Outcome* outcome = currentOutcome(evaluation, &card);
    const Format format = usualFormat(
        device, outcome != nullptr && outcome->result ? outcome->result->inputs.setup.compute : std::nullopt);
    return {&card, {{.format = format, .peak = device.engine.peak.at(format), .bandwidth = device.memory.bandwidth}}};
}

ChartXy ridgeOf(const Roof& roof) {
    return {roof.peak.value / roof.bandwidth.value, roof.peak / kTops};
}

Ink roofInk(const CardEvaluation& card, const Roof& roof) {
    switch (roof.unit) {
    case ComputeUnit::Matrix: break;
    case ComputeUnit::Vector: return {InkRole::Muted};
    case ComputeUnit::Host:
    case ComputeUnit::Fallback: return {InkRole::Danger};
    }
    return cardInk(card.card.style);
}

ChartLine roofLine(const CardEvaluation& card, const Roof& roof) {
    return {.info = {.name = Message::tr("%1: %2").with(card.label, roofLabel(roof)),
                     .details = {Message::tr("Peak: %1").with(rateIn(roof.peak, roof.format)),
                                 Message::tr("Memory bandwidth: %1").with(roof.bandwidth),
                                 Message::tr("Ridge: %1 operations a byte").with(ridgeOf(roof).x)},
                     .card = card.card.key},
            .ink = roofInk(card, roof),
            .points = std::vector(3, ridgeOf(roof)),
            .setsRange = false,
            .isRoof = true};
}

ChartLine mainRoofLine(const CardRoofs& card, const Catalog& catalog, bool selected, bool withFormat) {
    const Roof& roof = card.roofs.front();
    ChartLine line = roofLine(*card.card, roof);
    line.info.trace = 0;
    line.info.controls = {bandwidthControl(*card.card, catalog), peakControl(*card.card)};
    line.ink = cardInk(card.card->card.style);
    line.emphasis = selected ? Emphasis::Strong : Emphasis::Normal;
    line.label = withFormat ? Message::tr("%1, %2").with(card.card->label, formatName(roof.format))
                            : Message::of(card.card->label);
    return line;
}

ChartLine unitRoofLine(const CardRoofs& card, std::size_t roof) {
    ChartLine line = roofLine(*card.card, card.roofs[roof]);
    line.stroke = Stroke::Dashed;
    line.label = roofLabel(card.roofs[roof]);
    return line;
}

std::vector<ChartLine> otherPrecisionLines(const CardRoofs& card) {
    std::map<OpsPerSecond, std::vector<Format>> formatsByPeak;
    for (const auto& [format, peak] : card.card->device->engine.peak) {
        if (peak.value > 0 && std::ranges::count(card.roofs, peak, &Roof::peak) == 0) {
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
            roofLine(*card.card, {.format = formats.front(), .peak = peak, .bandwidth = card.roofs.front().bandwidth});
        line.stroke = Stroke::Dotted;
        line.emphasis = Emphasis::Faint;
        line.label = listed(names);
        line.info.name = Message::tr("%1: %2").with(card.card->label, line.label);
        lines.push_back(std::move(line));
    }
    return lines;
}

std::vector<ChartLine> memoryLevelLines(const CardRoofs& card) {
    const Device& device = *card.card->device;
    const MemoryLevels levels = memoryLevelsOf(device);
    std::vector<ChartLine> lines;
    if (const Figure* sram = findFigure(device.figures, "sram_gb_per_s"); sram != nullptr && levels.sram > Bytes()) {
        const bool isAssumed = sram->provenance.basis == Basis::Assumed;
        lines.push_back(levelLine(card, isAssumed ? Message::tr("SRAM (assumed)") : Message::tr("SRAM"),
                                  sram->value * kGigabytePerSecond));
        lines.back().info.details.push_back(describe(sram->provenance));
    }
    if (!device.memory.shared && device.deviceClass != DeviceClass::Cpu &&
        levels.host.bandwidth < device.memory.bandwidth) {
        lines.push_back(levelLine(card, Message::tr("host's memory"), levels.host.bandwidth));
    }
    return lines;
}

ChartLine bandwidthLabel(const CardRoofs& card) {
    ChartLine line = roofLine(*card.card, card.roofs.front());
    line.info = {};
    line.emphasis = Emphasis::Faint;
    line.label = Message::of(card.roofs.front().bandwidth);
    line.labelFromStart = true;
    return line;
}

ChartPoint ridgePoint(const CardRoofs& card) {
    const ChartXy ridge = ridgeOf(card.roofs.front());
    return {
        .info = {.name = Message::tr("%1: ridge point").with(card.card->label),
                 .details = {Message::tr("Below %1 operations a byte, memory sets the speed; above it, compute does.")
                                 .with(ridge.x)},
                 .card = card.card->card.key,
                 .trace = kRidgeTrace},
        .ink = cardInk(card.card->card.style),
        .at = ridge,
        .size = 0.6};
}

} // namespace rafter
