#include "kernel/pass_cost.h"
#include "schedule/schedule.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Master weight and Adam's two moments, in 32 bits (Rajbhandari et al. 2020).
constexpr Bytes kOptimizerState{12};

Pass microPass(const Workload& workload, double microBatch) {
    if (!workload.sequence) {
        return {.samples = microBatch};
    }
    const auto length = static_cast<double>(*workload.sequence);
    return {.prefill = {microBatch, length},
            .logits = microBatch * length,
            .sourceTokens = length,
            .encoded = microBatch * length};
}

/// With full recomputation each layer keeps its input, and one block at a time is alive in full.
double keptElements(const Graph& graph, const Pass& pass) {
    double inputs = 0;
    double widest = 0;
    for (const Block& block : graph.blocks) {
        double alive = 0;
        for (const Operator& op : block.operators) {
            alive += itemsOf(op, pass) * op.outputs;
        }
        widest = std::max(widest, alive);
        inputs += block.repeats * itemsOf(block.operators.front(), pass) * block.operators.front().inputs;
    }
    return inputs + widest;
}

} // namespace

Expected<Scheduled> scheduleTraining(const Case& job) {
    const Device& device = *job.device;
    Result result{.inputs = job.inputs};
    Workload& workload = result.inputs.workload;
    Setup& setup = result.inputs.setup;
    const bool language = job.model->kind == ModelKind::Language;
    setup.devices = setup.devices.value_or(1);
    setup.microBatch = setup.microBatch.value_or(language ? 1 : 64);
    workload.sequence = language ? std::optional(workload.sequence.value_or(4096)) : std::nullopt;
    workload.globalBatch = workload.globalBatch.value_or(4 * *setup.microBatch * *setup.devices);
    setup.sharding = Sharding::Zero3;
    setup.recompute = Recompute::Full;
    if (!device.trains) {
        result.refusal = {RefusalCode::CannotTrain,
                          Message::tr("%1 is made for inference; its software cannot train.").with(device.shortName)};
        return Scheduled{std::move(result)};
    }
    const auto precision =
        choosePrecision(setup, WorkloadKind::Training, *job.model, device.engine, *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return Scheduled{std::move(result)};
    }
    const auto devices = static_cast<double>(*setup.devices);
    const Pass pass = microPass(workload, static_cast<double>(*setup.microBatch));
    const Bytes weights = weightBytes(*job.graph, *precision, {});
    const Bytes state = summarize(*job.model).parameters * kOptimizerState / devices;
    result.memory = {.weights = weights / devices,
                     .activations = keptElements(*job.graph, pass) * precision->activationBytes(),
                     .gradients = weights / devices,
                     .optimizer = state,
                     .reserved = reservedMemory(device, *job.runtime),
                     .capacity = device.memory.capacity};
    if (result.memory->total() > result.memory->capacity) {
        result.refusal = doesNotFit(*result.memory);
        return Scheduled{std::move(result)};
    }

    const PassSetting setting{
        .device = &device,
        .machine = makeMachine(device.engine, device.memory.bandwidth, *precision, job.profile, job.clock)};
    result.roofs = {setting.machine.mainRoof()};
    PhaseLog phaseLog(result.roofs);
    PhaseLog* log = job.logsOperators ? &phaseLog : nullptr;
    const Tally forward = passCost(*job.graph, pass, setting, log);
    Tally backward;
    backward.add(forward, 2);
    backward.wait(forward.time, Cause::Compute, Loss::Software);
    Tally update{.bytes = 2 * state};
    update.wait(update.bytes / (job.profile[Parameter::Bandwidth] * device.memory.bandwidth), Cause::Weights,
                Loss::Memory);

    const auto samples = static_cast<double>(*workload.globalBatch);
    const double passes = std::ceil(samples / devices / static_cast<double>(*setup.microBatch));
    Tally step = update;
    step.add(forward, passes);
    step.add(backward, passes);
    const Seconds gathering =
        3 * passes * collectiveTime(Collective::AllGather, weights, {devices}, device.links, job.profile);
    step.wait(overlapped(step.time, gathering, job.profile[Parameter::Overlap]) - step.time, Cause::Network,
              Loss::Network);

    result.phases.push_back(makePhase(PhaseKind::Forward, forward, passes * forward.time / step.time, log));
    result.phases.push_back(makePhase(PhaseKind::Backward, backward, passes * backward.time / step.time, nullptr));
    result.phases.push_back(makePhase(PhaseKind::Optimizer, update, update.time / step.time, nullptr));
    result.workUnit = language ? WorkUnit::Token : WorkUnit::Sample;
    result.throughput.value = samples * static_cast<double>(workload.sequence.value_or(1)) / step.time.value;
    result.metrics[language ? Metric::TokensPerSPerDevice : Metric::ImagesPerS].value =
        result.throughput.value / (language ? devices : 1);
    return Scheduled{std::move(result), step};
}

} // namespace rafter
