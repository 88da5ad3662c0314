#include "present/training/step_parts.h"

#include "present/baseline.h"
#include "present/fitting_cards.h"
#include "present/training/wording.h"
#include "units/text.h"

#include <algorithm>

namespace rafter {
namespace {

// The colours that the inspector and the cards give the same parts.
constexpr std::array kStepPartInks{4, 5, 0, 6, 7, 3};
constexpr std::array kMemoryPartInks{0, 4, 5, 2, 6, 3};

Message stepPartName(std::size_t part) {
    const std::array names{Message::tr("compute"), Message::tr("recomputation"),
                           Message::tr("memory"),  Message::tr("exposed communication"),
                           Message::tr("bubble"),  Message::tr("host")};
    return names.at(part);
}

ChartBar stepBar(const FittingCard& card) {
    const TrainingDetail& detail = *card.result->training;
    const StepShares shares = stepShares(*card.result);
    ChartBar bar{.info = {.name = Message::of(card.label()), .card = card.key()},
                 .text = Message::tr("%2 MFU · %1").with(detail.step, Amount(detail.mfu, Unit::Percent)),
                 .marker = card.style()};
    for (std::size_t part = 0; part < shares.size(); ++part) {
        if (shares[part] <= 0) {
            continue;
        }
        const Seconds time = shares[part] * detail.step;
        bar.segments.push_back({time.value, partInk(kStepPartInks.at(part)), stepPartName(part)});
        bar.info.details.push_back(
            Message::tr("%1: %2 (%3)").with(stepPartName(part), time, Amount(shares[part], Unit::Percent)));
    }
    for (const Exchange exchange : enumerators<Exchange, ExchangeTimes::kCount>()) {
        if (detail.exposed[exchange].value > 0) {
            bar.info.details.push_back(Message::tr("Waits %1 for %2").with(detail.exposed[exchange], label(exchange)));
        }
    }
    return bar;
}

ChartBar memoryStack(const CardEvaluation& card, const MemoryUse& use) {
    const std::array<std::pair<Message, Bytes>, 6> parts{{{Message::tr("weights"), use.weights},
                                                          {Message::tr("gradients"), use.gradients},
                                                          {Message::tr("optimiser"), use.optimizer},
                                                          {Message::tr("activations"), use.activations},
                                                          {Message::tr("buffers"), use.buffers},
                                                          {Message::tr("reserved"), use.reserved}}};
    ChartBar bar{.info = {.name = Message::of(card.label), .card = card.card.key},
                 .reference = use.capacity.value,
                 .text = (use.total() > use.capacity ? Message::tr("Needs %1 of %2") : Message::tr("%1 of %2"))
                             .with(use.total(), use.capacity),
                 .marker = card.card.style};
    for (const auto& [name, bytes] : parts) {
        bar.segments.push_back({bytes.value, partInk(kMemoryPartInks.at(bar.segments.size())), name});
        bar.info.details.push_back(Message::tr("%1: %2").with(name, bytes));
    }
    if (use.offloaded.value > 0) {
        bar.info.details.push_back(Message::tr("Another %1 stays in the host's memory").with(use.offloaded));
    }
    return bar;
}

/// Also where the workload does not fit. Null for a null card.
const MemoryUse* trainingMemoryOf(const Evaluation& evaluation, const CardEvaluation* card) {
    const Outcome* outcome = card != nullptr ? card->outcome(evaluation.study.current) : nullptr;
    return outcome != nullptr && outcome->result && outcome->result->memory ? &*outcome->result->memory : nullptr;
}

} // namespace

StepShares stepShares(const Result& result) {
    const auto shareOf = [&](std::initializer_list<Cause> causes) {
        double share = 0;
        for (const Cause cause : causes) {
            share += result.causes.contains(cause) ? result.causes.at(cause) : 0;
        }
        return share;
    };
    const double compute = shareOf({Cause::Compute, Cause::PowerLimit});
    const double memory = shareOf({Cause::Weights, Cause::Activations, Cause::KvCache});
    // Repeated kernels are taken out of compute and memory alike.
    const double repeated = std::min(result.training->recomputing / result.training->step, compute + memory);
    const double once = 1 - repeated / (compute + memory);
    return {once * compute,        repeated, once * memory, shareOf({Cause::Network}), shareOf({Cause::Bubble}),
            shareOf({Cause::Host})};
}

Chart stepTimeChart(const Evaluation& evaluation) {
    Chart chart{
        .title = Message::tr("Time of one step"), .x = {.unit = Unit::Seconds}, .notes = leftOutNotes(evaluation)};
    double best = 0;
    for (const FittingCard& card : fittingCards(evaluation)) {
        if (!card.result->training) {
            continue;
        }
        chart.bars.push_back(stepBar(card));
        if (const double compute = stepShares(*card.result).front(); compute > best) {
            best = compute;
            chart.finding = Message::tr("%1 spends the largest share on the model's own arithmetic: %2")
                                .with(card.label(), Amount(compute, Unit::Percent));
        }
    }
    const auto baseline = fittingCard(evaluation, evaluation.baseline.get());
    if (baseline && baseline->result->training && !chart.empty()) {
        addBaselineBar(chart, stepBar(*baseline));
    }
    return chart;
}

Chart trainingMemoryChart(const Evaluation& evaluation) {
    Chart chart{.title = Message::tr("Memory of the fullest device"), .x = {.unit = Unit::Bytes}};
    Bytes activations;
    Bytes all;
    for (const CardEvaluation& card : evaluation.cards) {
        if (const MemoryUse* use = trainingMemoryOf(evaluation, &card)) {
            chart.bars.push_back(memoryStack(card, *use));
            activations += use->activations;
            all += use->total();
        }
    }
    if (chart.bars.empty()) {
        chart.notes = leftOutNotes(evaluation);
        return chart;
    }
    if (const MemoryUse* pinned = trainingMemoryOf(evaluation, evaluation.baseline.get())) {
        addBaselineBar(chart, memoryStack(*evaluation.baseline, *pinned));
    }
    chart.finding = Message::tr("Activations, kept for the backward pass, take %1 of what is in use")
                        .with(Amount(activations / all, Unit::Percent));
    return chart;
}

} // namespace rafter
