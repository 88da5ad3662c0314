#include "study/contenders.h"
#include "study/current_workload.h"
#include "units/list.h"
#include "views/decision/wording.h"
#include "views/labels.h"
#include "views/report/sections.h"

namespace rafter {
namespace {

Message benchmarkStep(const Contender& chosen) {
    const Result& result = *chosen.outcome->result;
    return Message::tr("Benchmark the real model with your own inputs. On %1, expect %2 to %3 %4.")
        .with(devicesText(result, chosen.label()), result.throughput.low, result.throughput.high,
              rateLabel(result.workUnit));
}

Message powerStep(const Result& result) {
    return Message::tr("Measure power under sustained load, once the hardware is warm. Expect about %1 at the chips "
                       "and %2 for the system.")
        .with(result.power.chip, result.power.system);
}

Message accuracyStep(const Result& result) {
    const std::optional<Format> weights = result.inputs.setup.weights;
    return weights && nominalBits(*weights) < 16
               ? Message::tr("Check accuracy after quantisation to %1, on your own test set.")
                     .with(formatName(*weights))
               : Message::tr("Check accuracy on your own test set before and after any quantisation.");
}

Message networkStep(const Result& result) {
    return result.inputs.workload.kind == WorkloadKind::Training
               ? Message::tr("Plan network and storage: test the collectives across all nodes, the rate at which data "
                             "is read, and the time to write and restore a checkpoint.")
           : result.inputs.workload.kind == WorkloadKind::OnDevice
               ? Message::tr(
                     "Plan network and storage: room for the model and its update, and the link that brings it.")
               : Message::tr("Plan network and storage: the links between devices, the traffic to users, and the time "
                             "that a new replica takes to load its weights.");
}

} // namespace

ReportBlocks checklistBlocks(const Evaluation& evaluation) {
    std::vector<Contender> ranked = rankedAsChoices(evaluation);
    ranked = ranked.empty() ? contendersOf(evaluation) : ranked;
    // A pilot tries a model; a lone kernel has none.
    if (ranked.empty() || !kindOf(*ranked.front().outcome).runsModel()) {
        return {};
    }
    const Result& result = *ranked.front().outcome->result;
    ReportList list{.items = {benchmarkStep(ranked.front())}, .checkboxes = true};
    if (ranked.size() > 1 && ranked[1].chanceCheapest > 1 - kClearChance) {
        list.items.push_back(
            Message::tr("Run the same benchmark on %1, which may prove the cheaper.").with(ranked[1].label()));
    }
    list.items.insert(list.items.end(), {powerStep(result), accuracyStep(result), networkStep(result)});
    if (!result.fallbackOperators.empty()) {
        std::vector<Message> names;
        for (const std::string& name : result.fallbackOperators) {
            names.push_back(Message::of(name));
        }
        list.items.push_back(Message::tr("Compile the model with the vendor's tools and see what leaves the main "
                                         "engine. Rafter expects: %1.")
                                 .with(listed(names)));
    }
    list.items.push_back(
        Message::tr("Get quotes, enter them among the study's assumptions, and see whether the choice holds."));
    return {std::move(list)};
}

} // namespace rafter
