#include "views/accuracy/benchmark_tools.h"
#include "views/accuracy/command_parts.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// One word for a POSIX shell, whatever it holds.
std::string shellQuoted(std::string_view word) {
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return quoted + "'";
}

BenchmarkRun benchmarkRunOf(const Result& result, const RunParts& parts, const BenchmarkTool& tool,
                            std::string_view model) {
    const Workload& workload = result.inputs.workload;
    const Setup& setup = result.inputs.setup;
    const ServingDetail& detail = *result.serving;
    const double hitRate = tool.sharesPrefixes ? workload.prefixHitRate.value_or(0) : 0;
    // A name that starts with a hyphen would be read as an option.
    BenchmarkRun run{.model = shellQuoted((model.starts_with('-') ? "./" : "") + std::string(model)),
                     .input = *workload.inputTokens,
                     .cachedInput = std::min<Count>(std::llround(hitRate * static_cast<double>(*workload.inputTokens)),
                                                    std::max<Count>(*workload.inputTokens - 1, 0)),
                     .output = *workload.outputTokens,
                     .load = *workload.load,
                     .prefillChunk = std::llround(detail.prefillChunk),
                     .tp = *setup.tp,
                     .pp = *setup.pp,
                     .ep = setup.ep.value_or(1),
                     .onCpu = parts.device->deviceClass == DeviceClass::Cpu,
                     .weights = *setup.weights,
                     .quantizesOnLoad =
                         tool.quantizesToFp8 && setup.weights == Format::Fp8 && !parts.model->storedFormat,
                     .compute = *setup.compute,
                     .cache = setup.kvCache.value_or(Format::Fp16)};
    if (const Count hosted = setup.hostLayers.value_or(0); hosted > 0) {
        if (parts.hasExperts && setup.hostPart != HostPart::Layers) {
            run.hostExpertLayers = hosted;
        } else {
            run.deviceLayers = parts.layers - hosted;
        }
    }
    run.replicas = tool.startsCopies(run, parts.hasExperts) ? std::llround(detail.replicas) : 1;
    const double share = static_cast<double>(run.replicas) / detail.replicas;
    run.requests = std::max<Count>(std::llround(share * (detail.running + detail.waiting)), 1);
    run.arrivalRate = share * workload.arrivalRate.value_or(0);
    // A cap above what the cache holds changes nothing, but llama.cpp would set a cache aside for all of it.
    const double room = detail.room / detail.replicas * static_cast<double>(run.tp) / std::max(run.tp, run.ep);
    run.maxBatch = setup.maxBatch.value_or(run.requests);
    if (parts.runtime->reservesFullLength) {
        run.maxBatch = std::min<Count>(run.maxBatch, std::llround(room));
    }
    if (detail.raisesMemoryLimit) {
        constexpr double kRoundingMargin = 0.001;
        const MemoryUse& memory = *result.memory;
        run.memoryShare =
            (memory.total() - memory.reserved + parts.runtime->reserve) / memory.capacity + kRoundingMargin;
    }
    return run;
}

void addServingConditions(CommandDraft& draft, const Result& result, const RunParts& parts, const BenchmarkTool& tool,
                          const BenchmarkRun& run) {
    draft.noteIf(!run.quantizesOnLoad,
                 Message::tr("The checkpoint must hold %1 weights.").with(formatName(run.weights)));
    const Count nodes = nodesFor(std::max(run.tp, run.ep) * run.pp * run.replicas, result, *parts.device);
    draft.noteIf(nodes > 1, Message::tr("It spans %1 nodes; add the runtime's flags that join them.").with(nodes));
    if (const Count copies = std::llround(result.serving->replicas); copies > run.replicas) {
        draft.conditions.push_back(
            run.isTimed
                ? Message::tr("This is one of %1 copies with its share of the load, so multiply its rates by %1.")
                      .with(copies)
                : Message::tr("Start %1 copies, each on its own devices, behind a load balancer.").with(copies));
    }
    const Scenario& inputs = result.inputs;
    draft.leaveOutIf(nominalBits(run.cache) < 16 && run.cache != Format::Fp8 && !tool.setsAnyCache, "kv_cache");
    draft.leaveOutIf(run.isTimed && inputs.workload.prefixHitRate > 0 && run.cachedInput == 0, "prefix_hit_rate");
    draft.leaveOutIf(run.isTimed && inputs.workload.images > 0, "images");
    draft.leaveOutIf(inputs.setup.draftTokens > 0, "draft_tokens");
    draft.leaveOutIf(result.memory->offloaded > Bytes() && !tool.offloads, "offload");
}

} // namespace

CommandDraft servingCommand(const Result& result, const RunParts& parts, std::string_view model,
                            CommandPurpose purpose) {
    const BenchmarkTool* tool = benchmarkToolOf(parts.runtime->id);
    if (tool == nullptr) {
        return {};
    }
    BenchmarkRun run = benchmarkRunOf(result, parts, *tool, model);
    run.isTimed = purpose == CommandPurpose::Benchmark;
    CommandDraft draft = run.isTimed ? tool->benchmark(run) : CommandDraft{tool->server(run)};
    if (!draft.lines.empty()) {
        addServingConditions(draft, result, parts, *tool, run);
        draft.noteIf(!run.isTimed, Message::tr("It is sized for requests of %1 tokens, prompt and answer together.")
                                       .with(run.input + run.output));
    }
    return draft;
}

} // namespace rafter
