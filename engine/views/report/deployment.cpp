#include "hardware/runtime.h"
#include "study/current_workload.h"
#include "units/list.h"
#include "views/accuracy/benchmark_command.h"
#include "views/choice_text.h"
#include "views/decision/wording.h"
#include "views/memory_uses.h"
#include "views/report/sections.h"
#include "views/serving/pools.h"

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
                    .finding = Message::tr("The figures are for %1").with(devicesText(result, chosen.label())),
                    .columns = {{{}, false}, {{}, false}}};
    const bool isSeparate = !chosen.cost().fleet.pools.empty();
    for (const Field& field : scenarioFields()) {
        const FieldValue value = field.get(result.inputs);
        const bool isFormat = field.owner == FieldOwner::Setup && !field.choices.empty();
        const bool isOfAPool = isSeparate && field.meaning == FieldMeaning::DeviceCount;
        const bool isSetting = isFormat || field.key == "draft_tokens" || (field.key == "routing" && result.serving);
        if (value.index() == 0 || value == field.neutral || isOfAPool ||
            (field.planning == Planning::Given && !isSetting)) {
            continue;
        }
        const Message text =
            field.meaning == FieldMeaning::Runtime
                ? Message::fromCatalog(findRuntime(*result.inputs.setup.runtime, kindOf(*chosen.outcome)).value()->name)
                : settingText(field, value);
        const bool isPinned = field.planning != Planning::Given && field.isSet(chosen.outcome->scenario);
        table.rows.push_back({{field.label, isPinned ? Message::tr("%1 (pinned)").with(text) : text}});
    }
    if (!isSeparate) {
        table.rows.push_back({{Message::tr("Memory on each device"), memoryText(*result.memory)}});
    }
    table.rows.push_back({{Message::tr("Expect"), Message::tr("%1 %2").with(rangeText(result.throughput, Unit::Number),
                                                                            rateLabel(result.workUnit))}});
    return table;
}

void addCommand(ReportBlocks& blocks, const Message& heading, const ShellCommand& start, const Message& remark) {
    if (!start.command.empty() || !remark.empty()) {
        blocks.emplace_back(ReportHeading{heading});
    }
    if (!start.command.empty()) {
        blocks.emplace_back(ReportCommand{start.command});
    }
    blocks.emplace_back(ReportParagraph{sentences({remark, start.conditions})});
}

} // namespace

ReportBlocks deploymentBlocks(const Evaluation& evaluation) {
    const std::vector<Contender> ranked = rankedAsChoices(evaluation);
    if (ranked.empty()) {
        return {};
    }
    const Contender& chosen = ranked.front();
    const Result& result = chosen.result();
    const std::string& model = result.inputs.workload.model;
    const Message ofCheckpoint =
        Message::tr("In place of %1, give the path or the name of your checkpoint.").with(model);
    const std::vector<FleetPool>& pools = chosen.cost().fleet.pools;
    ReportBlocks blocks{deploymentTable(chosen)};
    if (pools.empty()) {
        const ShellCommand start = launchCommandOf(result, evaluation.catalog, model);
        addCommand(blocks, Message::tr("The command that starts it"), start,
                   start.command.empty() ? Message() : ofCheckpoint);
        return blocks;
    }
    for (std::size_t index = 0; index < pools.size(); ++index) {
        const FleetPool& pool = pools[index];
        addCommand(blocks, Message::tr("%1: %2").with(label(pool.role), poolText(pool.layout, pool.device->shortName)),
                   launchCommandOf(result, evaluation.catalog, model, index),
                   Message::tr("Start one on each worker. Memory on each device: %1.")
                       .with(memoryText(result.serving->pools[index].memory)));
    }
    blocks.emplace_back(ReportParagraph{sentences(
        {ofCheckpoint, Message::tr("Put the runtime's router for prefill and decode in front of both pools.")})});
    return blocks;
}

} // namespace rafter
