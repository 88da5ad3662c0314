#include "kernel/pass_cost.h"
#include "placement/support.h"
#include "schedule/schedule.h"

#include <algorithm>

namespace rafter {
namespace {

/// The largest operator's input and output, for one sample.
double widestTensors(const Graph& graph) {
    double widest = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            widest = std::max(widest, op.inputs + op.outputs);
        }
    }
    return widest;
}

} // namespace

Expected<Scheduled> scheduleFrames(const Case& job) {
    const Device& device = *job.device;
    Result result{.inputs = job.inputs, .workUnit = WorkUnit::Frame};
    Setup& setup = result.inputs.setup;
    setup.devices = setup.devices.value_or(1);
    result.inputs.workload.batchSize = job.inputs.workload.batchSize.value_or(1);
    const auto batch = static_cast<double>(*result.inputs.workload.batchSize);

    const auto precision =
        choosePrecision(setup, job.inputs.workload.kind, *job.model, device.engine, *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return Scheduled{std::move(result)};
    }
    result.memory = {.weights = weightBytes(*job.graph, *precision, {}),
                     .activations = batch * widestTensors(*job.graph) * precision->activationBytes(),
                     .reserved = reservedMemory(device, *job.runtime),
                     .capacity = device.memory.capacity};
    if (result.memory->total() > result.memory->capacity) {
        result.refusal = doesNotFit(*result.memory);
        return Scheduled{std::move(result)};
    }

    PassSetting setting{.device = &device,
                        .machine =
                            makeMachine(device.engine, device.memory.bandwidth, *precision, job.profile, job.clock),
                        .fuses = job.runtime->fuses};
    setting.fallback = fallbackMachine(device, setting.machine);
    if (setting.fallback) {
        result.fallbackOperators = unsupportedOperators(*job.graph, device.engine.toolchain);
    }
    result.roofs = {setting.machine.mainRoof()};
    PhaseLog log(result.roofs);
    Tally pass = passCost(*job.graph, {.samples = batch}, setting, job.logsOperators ? &log : nullptr);
    pass.wait(job.profile[Parameter::StepUs] * kMicrosecond, Cause::Host, Loss::Host);

    result.phases = {makePhase(PhaseKind::Inference, pass, 1, &log)};
    result.throughput.value = static_cast<double>(*setup.devices) * batch / pass.time.value;
    result.metrics[Metric::ImagesPerS].value = result.throughput.value;
    result.metrics[Metric::LatencyMs].value = pass.time / kMillisecond;
    return Scheduled{std::move(result), pass};
}

} // namespace rafter
