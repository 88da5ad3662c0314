#include "views/board/card_view.h"

#include "estimate/what_if.h"
#include "hardware/figure_spec.h"
#include "hardware/runtime.h"
#include "planning/caveats.h"
#include "planning/pins.h"
#include "study/current_workload.h"
#include "units/list.h"
#include "views/decision/wording.h"
#include "views/labels.h"
#include "views/memory_uses.h"
#include "views/serving/pools.h"
#include "views/shares.h"
#include "workloads/frames/frame_detail.h"
#include "workloads/serving/serving_detail.h"
#include "workloads/staged/staged_detail.h"
#include "workloads/training/training_detail.h"

#include <algorithm>

namespace rafter {
namespace {

Message dotted(const Message& left, const Message& right) {
    return Message::fromCatalog("%1 · %2").with(left, right);
}

Amount cardFigure(double value) {
    return {value, value >= 999500 ? Unit::Compact : Unit::Number};
}

Message refusalHeadline(RefusalCode code) {
    switch (code) {
    case RefusalCode::DoesNotFit: return Message::tr("Does not fit");
    case RefusalCode::CannotTrain: return Message::tr("Cannot train");
    case RefusalCode::Unsupported: return Message::tr("Cannot run");
    case RefusalCode::Overloaded: return Message::tr("Overloaded");
    }
    return {};
}

Message outcomeTitle(const Message& name, const Setup& setup) {
    return setup.weights ? dotted(name, Message::of(formatName(*setup.weights))) : name;
}

void addMemory(OutcomeView& view, const MemoryUse& use) {
    const Bytes whole = std::max(use.capacity, use.total());
    for (const MemoryUseKind& kind : memoryUseKinds()) {
        if (const Bytes bytes = use.*kind.bytes; bytes.value > 0) {
            view.memory.push_back({kind.withSize.with(bytes), bytes / whole, kind.ink});
        }
    }
    view.overfull = use.total() > use.capacity;
    // In shares, since a card that is sold as 80 GB holds 85.5 of the estimate's.
    view.memoryText = view.overfull ? Message::tr("needs %1× its memory").with(use.total() / use.capacity)
                                    : Message::tr("%1 full").with(Amount(use.total() / use.capacity, Unit::Percent));
}

Message fallbackText(const Result& result, const Device& device) {
    if (!result.frames || result.frames->fallback.unsupported.empty()) {
        return {};
    }
    double count = 0;
    for (const auto& [kind, operators] : result.frames->fallback.unsupported) {
        count += operators;
    }
    const Amount share(timeShare(result, {Cause::Fallback}), Unit::Percent);
    const Figure* kind = findFigure(device.figures, "fallback_class");
    const std::string_view processor = kind != nullptr && kind->text == "gpu" ? "GPU" : "CPU";
    if (!result.missedTargets.empty()) {
        // The missed target takes one of the card's two lines.
        return Message::tr("%2 fallback: %1 of time").with(share, processor);
    }
    return count == 1 ? Message::tr("One operator falls back to the %2: %1 of the time").with(share, processor)
                      : Message::tr("%1 operators fall back to the %3: %2 of the time")
                            .with(Amount(count, Unit::Count), share, processor);
}

/// What matters most comes first, since a narrow card drops the rest.
Message runningStatus(const Result& result) {
    if (result.training) {
        // A late run is put briefly, so that a narrow card still has room for its MFU.
        const MissedTarget* missed = result.missedTargets.empty() ? nullptr : &result.missedTargets.front();
        const bool idles = result.bottleneck == Bottleneck::Compute &&
                           timeShare(result, {Cause::Bubble}) > timeShare(result, {Cause::Compute});
        const Message limit = idles ? Message::tr("Pipeline bubble") : label(result.bottleneck);
        return dotted(missed == nullptr                      ? limit
                      : missed->kind == TargetKind::Deadline ? Message::tr("Over %1").with(missed->limit)
                                                             : missedTargetText(*missed),
                      Message::tr("%1 MFU").with(Amount(result.training->mfu, Unit::Percent)));
    }
    if (!result.missedTargets.empty()) {
        return missedTargetText(result.missedTargets.front());
    }
    if (const auto found = result.metrics.find(Metric::LatencyUs); found != result.metrics.end()) {
        const Message time = Message::of(found->second.value * kMicrosecond);
        return dotted(result.achieved > OpsPerSecond()
                          ? dotted(Message::of(rateIn(result.achieved, result.roofs.front().format)), time)
                          : time,
                      label(result.bottleneck));
    }
    if (result.staged) {
        return dotted(label(result.bottleneck), Message::of(result.staged->round));
    }
    for (const Metric metric : {Metric::TpotMs, Metric::LatencyMs}) {
        if (const auto found = result.metrics.find(metric); found != result.metrics.end()) {
            const Seconds time = found->second.value * kMillisecond;
            return dotted(label(result.bottleneck),
                          metric == Metric::TpotMs ? Message::tr("%1/token").with(time) : Message::of(time));
        }
    }
    return label(result.bottleneck);
}

Message planText(const Outcome& outcome) {
    const Cost& cost = *outcome.cost;
    const Message price =
        !cost.best ? Message::tr("no price")
        : cost.fleet.isProduct
            ? Message::tr("%1 %2").with(Dollars(cost.best->total.value), headlineUnit(cost, outcome.result->workUnit))
            : Message::of(Dollars(cost.best->total.value));
    const Message fleet = cost.fleet.devices == 1
                              ? Message::tr("Needs 1 device")
                              : Message::tr("Needs %1 devices").with(Amount(cost.fleet.devices, Unit::Count));
    return cost.fleet.isProduct ? price : dotted(fleet, price);
}

Message largestCauseText(const Result& result) {
    const auto largest = std::ranges::max_element(result.causes, {}, [](const auto& cause) { return cause.second; });
    if (largest == result.causes.end()) {
        return {};
    }
    // The kinds of traffic may outweigh arithmetic only together.
    const double memory = timeShare(result, {Cause::Weights, Cause::KvCache, Cause::Activations});
    const bool isMemory = largest->first == Cause::Compute && memory > largest->second;
    return Message::tr("%1 of its time goes to %2")
        .with(Amount(isMemory ? memory : largest->second, Unit::Percent),
              isMemory ? Message::tr("memory") : label(largest->first));
}

std::optional<double> changeAgainst(const CardEvaluation* baseline, const Outcome& outcome) {
    const Outcome* pinned = baseline != nullptr ? baseline->outcome(outcome.workload) : nullptr;
    if (pinned == nullptr || !pinned->fits() || pinned->result->workUnit != outcome.result->workUnit) {
        return std::nullopt;
    }
    return outcome.cost->fleet.ratePerDevice / pinned->cost->fleet.ratePerDevice - 1;
}

OutcomeView outcomeView(const Evaluation& evaluation, const CardEvaluation& card, const Outcome& outcome) {
    const StudyWorkload* workload = findWorkload(evaluation.study, outcome.workload);
    OutcomeView view{.workload = outcome.workload, .state = CardState::Refused};
    view.title = view.name = Message::fromCatalog(workload != nullptr ? workload->name : std::string());
    view.devices = (outcome.result ? outcome.result->inputs : outcome.scenario).setup.devices.value_or(1);
    if (!outcome.result) {
        view.headline = Message::tr("Check the inputs");
        view.reason = outcome.result.error();
        return view;
    }
    const Result& result = *outcome.result;
    if (result.serving && result.serving->isMixed()) {
        const PoolDetail& prefill = result.serving->pools.front();
        view.prefillChip = prefill.device->shortName;
        view.prefillDevices = prefill.layout.devices();
        view.devices -= view.prefillDevices;
    }
    view.title = outcomeTitle(view.name, result.inputs.setup);
    view.format = result.inputs.setup.weights ? Message::of(formatName(*result.inputs.setup.weights)) : Message();
    view.warnings = result.warnings;
    if (result.memory) {
        addMemory(view, *result.memory);
    }
    if (result.refusal) {
        view.headline = refusalHeadline(result.refusal->code);
        // Its reason counts 85.5 GB where the card says 80 GB, and is left to the inspector.
        view.reason = view.overfull
                          ? Message::tr("It needs %1 times the memory of a device; the weights alone take %2 of it.")
                                .with(result.memory->total() / result.memory->capacity,
                                      Amount(result.memory->weights / result.memory->capacity, Unit::Percent))
                          : result.refusal->reason;
        view.remedies = result.refusal->remedies;
        return view;
    }
    view.state = result.missedTargets.empty() ? CardState::Runs : CardState::MissesTarget;
    view.headline = Message::of(cardFigure(result.throughput.value));
    view.unit = rateLabel(result.workUnit);
    view.range = Message::tr("likely %1").with(rangeText(result.throughput));
    view.runtime =
        Message::fromCatalog(findRuntime(result.inputs.setup.runtime.value(), kindOf(outcome)).value()->name);
    view.reason = fallbackText(result, *card.device);
    // What falls back needs two lines, and says more than the bottleneck's name.
    view.status = view.reason.empty() || !result.missedTargets.empty() ? runningStatus(result) : Message();
    view.plan = planText(outcome);
    for (const FleetPool& pool : outcome.cost->fleet.pools) {
        view.pools.push_back({label(pool.role), pool.layout.devices(), pool.layout.replicas,
                              poolText(pool.layout, pool.device->shortName)});
    }
    view.isPinned = !pinsOf(outcome.scenario, result).empty();
    view.cause = largestCauseText(result);
    if (stands(outcome.cost->objection) && result.missedTargets.empty()) {
        view.state = CardState::MissesTarget;
        view.status = objectionText(*outcome.cost->objection);
    }
    view.change = changeAgainst(evaluation.baseline.get(), outcome);
    return view;
}

Message whatIfText(const Hardware& hardware, const Device& device) {
    std::vector<Message> changes;
    const auto add = [&](bool isChanged, const Message& figure) {
        if (isChanged) {
            changes.push_back(figure);
        }
    };
    add(hardware.bandwidth.has_value(), Message::of(device.memory.bandwidth));
    add(hardware.peakFactor.has_value(), Message::tr("%1× peak").with(hardware.peakFactor.value_or(1)));
    add(hardware.memory.has_value(), Message::of(device.memory.capacity));
    add(hardware.powerLimit.has_value(), Message::of(hardware.powerLimit.value_or(Watts())));
    return !isWhatIf(hardware) ? Message()
           : changes.empty()   ? Message::tr("what-if")
                               : Message::tr("what-if: %1").with(listed(changes));
}

} // namespace

CardView cardView(const Evaluation& evaluation, const CardEvaluation& card, const Evaluation* before) {
    CardView view{.key = card.card.key,
                  .style = card.card.style,
                  .name = card.device->name,
                  .shortName = card.device->shortName,
                  .deviceClass = label(card.device->deviceClass),
                  .whatIf = whatIfText(card.card.hardware, *card.device)};
    Setup setup;
    for (const Outcome& outcome : card.outcomes) {
        if (outcome.workload == evaluation.study.current) {
            view.current = outcomeView(evaluation, card, outcome);
            setup = outcome.result ? outcome.result->inputs.setup : outcome.scenario.setup;
        } else {
            view.others.push_back(outcomeView(evaluation, card, outcome));
        }
    }
    const Outcome* now = currentOutcome(evaluation, &card);
    for (std::size_t index = 0; before != nullptr && now != nullptr && index < before->cards.size(); ++index) {
        const CardEvaluation& old = before->cards[index];
        if (const Outcome* was = old.outcome(now->workload); was != nullptr && old.card.key == card.card.key) {
            view.current.effect = effectOfEdit(*was, *now, old.device->figures != card.device->figures);
            // What has begun to fall back is the cause, whichever input brought it about.
            if (view.current.effect.change < 0 && !view.current.reason.empty() &&
                !std::ranges::all_of(now->result->fallbackOperators, [&](const std::string& kind) {
                    return std::ranges::count(was->result->fallbackOperators, kind) > 0;
                })) {
                view.current.effect.text =
                    Message::tr("%1: %2").with(Amount(view.current.effect.change, Unit::Change), view.current.reason);
            }
        }
    }
    view.specs = deviceSpecs(*card.device, setup.compute);
    return view;
}

CardView withoutResults(CardView view) {
    const auto conceal = [](OutcomeView& outcome) {
        if (outcome.state != CardState::Idle) {
            outcome = {.workload = outcome.workload,
                       .state = CardState::Runs,
                       .devices = outcome.devices,
                       .prefillChip = outcome.prefillChip,
                       .prefillDevices = outcome.prefillDevices,
                       .name = outcome.name,
                       .title = outcome.title,
                       .headline = Message::of(std::string_view("?")),
                       .status = Message::tr("Result hidden")};
        }
    };
    conceal(view.current);
    std::ranges::for_each(view.others, conceal);
    return view;
}

Format usualFormat(const Device& device, std::optional<Format> wanted) {
    const auto& peaks = device.engine.peak;
    const bool integerFirst = device.deviceClass == DeviceClass::Npu || device.deviceClass == DeviceClass::Fpga;
    const Format usual = integerFirst ? Format::Int8 : Format::Bf16;
    for (const Format format : {wanted.value_or(usual), usual, Format::Fp16, Format::Int8}) {
        if (peaks.contains(format)) {
            return format;
        }
    }
    return peaks.begin()->first;
}

Message deviceSpecs(const Device& device, std::optional<Format> format) {
    const Format shown = usualFormat(device, format);
    Message specs = Message::of(rateIn(device.engine.peak.at(shown), shown));
    if (device.memory.labelGb > 0) {
        specs = dotted(specs, Message::of(device.memory.labelGb * kGigabyte));
    }
    specs = dotted(specs, Message::of(device.power.limit));
    return device.supply.isAnnounced ? dotted(Message::tr("announced"), specs) : specs;
}

Message missedTargetText(const MissedTarget& missed) {
    switch (missed.kind) {
    case TargetKind::Ttft: return Message::tr("Misses %1 to first token").with(missed.limit);
    case TargetKind::Tpot: return Message::tr("Misses %1 a token").with(missed.limit);
    case TargetKind::Latency: return Message::tr("Misses %1 latency").with(missed.limit);
    case TargetKind::Power: return Message::tr("Over %1 at the system").with(missed.limit);
    case TargetKind::FacilityPower: return Message::tr("Over %1 at the facility").with(missed.limit);
    case TargetKind::Demand: return Message::tr("Misses %1 a second").with(missed.limit);
    case TargetKind::Deadline: return Message::tr("Takes over %1").with(missed.limit);
    }
    return {};
}

Message rangeText(const Band& band) {
    return Message::fromCatalog("%1–%2").with(cardFigure(band.low), cardFigure(band.high));
}

} // namespace rafter
