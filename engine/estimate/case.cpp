#include "estimate/case.h"

#include "estimate/fields.h"
#include "estimate/input_effect.h"
#include "estimate/what_if.h"
#include "hardware/market/market.h"
#include "model/transformer.h"
#include "timing/energy/endurance.h"
#include "timing/energy/power.h"
#include "units/text.h"
#include "workloads/serving/limits.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kSlowestClock = 0.01;

using SharedGraph = Expected<std::shared_ptr<const Graph>>;

SharedGraph graphFor(const std::shared_ptr<const Model>& model, Workload& workload) {
    if (!model->graphAt) {
        return model->graph;
    }
    workload.inputSize = workload.inputSize.value_or(model->inputSize);
    return graphAtSize(model, *workload.inputSize).map_error([](const Message& cause) {
        return Message::tr("input_size: %1").with(cause);
    });
}

/// An NPU inside a larger chip is rated with the CPU and GPU beside it, which a network leaves idle.
void narrowToEnginePower(Case& job) {
    constexpr double kAssumedNpuShare = 0.45;
    if (job.kind->leavesChipIdle && job.device->deviceClass == DeviceClass::Npu && job.device->memory.shared) {
        for (const Parameter parameter : {Parameter::BusyPower, Parameter::ComputePower, Parameter::MemoryPower}) {
            job.profile[parameter] *= kAssumedNpuShare;
        }
    }
}

/// The 16-bit peak for each watt of the limit, against that of a chip which holds its clock under large products.
/// A what-if of the peak says nothing of that.
double powerStrain(const Case& job) {
    // Up to about an A100's, a chip holds its clock. No measured one has more than a few times as much.
    constexpr double kEasyTopsPerWatt = 0.8;
    constexpr double kMostStrain = 4;
    const Device& device = *job.device;
    if (!isServerOrDesktop(device)) {
        return 1;
    }
    const OpsPerSecond peak =
        peakOf(device.engine, preferredWideFormat(device.engine)) / job.inputs.hardware.peakFactor.value_or(1);
    return std::clamp(peak / kTops / device.power.limit.value / kEasyTopsPerWatt, 1.0, kMostStrain);
}

/// Finds the fastest clock at which the chip stays within the limit, keeping the layout that it had without one.
Expected<Scheduled> withinPowerLimit(Case& job, Scheduled unlimited, Watts limit) {
    const auto exceeds = [&](const Scheduled& run) {
        return run.result.fits() && chipPower(run.device, *job.device, job.profile, job.clock) > limit;
    };
    if (!exceeds(unlimited)) {
        return unlimited;
    }
    // Formats are chosen again, so that their warnings are given again.
    const Setup typed = job.inputs.setup;
    job.inputs = unlimited.result.inputs;
    job.inputs.setup.weights = typed.weights;
    job.inputs.setup.compute = typed.compute;
    job.inputs.setup.kvCache = typed.kvCache;
    const bool logs = std::exchange(job.logsOperators, false);
    double slow = kSlowestClock;
    double fast = 1;
    for (int halving = 0; halving < 20; ++halving) {
        job.clock = (slow + fast) / 2;
        const auto run = job.kind->schedule(job);
        (run && exceeds(*run) ? fast : slow) = job.clock;
    }
    job.clock = slow;
    job.logsOperators = logs;
    auto run = job.kind->schedule(job);
    if (run && exceeds(*run)) {
        Result refused{.inputs = job.inputs};
        refused.refusal = {RefusalCode::Unsupported,
                           Message::tr("A limit of %1 leaves too little above the %2 that the chip draws when idle.")
                               .with(limit, job.device->power.idle)};
        return Scheduled{std::move(refused)};
    }
    return run;
}

void addShares(Result& result, const Tally& tally, double clock) {
    for (std::size_t cause = 0; cause < kCauseCount; ++cause) {
        if (tally.causes.at(cause).value > 0) {
            result.causes.emplace_hint(result.causes.end(), static_cast<Cause>(cause),
                                       tally.causes.at(cause) / tally.time);
        }
    }
    for (std::size_t loss = 0; loss < kLossCount; ++loss) {
        if (tally.losses.at(loss).value > 0) {
            result.losses.emplace_hint(result.losses.end(), static_cast<Loss>(loss),
                                       tally.losses.at(loss) / tally.time);
        }
    }
    constexpr double kClearlyThrottled = 0.9;
    result.bottleneck = clock < kClearlyThrottled ? Bottleneck::Power : tally.limit();
}

PowerDraw operator+(const PowerDraw& one, const PowerDraw& other) {
    return {one.chip + other.chip, one.system + other.system, one.facility + other.facility};
}

/// Adds the work and the draw of so many devices.
void addDevices(Result& result, const Tally& tally, const Case& job, double devices) {
    const Device& device = *job.device;
    const Setup& setup = result.inputs.setup;
    const Watts sensor = result.inputs.workload.sensorPower.value_or(Watts());
    const Watts busyHost = setup.hostPower.value_or(busyHostPower(device, job.profile));
    const Watts host = busyHost + sensor;
    const Watts idle =
        setup.idlePower.value_or(device.power.idle + std::min(idleHostPower(device, job.profile), busyHost));
    const Watts idleChip = std::min(idle, device.power.idle);
    result.achieved += devices * tally.operations / tally.time;
    result.power = result.power + powerDraw(chipPower(tally, device, job.profile, job.clock), host, devices);
    result.idlePower = result.idlePower + powerDraw(idleChip, idle - idleChip + sensor, devices);
    result.ratedPower = result.ratedPower + powerDraw(device.power.limit, host, devices);
}

void addPower(Scheduled& run, const Case& job) {
    Result& result = run.result;
    const auto others = static_cast<double>(run.prefillDevice ? *result.inputs.setup.prefillDevices : 0);
    addDevices(result, run.device, job, static_cast<double>(result.inputs.setup.devices.value_or(1)) - others);
    if (run.prefillDevice) {
        addDevices(result, *run.prefillDevice, *job.prefill, others);
    }
    applyPue(result, pueOf(datacenterShare(*job.device, result.ratedPower.system, {}), {}));
    const auto demand = result.inputs.workload.targets.demand;
    if (demand && *demand <= result.throughput.value) {
        result.powerAtDemand = powerAtRate(result, *demand);
    }
}

void addHeatWarning(Result& result, const Device& device) {
    const auto cooling = coolingOf(result.inputs.workload, device);
    const Watts draw =
        result.powerAtDemand.value_or(result.power).chip / static_cast<double>(result.inputs.setup.devices.value_or(1));
    if (const auto burst = cooling ? burstTime(draw, *cooling) : std::nullopt) {
        result.warnings.push_back(
            Message::tr("This is a burst speed: the chip draws %1 and can shed %2, so it slows down after about %3.")
                .with(draw, *cooling, *burst));
    }
}

void addMissedTargets(Result& result) {
    const Targets& targets = result.inputs.workload.targets;
    const auto check = [&](TargetKind kind, auto limit, auto estimate) {
        if (limit && estimate && *estimate > *limit) {
            result.missedTargets.push_back({kind, *limit, *estimate});
        }
    };
    const auto timeOf = [&](Metric metric) {
        const auto found = result.metrics.find(metric);
        return found == result.metrics.end() ? std::nullopt : std::optional(found->second.value * kMillisecond);
    };
    if (result.inputs.workload.kind == WorkloadKind::Training && targets.deadline) {
        const double work =
            targets.trainingTokens.value_or(sizeAssumption(WorkloadKind::Training, result.workUnit).value.value());
        check(TargetKind::Deadline, targets.deadline, std::optional(Seconds(work / result.throughput.value)));
    }
    check(TargetKind::Tpot, targets.maxTpot, timeOf(limitedTpot(result.inputs.workload)));
    check(TargetKind::Ttft, targets.maxTtft, timeOf(limitedTtft(result.inputs.workload)));
    check(TargetKind::Latency, targets.maxLatency,
          result.serving ? result.serving->requestLatency : timeOf(Metric::LatencyMs));
    const PowerDraw power = result.powerAtDemand.value_or(result.power);
    check(TargetKind::Power, targets.maxPower, std::optional(power.system));
    check(TargetKind::FacilityPower, targets.maxFacilityPower, std::optional(power.facility));
}

/// The same work on the prefill pool's chip, without the what-ifs of the other, and with software that runs there.
Expected<Case> prefillCaseOf(const Case& job, const Catalog& catalog) {
    const auto device = catalog.device(*job.inputs.setup.prefillDevice);
    if (!device) {
        return fail(Message::tr("prefill_device: %1").with(device.error()));
    }
    Scenario scenario = job.inputs;
    scenario.hardware = {(*device)->id};
    scenario.setup.prefillDevice.reset();
    scenario.setup.pools = Pools::Separate;
    if (job.runtime->families.empty() || !supports(*job.runtime, **device)) {
        scenario.setup.runtime.reset();
    }
    return makeCase(scenario, catalog).map([](Case other) {
        other.profile = profileInUse(other);
        return other;
    });
}

/// Looks up the trace and the prefill pool's chip, where the case names them.
Expected<Case> withServingParts(Case&& job, const Catalog& catalog) {
    if (const std::optional<std::string>& id = job.inputs.workload.trace) {
        const auto trace = catalog.trace(*id);
        if (!trace) {
            return fail(Message::tr("trace: %1").with(trace.error()));
        }
        job.trace = *trace;
    }
    if (std::optional<std::string>& id = job.inputs.setup.prefillDevice;
        id && lowerCase(*id) != lowerCase(job.device->id)) {
        auto other = prefillCaseOf(job, catalog);
        if (!other) {
            return other;
        }
        id = other->device->id;
        job.prefill = std::make_shared<const Case>(std::move(*other));
    }
    return std::move(job);
}

} // namespace

Expected<const Runtime*> runtimeOf(const Scenario& scenario, const Kind& kind, const Model& model,
                                   const Device& device) {
    return scenario.setup.runtime
               ? findRuntime(*scenario.setup.runtime, kind)
               : &defaultRuntime(device, kind.runtimes(), scenario.workload.kind, model.kind == ModelKind::Language);
}

Expected<Case> makeCase(const Scenario& scenario, const Catalog& catalog) {
    return makeCase(scenario, givenFields(scenario), catalog);
}

Expected<Case> makeCase(const Scenario& scenario, const GivenFields& given, const Catalog& catalog) {
    if (const auto checked = checkScenario(scenario, given); !checked) {
        return fail(checked.error());
    }
    const auto model = modelOf(scenario.workload, catalog);
    if (!model) {
        return fail(model.error());
    }
    const auto device = catalog.device(scenario.hardware.device);
    if (!device) {
        return fail(Message::tr("device: %1").with(device.error()));
    }
    const Kind& kind = kindOf(scenario.workload, model->get());
    Case job{.inputs = scenario, .device = *device, .model = *model, .kind = &kind};
    const auto runtime = runtimeOf(scenario, kind, **model, *job.device);
    if (!runtime) {
        return fail(Message::tr("runtime: %1").with(runtime.error()));
    }
    if (const auto checked = kind.check != nullptr ? kind.check(scenario) : Expected<void>(); !checked) {
        return fail(checked.error());
    }
    if (const auto task = scenario.workload.task; task > Task::Plain && task != kind.task && kind.runsModel()) {
        return fail(task == Task::Reinforce
                        ? Message::tr("task: rl needs a language model, and training as the workload")
                        : Message::tr("task: %1 is no task of %2 in this kind of workload")
                              .with(kTaskIds.at(static_cast<std::size_t>(*task)), job.model->name));
    }
    const bool seesImages = job.model->cameras > 0 || scenario.workload.images > 0;
    job.warnings = seesImages ? warningsWithImages(*job.model) : job.model->warnings;
    dropInputsWithoutEffect(job.inputs, given, {scenario, *job.model, job.device.get(), *runtime});
    job.device = withWhatIf(*device, job.inputs.hardware);
    if (const PowerMode* mode = powerModeOf(**device, job.inputs.hardware)) {
        if (job.inputs.hardware.powerMode < mode->budget) {
            job.warnings.push_back(Message::tr("The lowest power mode is %1, so that is used.").with(mode->budget));
        }
        job.inputs.hardware.powerMode = mode->budget;
    }
    const auto graph = graphFor(job.model, job.inputs.workload);
    if (!graph) {
        return fail(graph.error());
    }
    job.graph = *graph;
    job.runtime = *runtime;
    job.profile = profileOf(catalog.profiles(), scopeOf(job));
    job.inputs.workload.model = job.model->id;
    job.inputs.hardware.device = job.device->id;
    job.inputs.setup.runtime = job.runtime->id;
    job.inputs.setup.year = scenario.setup.year.value_or(kNewestSoftware);
    if (kind.companion != nullptr) {
        auto other = makeCase(kind.companion(job.inputs), catalog);
        if (!other) {
            return other;
        }
        other->profile = profileInUse(*other);
        job.companion = std::make_shared<const Case>(std::move(*other));
    }
    return withServingParts(std::move(job), catalog);
}

ScopeView scopeOf(const Case& job) {
    return {job.kind->id, job.runtime->profile, job.device->family};
}

Profile profileInUse(const Case& job) {
    const auto year = static_cast<double>(std::min(*job.inputs.setup.year, kNewestSoftware));
    const double lag = job.profile[Parameter::Immaturity] * std::exp(-std::max(year - job.device->year, 0.0));
    Profile profile = aged(job.profile, std::min(kNewestSoftware - year, kOldestSoftware) + lag);
    profile = slowed(job.device->memory.isAllSram() ? scheduledStatically(profile) : profile);
    // No software makes up for a lower clock.
    profile[Parameter::Compute] *= std::pow(powerStrain(job), -profile[Parameter::PowerSag]);
    if (job.device->hasMeasuredRoofs) {
        // What a tuned kernel loses against a datasheet is in those roofs already.
        const Profile kernels = slowed(profileOf(builtInProfiles(), {"kernel", "vendor", job.device->family}));
        for (const Parameter share : {Parameter::Compute, Parameter::Bandwidth}) {
            profile[share] = std::min(profile[share] / kernels[share], 1.0);
        }
    }
    return profile;
}

Expected<Result> runCase(Case& job) {
    if (job.runtime->locked && !supports(*job.runtime, *job.device)) {
        Result refused{.inputs = job.inputs, .workUnit = job.kind->workUnit};
        refused.refusal = {RefusalCode::Unsupported,
                           Message::tr("%1 is made for other hardware, and does not run on %2.")
                               .with(job.runtime->name, job.device->shortName)};
        return refused;
    }
    job.profile = profileInUse(job);
    narrowToEnginePower(job);
    auto run = job.kind->schedule(job);
    if (run && job.inputs.hardware.powerLimit) {
        run = withinPowerLimit(job, std::move(*run), *job.inputs.hardware.powerLimit);
    }
    if (!run) {
        return fail(run.error());
    }
    Result& result = run->result;
    result.workUnit = job.kind->workUnit;
    if (result.fits() && !(run->device.time > Seconds(0) && std::isfinite(result.throughput.value))) {
        return fail(Message::tr("model: %1 computes nothing, so it has no speed").with(job.model->name));
    }
    if (!supports(*job.runtime, *job.device)) {
        result.warnings.push_back(
            Message::tr("%1 is not known to run on this kind of device.").with(job.runtime->name));
    }
    if (result.fits()) {
        addShares(result, run->device, job.clock);
        addPower(*run, job);
        addHeatWarning(result, *job.device);
        addMissedTargets(result);
    }
    return std::move(result);
}

} // namespace rafter
