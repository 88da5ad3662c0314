#include "hardware/runtime.h"
#include "study/current_workload.h"
#include "units/list.h"
#include "views/accuracy/benchmark_command.h"
#include "views/choice_text.h"
#include "views/decision/wording.h"
#include "views/memory_uses.h"
#include "views/report/sections.h"

namespace rafter {
namespace {

Message replicasText(const Contender& chosen) {
    const Fleet& fleet = chosen.cost().fleet;
    const Amount devices(fleet.replica, Unit::Count);
    return fleet.replicas() > 1 ? Message::tr("%1 replicas of %2 × %3, behind a load balancer")
                                      .with(Amount(fleet.replicas(), Unit::Count), devices, chosen.label())
                                : fleetText(chosen.cost(), chosen.label());
}

Message memoryText(const MemoryUse& use) {
    std::vector<Message> parts;
    for (const MemoryUseKind& kind : memoryUseKinds()) {
        if (use.*kind.bytes > Bytes()) {
            parts.push_back(kind.withSize.with(use.*kind.bytes));
        }
    }
    return Message::tr("%1 of %2: %3").with(use.total(), use.capacity, listed(parts));
}

DataTable deploymentTable(const Contender& chosen) {
    const Result& result = chosen.result();
    DataTable table{.title = replicasText(chosen),
                    .finding =
                        Message::tr("The figures are for %1 × %2").with(*result.inputs.setup.devices, chosen.label()),
                    .columns = {{{}, false}, {{}, false}}};
    for (const Field& field : scenarioFields()) {
        const FieldValue value = field.get(result.inputs);
        const bool isFormat = field.owner == FieldOwner::Setup && !field.choices.empty();
        if (value.index() == 0 || value == field.neutral || (field.planning == Planning::Given && !isFormat)) {
            continue;
        }
        const Message text =
            field.meaning == FieldMeaning::Runtime
                ? Message::fromCatalog(findRuntime(*result.inputs.setup.runtime, kindOf(*chosen.outcome)).value()->name)
                : settingText(field, value);
        const bool isPinned = field.planning != Planning::Given && field.isSet(chosen.outcome->scenario);
        table.rows.push_back({{field.label, isPinned ? Message::tr("%1 (pinned)").with(text) : text}});
    }
    table.rows.push_back({{Message::tr("Memory on each device"), memoryText(*result.memory)}});
    table.rows.push_back({{Message::tr("Expect"), Message::tr("%1 %2").with(rangeText(result.throughput, Unit::Number),
                                                                            rateLabel(result.workUnit))}});
    return table;
}

} // namespace

ReportBlocks deploymentBlocks(const Evaluation& evaluation) {
    const std::vector<Contender> ranked = rankedAsChoices(evaluation);
    if (ranked.empty()) {
        return {};
    }
    const Contender& chosen = ranked.front();
    const ShellCommand start =
        launchCommandOf(chosen.result(), evaluation.catalog, chosen.result().inputs.workload.model);
    ReportBlocks blocks{deploymentTable(chosen)};
    if (!start.command.empty()) {
        blocks.insert(
            blocks.end(),
            {ReportHeading{Message::tr("The command that starts it")}, ReportCommand{start.command},
             ReportParagraph{sentences({Message::tr("In place of %1, give the path or the name of your checkpoint.")
                                            .with(chosen.result().inputs.workload.model),
                                        start.conditions})}});
    } else {
        blocks.emplace_back(ReportParagraph{start.conditions});
    }
    return blocks;
}

} // namespace rafter
