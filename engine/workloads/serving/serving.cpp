#include "timing/placement/precision_choice.h"
#include "timing/placement/support.h"
#include "workloads/layout_rules.h"
#include "workloads/serving/batch_cap.h"
#include "workloads/serving/defaults.h"
#include "workloads/serving/kind.h"
#include "workloads/serving/layout.h"
#include "workloads/serving/pools/pools.h"
#include "workloads/serving/report.h"
#include "workloads/serving/simulation/simulation.h"
#include "workloads/serving/traffic/trace.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// A design made for the model has the whole FPGA, and builds whatever operator it needs.
Engine wholeFabric(const Device& device) {
    Engine engine = device.engine;
    engine.peak = device.fabric->peak;
    engine.array = {};
    engine.units = 1;
    engine.toolchain = {.programmable = true};
    engine.vectorPeak = std::max(engine.vectorPeak, engine.peak.begin()->second / 8);
    return engine;
}

/// Why the device or the runtime rules the job out in each of these layouts, if either does.
std::optional<Message> servingObjection(const Case& job, const std::vector<ServingLayout>& layouts) {
    const Device& device = *job.device;
    if (!device.generates) {
        return Message::tr("Its software runs only networks of a fixed shape, and cannot run a language model.");
    }
    if (auto objection = impossibleLayout(job)) {
        return objection;
    }
    if (separatesPools(job.inputs.setup) && (!job.runtime->separatesPools || !isServerOrDesktop(device))) {
        return Message::tr("%1 on %2 is not known to hand a prompt's cache from one worker to another.")
            .with(job.runtime->name, device.shortName);
    }
    const ServingLayout smallest = std::ranges::min(layouts, {}, &ServingLayout::sharing);
    if (const Count layers = layersOf(*job.graph); smallest.pp > layers) {
        return Message::tr("The model has only %1 layers, so some of the %2 pipeline stages would stay empty.")
            .with(layers, smallest.pp);
    }
    auto tooMany = clusterObjection(device, smallest.sharing());
    return tooMany ? std::move(tooMany) : batchCapObjection(job);
}

/// A case's layouts and its machine, or why it cannot run.
class PreparedCase {
public:
    /// The formats that are chosen go to `setup`, and what is wrong with them to `warnings`.
    PreparedCase(const Case& job, std::vector<ServingLayout> layouts, Setup& setup, std::vector<Message>& warnings)
        : m_layouts(std::move(layouts)), m_objection(servingObjection(job, m_layouts)) {
        if (m_objection) {
            return;
        }
        const Device& device = *job.device;
        // More devices than can work together may still run copies side by side.
        std::erase_if(m_layouts, [&](const ServingLayout& layout) {
            return clusterObjection(device, layout.sharing()).has_value();
        });
        const Engine& engine =
            job.runtime->ownDatapath && device.fabric ? m_fabric.emplace(wholeFabric(device)) : device.engine;
        const auto precision =
            choosePrecision(setup, job.inputs.workload.kind, *job.model, device, engine, *job.runtime, warnings);
        if (!precision) {
            m_objection = precision.error();
            return;
        }
        setup.kvCache = precision->cache;
        m_machine.emplace(engine, memoryLevelsOf(device), *precision, job.profile,
                          EngineUse{.clock = job.clock, .fuses = job.runtime->fuses});
    }
    PreparedCase(const PreparedCase&) = delete;
    PreparedCase& operator=(const PreparedCase&) = delete;

    [[nodiscard]] const std::optional<Message>& objection() const { return m_objection; }
    [[nodiscard]] const std::vector<ServingLayout>& layouts() const { return m_layouts; }
    [[nodiscard]] const Machine& machine() const { return *m_machine; }

private:
    std::vector<ServingLayout> m_layouts;
    std::optional<Message> m_objection;
    std::optional<Engine> m_fabric;
    std::optional<Machine> m_machine;
};

Scheduled unsupported(Result&& result, Message reason) {
    result.refusal = {RefusalCode::Unsupported, std::move(reason)};
    return {std::move(result)};
}

/// Simulates the plan where that is asked for. The closed forms then give the causes, at the rate that it reached.
Expected<Scheduled> concluded(Result&& result, ServingPlan plan) {
    const Case& job = plan.replica.job();
    const bool simulates = job.trace || job.inputs.workload.requests || job.simulation != nullptr;
    if (!simulates || plan.overfullReplica() != nullptr) {
        return reportServing(std::move(result), plan, nullptr);
    }
    if (std::max(plan.layout.replicas, plan.prefill ? plan.prefill->layout.replicas : 0) > kMostSimulatedWorkers) {
        return fail(Message::tr("devices: a simulation takes up to %1 workers in a pool").with(kMostSimulatedWorkers));
    }
    std::optional<Simulated> simulated = simulate(plan, job.simulation != nullptr ? *job.simulation : SimulationRun());
    if (!simulated) {
        return fail(Message::tr("The simulation was cancelled."));
    }
    if (simulated->tooLong == simulated->requests) {
        return unsupported(std::move(result), Message::tr("Every request is longer than the KV cache."));
    }
    if (job.inputs.workload.load == Load::Poisson) {
        PerSecond arrivals = simulated->finished;
        if (plan.service && job.simulation == nullptr) {
            const double ofTrace = job.trace ? job.trace->summary.peakRate / job.trace->summary.meanRate : 1;
            // The allowance is for the mean lengths, which a run has only nearly.
            constexpr double kAllowance = 1.05;
            simulated->peakOverMean = kAllowance * ofTrace * *job.inputs.workload.arrivalRate / arrivals.value;
        }
        for (applyLoad(plan, arrivals); !plan.service; applyLoad(plan, arrivals)) {
            arrivals = 0.98 * std::min(arrivals, *plan.capacity);
        }
    }
    return reportServing(std::move(result), plan, std::make_shared<const Simulated>(std::move(*simulated)));
}

Expected<Scheduled> inTwoPools(Result&& result, const ServingHardware& decode) {
    const auto conclude = [&](const ServingHardware& prefill) {
        return planPools(prefill, decode).and_then([&](ServingPlan plan) {
            return concluded(std::move(result), std::move(plan));
        });
    };
    if (!decode.job.prefill) {
        return conclude(decode);
    }
    Case other = *decode.job.prefill;
    other.inputs.workload = decode.job.inputs.workload;
    other.inputs.setup.expertSkew = decode.job.inputs.setup.expertSkew;
    other.inputs.setup.maxBatch = batchCapOf(other);
    const PreparedCase prepared(other, workerLayouts(other, PoolRole::Prefill), other.inputs.setup, result.warnings);
    return prepared.objection()
               ? unsupported(std::move(result), Message::tr("In the prefill pool: %1").with(*prepared.objection()))
               : conclude({other, prepared.machine()});
}

/// For a case with its defaults, and its number of draft tokens.
Expected<Scheduled> scheduleFilled(const Case& job) {
    const bool isSeparate = separatesPools(job.inputs.setup);
    const PoolRole lone = lonePoolOf(job.inputs.setup);
    auto layouts = isSeparate ? checkPools(job.inputs.setup).map([&] {
        return workerLayouts(job, lone == PoolRole::Both ? PoolRole::Decode : lone);
    })
                              : servingLayouts(job);
    if (!layouts) {
        return fail(layouts.error());
    }
    Result result{.inputs = job.inputs};
    const PreparedCase prepared(job, std::move(*layouts), result.inputs.setup, result.warnings);
    if (prepared.objection()) {
        return unsupported(std::move(result), *prepared.objection());
    }
    if (job.device->fallback) {
        result.fallbackOperators = namesOfKinds(*job.graph, kindsLackedBy(prepared.machine().engine().toolchain));
    }
    result.roofs = {prepared.machine().mainRoof()};
    const ServingHardware hardware{job, prepared.machine()};
    return isSeparate && lone == PoolRole::Both
               ? inTwoPools(std::move(result), hardware)
               : concluded(std::move(result), bestServingPlan(hardware, prepared.layouts(), lone));
}

/// The most work for each device, or where arrivals set that, the shortest requests.
double meritOf(const Expected<Scheduled>& run) {
    if (!run || !run->result.fits()) {
        return 0;
    }
    const Result& result = run->result;
    const double speed = result.inputs.workload.load == Load::Poisson ? 1 / result.serving->requestLatency.value
                                                                      : result.throughput.value;
    return speed / static_cast<double>(*result.inputs.setup.devices);
}

} // namespace

Expected<Scheduled> scheduleServing(const Case& given) {
    Case job = given;
    fillServingDefaults(job);
    const Workload& workload = job.inputs.workload;
    if (*workload.inputTokens + *workload.outputTokens + workload.images.value_or(0) == 0) {
        return fail(Message::tr("output_tokens: must be above 0 when there is no input"));
    }
    job.inputs.setup.maxBatch = batchCapOf(job);
    if (!speculates(job.inputs.setup)) {
        return scheduleFilled(job);
    }
    const Setup open = job.inputs.setup;
    std::optional<Expected<Scheduled>> best;
    for (const Count tokens : draftTokenChoices(open)) {
        job.inputs.setup = withDraftTokens(open, tokens);
        if (Expected<Scheduled> run = scheduleFilled(job); !best || meritOf(run) > meritOf(*best)) {
            best = std::move(run);
        }
    }
    return std::move(*best);
}

} // namespace rafter
