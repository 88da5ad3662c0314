#include "timing/exchange.h"
#include "timing/pass_time.h"
#include "timing/placement/precision_choice.h"
#include "timing/work.h"
#include "workloads/kernel/kernel_model.h"
#include "workloads/kernel/kind.h"
#include "workloads/kernel/shapes.h"
#include "workloads/layout_rules.h"
#include "workloads/schedule.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

void fillKernelDefaults(Scenario& inputs, const Engine& engine) {
    Setup& setup = inputs.setup;
    inputs.workload = withKernelSizes(inputs.workload);
    setup.devices = setup.devices.value_or(isCollective(*inputs.workload.kernel) ? 2 : 1);
    if (setup.kernelFormat) {
        const auto [weights, compute] = formatsOf(*setup.kernelFormat);
        setup.weights = setup.weights.value_or(weights);
        setup.compute = setup.compute.value_or(compute.value_or(preferredWideFormat(engine)));
    }
    setup.kvCache = setup.kvCache ? setup.kvCache : setup.kernelCache;
}

/// How many times its even share the busiest device receives, where tokens choose alike as they do in real traffic.
double exchangeSkew(const Workload& workload, const Routing& routing, double devices, const Machine& machine) {
    if (workload.routing == "balanced") {
        return 1;
    }
    const double share = placesReached(routing, devices) / devices;
    const double mean = share * std::pow(static_cast<double>(*workload.m) * devices, machine[Parameter::ExpertSpread]);
    return busiestOf(devices, mean, mean * (1 - share)) / mean;
}

Tally collectiveTally(const Scenario& inputs, const DeviceLinks& links, const Machine& machine, PhaseLog* log) {
    const Workload& workload = inputs.workload;
    const auto devices = static_cast<double>(*inputs.setup.devices);
    Collective collective = Collective::AllToAll;
    Seconds time;
    if (workload.kernel == KernelKind::ExpertDispatch || workload.kernel == KernelKind::ExpertCombine) {
        // Tokens go out in the format that the experts multiply in, and their results come back wide.
        const Bytes element = workload.kernel == KernelKind::ExpertDispatch
                                  ? Bytes(nominalBits(machine.precision().compute) / 8)
                                  : machine.activationBytes();
        const Routing routing{static_cast<double>(*workload.experts), static_cast<double>(*workload.activeExperts)};
        const Bytes tokens = static_cast<double>(*workload.m * *workload.k) * element;
        time = dispatchTime(exchangeSkew(workload, routing, devices, machine) * tokens, routing, devices, links,
                            machine.profile());
    } else {
        collective =
            static_cast<Collective>(static_cast<int>(*workload.kernel) - static_cast<int>(KernelKind::AllReduce));
        time = collectiveTime(collective, *workload.buffer, {devices}, links, machine.profile());
    }
    if (log != nullptr) {
        log->addCollective(collective, {}, time);
    }
    Tally tally;
    tally.wait(time, Cause::Network, Loss::Network);
    return tally;
}

double countOf(const std::optional<Count>& size) {
    return static_cast<double>(size.value_or(1));
}

Pass kernelPass(const Workload& workload) {
    if (workload.kernel == KernelKind::AttentionPrefill) {
        return {.prefill = {countOf(workload.sequences), countOf(workload.sequence)}};
    }
    if (isAttention(*workload.kernel)) {
        return {.decode = {countOf(workload.sequences), 1, countOf(workload.sequence)}};
    }
    return {.prefill = {1, countOf(workload.m)}};
}

Shard kernelShard(const Scenario& inputs, const Machine& machine) {
    if (!runsExperts(*inputs.workload.kernel)) {
        return {};
    }
    const double ep = countOf(inputs.setup.ep);
    return {countOf(inputs.setup.tp) * ep, ep,
            inputs.workload.routing == "balanced" ? 1 : machine[Parameter::ExpertSpread]};
}

/// Only the kernel's own operands: no runtime stands beside it.
MemoryUse kernelMemory(const Case& job, const Scenario& inputs, const Machine& machine) {
    const Workload& workload = inputs.workload;
    const Shard shard = kernelShard(inputs, machine);
    MemoryUse use{.weights = weightBytes(*job.graph, machine.precision(), shard),
                  .capacity = job.device->memory.capacity};
    const double context = countOf(workload.sequence);
    const double tokens = countOf(workload.m) * countOf(workload.sequences) *
                          (workload.kernel == KernelKind::AttentionPrefill ? context : 1);
    const double sharing = countOf(inputs.setup.tp) * countOf(inputs.setup.ep);
    for (const Operator& op : job.graph->blocks.front().operators) {
        use.activations =
            std::max(use.activations, tokens * (op.inputs + op.outputs) / sharing * machine.activationBytes());
        if (op.attention) {
            use.kvCache = countOf(workload.sequences) * std::min(context, op.attention->window.value_or(context)) *
                          op.attention->cachePerToken() * machine.precision().cacheBytes();
        }
    }
    use.activations = workload.buffer.value_or(use.activations);
    return use;
}

Tally operatorTally(const Case& job, const Scenario& inputs, Machine& machine, PhaseLog* log) {
    const Shard shard = kernelShard(inputs, machine);
    machine.place(weightBytes(*job.graph, machine.precision(), shard));
    // The exchanges that go with experts are kernels of their own.
    return passTime(*job.graph, kernelPass(inputs.workload), {machine, job.device->links, shard}, {.log = log}).kernels;
}

} // namespace

Expected<Scheduled> scheduleKernel(const Case& job) {
    const Device& device = *job.device;
    Result result{.inputs = job.inputs};
    fillKernelDefaults(result.inputs, device.engine);
    const bool collective = isCollective(*job.inputs.workload.kernel);
    if (collective && result.inputs.setup.devices < 2) {
        return fail(Message::tr("devices: a collective needs at least 2"));
    }
    if (const Workload& workload = result.inputs.workload;
        workload.kernel == KernelKind::Moe && result.inputs.setup.ep > workload.experts) {
        return fail(Message::tr("ep: must be at most the %1 experts").with(*workload.experts));
    }
    if (auto objection = collective ? clusterObjection(device, *result.inputs.setup.devices) : std::nullopt) {
        result.refusal = {RefusalCode::Unsupported, std::move(*objection)};
        return Scheduled{std::move(result)};
    }
    const auto precision = choosePrecision(result.inputs.setup, WorkloadKind::CloudInference, *job.model, device,
                                           device.engine, *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return Scheduled{std::move(result)};
    }
    Machine machine(device.engine, memoryLevelsOf(device), *precision, job.profile, {.clock = job.clock});
    result.inputs.setup.kernelCache = precision->cache;
    result.memory = kernelMemory(job, result.inputs, machine);
    if (result.memory->total() > result.memory->capacity) {
        result.refusal = {RefusalCode::DoesNotFit, Message::tr("Its operands take %1, and the device has %2.")
                                                       .with(result.memory->total(), result.memory->capacity)};
        return Scheduled{std::move(result)};
    }
    result.roofs = {machine.mainRoof()};
    PhaseLog phaseLog(result.roofs);
    PhaseLog* log = job.logsOperators ? &phaseLog : nullptr;
    const Tally tally = collective ? collectiveTally(result.inputs, device.links, machine, log)
                                   : operatorTally(job, result.inputs, machine, log);
    result.phases = {makePhase(PhaseKind::Kernel, tally, 1, log)};
    result.metrics[Metric::LatencyUs].value = tally.time / kMicrosecond;
    // The devices of a collective work on one; otherwise each runs a kernel of its own.
    result.throughput.value = (collective ? 1 : countOf(result.inputs.setup.devices)) / tally.time.value;
    return Scheduled{std::move(result), tally};
}

} // namespace rafter
