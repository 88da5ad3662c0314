#include "views/training/layouts.h"

#include "units/list.h"
#include "views/fitting_cards.h"
#include "views/training/wording.h"

#include <algorithm>

namespace rafter {
namespace {

const Result* trainingOn(const Evaluation& evaluation, const CardEvaluation* card) {
    const auto fitting = fittingCard(evaluation, card);
    return fitting && fitting->result->training ? fitting->result : nullptr;
}

/// The search over every layout on as many devices, if the outlook has it.
const Result& widestSearch(const Result& own, const CardEvaluation& card, const Analyses& analyses) {
    const auto outlook = analyses.outlooks.find(card.card.key);
    if (outlook == analyses.outlooks.end() || outlook->second->throughput != own.throughput.value) {
        return own;
    }
    const std::vector<ScalingPoint>& curve = outlook->second->curve;
    const auto same = std::ranges::find(curve, own.inputs.setup.devices,
                                        [](const ScalingPoint& point) { return point.result.inputs.setup.devices; });
    return same != curve.end() ? same->result : own;
}

RankedLayout chosenLayout(const Result& result) {
    return {result.training->layout, result.training->step, result.memory->total()};
}

DataRow layoutRow(const RankedLayout& ranked, const TrainingDetail& own) {
    const TrainingLayout& layout = ranked.layout;
    const bool isOwn = layout == own.layout;
    DataCell split(splitText(layout));
    split.ink = {isOwn ? InkRole::Text : InkRole::Accent};
    split.hint = Message::tr("TP: tensor, CP: context, PP: pipeline, DP: data and EP: expert parallelism");
    DataCell speed =
        isOwn ? DataCell(Message::tr("in use")) : DataCell(Amount(own.step / ranked.step - 1, Unit::Change));
    speed.hint = Message::tr("A step takes %1").with(ranked.step);
    return {.cells = {split, Amount(layout.microBatch), Amount(layout.virtualStages), label(layout.sharding),
                      label(layout.recompute), Amount(ranked.memory), speed},
            .role = isOwn ? RowRole::Total : RowRole::Plain};
}

Message boxText(const TrainingLayout& layout) {
    const auto clause = [](Count count, const Message& text) { return count > 1 ? text.with(count) : Message(); };
    const Message text = sentences({clause(layout.tp, Message::tr("Each product is shared by %1 devices in a row.")),
                                    clause(layout.cp, Message::tr("Each sequence is shared by the %1 rows of a box.")),
                                    clause(layout.ep, Message::tr("The experts are spread over %1 devices."))});
    return text.empty() ? Message::tr("Each square is one device.") : text;
}

} // namespace

std::vector<RankedLayout> rankedLayouts(const Evaluation& evaluation, const CardEvaluation* card,
                                        const Analyses& analyses) {
    const Result* own = trainingOn(evaluation, card);
    if (own == nullptr) {
        return {};
    }
    const Result& searched = widestSearch(*own, *card, analyses);
    std::vector<RankedLayout> layouts{chosenLayout(searched)};
    layouts.insert(layouts.end(), searched.training->runnersUp.begin(), searched.training->runnersUp.end());
    if (std::ranges::find(layouts, own->training->layout, &RankedLayout::layout) == layouts.end()) {
        layouts.push_back(chosenLayout(*own));
    }
    std::ranges::stable_sort(layouts, {}, &RankedLayout::step);
    return layouts;
}

bool namesItsLayout(const Evaluation& evaluation, const CardEvaluation* card) {
    const Outcome* outcome = currentOutcome(evaluation, card);
    const std::optional<Count> devices = outcome != nullptr ? outcome->planned.setup.devices : std::nullopt;
    return devices && outcome->planned != withLayoutSearched(outcome->planned, *devices);
}

DataTable layoutRankingTable(const Evaluation& evaluation, const CardEvaluation* card, const Analyses& analyses) {
    DataTable table{.title = Message::tr("Fastest layouts")};
    const Result* own = trainingOn(evaluation, card);
    if (own == nullptr) {
        table.notes = {whyNoResult(evaluation, card)};
        return table;
    }
    table.columns = {{Message::tr("Split"), false}, {Message::tr("Micro-batch")},   {Message::tr("Virtual stages")},
                     {Message::tr("Sharding")},     {Message::tr("Recomputation")}, {Message::tr("Memory")},
                     {Message::tr("Speed")}};
    for (const RankedLayout& ranked : rankedLayouts(evaluation, card, analyses)) {
        table.rows.push_back(layoutRow(ranked, *own->training));
        table.rows.back().id = static_cast<int>(table.rows.size()) - 1;
    }
    table.finding = Message::tr("The best of each kind, of %1 layouts for %2. Click one to use it.")
                        .with(widestSearch(*own, *card, analyses).training->plansTried, card->label);
    return table;
}

LayoutPicture layoutPicture(const Evaluation& evaluation, const CardEvaluation* card) {
    const Result* result = trainingOn(evaluation, card);
    if (result == nullptr) {
        return {whyNoResult(evaluation, card)};
    }
    const TrainingLayout& layout = result->training->layout;
    return {.finding = layout.devices() == 1
                           ? Message::tr("One %1 holds it all").with(card->label)
                           : Message::tr("%1 × %2 as %3").with(layout.devices(), card->label, splitText(layout)),
            .layout = layout,
            .style = card->card.style,
            .stages = layout.pp > 1 ? Message::tr("%1 pipeline stages").with(layout.pp) : Message::tr("all layers"),
            .copies = layout.copies > 1 ? Message::tr("%1 copies").with(layout.copies) : Message::tr("one copy"),
            .box = boxText(layout)};
}

DataTable layoutTable(const LayoutPicture& picture) {
    const TrainingLayout& layout = *picture.layout;
    return {.title = Message::tr("Layout"),
            .columns = {{Message::tr("Split"), false}, {Message::tr("Count")}},
            .rows = {{{Message::tr("Data parallel"), Amount(layout.copies)}},
                     {{Message::tr("Pipeline parallel"), Amount(layout.pp)}},
                     {{Message::tr("Tensor parallel"), Amount(layout.tp)}},
                     {{Message::tr("Context parallel"), Amount(layout.cp)}},
                     {{Message::tr("Devices"), Amount(layout.devices())}, RowRole::Total}}};
}

} // namespace rafter
