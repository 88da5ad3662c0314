#include "workloads/staged/stage_run.h"

#include "hardware/format_rules.h"
#include "timing/placement/native_format.h"
#include "timing/placement/precision_choice.h"
#include "timing/placement/support.h"
#include "workloads/inputs/conditions.h"

#include <algorithm>
#include <cmath>

namespace rafter {

StageRun::StageRun(const Case& job, std::optional<Format> usualWeights) : result{.inputs = job.inputs}, m_job(job) {
    const Device& device = *job.device;
    Setup& setup = result.inputs.setup;
    setup.devices = setup.devices.value_or(1);
    if (usualWeights && !setup.weights && !setup.compute && !job.model->storedFormat &&
        FormatRules(device, *job.runtime).builds(FormatUse::Weights, *usualWeights)) {
        setup.weights = usualWeights;
    }
    const auto precision = choosePrecision(setup, WorkloadKind::CloudInference, *job.model, device, device.engine,
                                           *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return;
    }
    Profile profile = job.profile;
    for (const auto& [family, share] : job.runtime->attentionShares) {
        profile[Parameter::AttentionCompute] *= isInFamily(device.family, family) ? share : 1;
    }
    m_machine.emplace(
        device.engine, memoryLevelsOf(device), *precision, profile,
        EngineUse{.clock = job.clock, .fuses = job.runtime->fuses, .forks = device.deviceClass == DeviceClass::Cpu});
    result.roofs = {m_machine->mainRoof()};
}

void StageRun::needsGenerating() {
    if (!m_job.device->generates) {
        result.refusal = {
            RefusalCode::Unsupported,
            Message::tr("Its software runs only networks of a fixed shape, and cannot run a generative model.")};
    }
}

Bytes StageRun::weightsOf(const Graph& graph) const {
    return weightBytes(graph, m_machine->precision(), {});
}

Bytes StageRun::widestTensorsOf(const Graph& graph) const {
    double most = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            most = std::max(most, op.extent == Extent::Logit ? 0 : op.inputs + op.outputs);
        }
    }
    return most * m_machine->activationBytes();
}

Bytes StageRun::room() const {
    return m_job.device->memory.capacity - reservedMemory(*m_job.device, *m_job.runtime);
}

bool StageRun::holds(MemoryUse need) {
    need.capacity = m_job.device->memory.capacity;
    need.reserved = need.capacity - room();
    result.memory = need;
    if (need.total() > need.capacity) {
        result.refusal = doesNotFit(need);
    }
    m_machine->place(need.weights);
    return !refused();
}

Seconds StageRun::addPasses(PhaseKind phase, Message name, const std::shared_ptr<const Graph>& graph, const Pass& pass,
                            double times, Seconds beside) {
    const Device& device = *m_job.device;
    const KindSet lacking = device.fallback ? kindsLackedBy(device.engine.toolchain) : KindSet();
    const std::vector<std::string> leaving = lacking.any() ? namesOfKinds(*graph, lacking) : std::vector<std::string>();
    if (!leaving.empty() && !m_second) {
        m_second = secondEngine(*device.fallback, *m_machine);
        m_second->lacking = lacking;
        m_second->singlePartition = device.engine.toolchain.singlePartition;
    }
    std::ranges::copy_if(leaving, std::back_inserter(result.fallbackOperators), [&](const std::string& each) {
        return std::ranges::count(result.fallbackOperators, each) == 0;
    });
    PhaseLog log(result.roofs);
    Tally one = passTime(*graph, pass, {*m_machine, device.links, {}, leaving.empty() ? nullptr : &*m_second},
                         {.log = m_job.logsOperators ? &log : nullptr})
                    .kernels;
    one.wait(beside, Cause::Network, Loss::Network);
    if (!m_job.runtime->fuses) {
        one.wait(dispatchWait(one.time, one.kernels, m_job.profile), Cause::Host, Loss::Host);
    }
    if (device.deviceClass != DeviceClass::Cpu) {
        one.wait(m_job.profile[Parameter::StepUs] * kMicrosecond, Cause::Host, Loss::Host);
    }
    m_device.add(one, times);
    result.phases.push_back(makePhase(phase, one, times * one.time.value, &log));
    detail.stages.push_back({std::move(name), times * one.time, times, phase, graph});
    return one.time;
}

void StageRun::addWait(Message name, Seconds time, Cause cause, Loss loss) {
    if (constexpr double kUnseen = 1e-4; time > kUnseen * round()) {
        m_device.wait(time, cause, loss);
        detail.stages.push_back({std::move(name), time});
    }
}

void StageRun::addHost(Seconds time) {
    // A soft maximum: the queue before the slower of the two runs dry now and then.
    const Seconds shown = m_job.runtime->pipelines ? round() * (std::cbrt(1 + std::pow(time / round(), 3)) - 1) : time;
    addWait(Message::tr("host"), shown, Cause::Host, Loss::Host);
}

Scheduled StageRun::finish(double inputs, double work, Count sharing) {
    double busy = 0;
    for (const Phase& phase : result.phases) {
        busy += phase.share;
    }
    for (Phase& phase : result.phases) {
        phase.share /= busy;
    }
    detail.round = round();
    detail.work = work;
    detail.copies = static_cast<double>(*result.inputs.setup.devices) / static_cast<double>(sharing);
    result.throughput.value = detail.copies * work / round().value;
    result.metrics[Metric::ImagesPerS].value = detail.copies * inputs / round().value;
    result.metrics[Metric::LatencyMs].value = round() / kMillisecond;
    result.staged = std::make_shared<const StagedDetail>(std::move(detail));
    return {std::move(result), m_device};
}

Scheduled withUsualBatch(Case job, Count most, const std::function<Scheduled(const Case&)>& run) {
    Workload& workload = job.inputs.workload;
    if (workload.batchSize || workload.kind == WorkloadKind::OnDevice) {
        workload.batchSize = workload.batchSize.value_or(1);
        return run(job);
    }
    workload.batchSize = 1;
    Scheduled best = run(job);
    while (best.result.fits() && (*workload.batchSize *= 2) <= most) {
        Scheduled next = run(job);
        if (!next.result.fits() || next.result.staged->round > workload.targets.maxLatency.value_or(kYear)) {
            break;
        }
        if (next.result.throughput.value > best.result.throughput.value) {
            best = std::move(next);
        }
    }
    return best;
}

std::optional<Format> eightBitsOf(const Device& device) {
    return isFastIn(device.engine, Format::Int8)  ? std::optional(Format::Int8)
           : isFastIn(device.engine, Format::Fp8) ? std::optional(Format::Fp8)
                                                  : std::nullopt;
}

std::vector<FieldLine> stagedInputs(std::initializer_list<FieldLine> own) {
    std::vector<FieldLine> lines{sharedField("model"),          sharedField("batch_size"),
                                 sharedField("battery_wh"),     sharedField("demand"),
                                 sharedField("max_latency_ms"), sharedField("cooling_w").needs(condition::onDevice())};
    lines.insert(lines.end(), own);
    return lines;
}

Kind stagedKind(Kind kind) {
    kind.notAnInput = Message::tr("This kind of workload does not use it.");
    kind.metrics.insert(kind.metrics.end(), {Metric::LatencyMs, Metric::ImagesPerS});
    kind.usualWeights = {Format::Bf16, Format::Fp8, Format::Int8};
    kind.usualCompute = {Format::Bf16, Format::Fp8, Format::Int8};
    kind.isStaged = true;
    kind.leavesChipIdle = true;
    kind.waysToFit = [](const Case&) -> std::vector<Alternatives> {
        return {{{Message::tr("Use a batch of 1"), [](Scenario& tried) { tried.workload.batchSize = 1; }}}};
    };
    return kind;
}

} // namespace rafter
