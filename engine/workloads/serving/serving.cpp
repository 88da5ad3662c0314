#include "timing/placement/precision_choice.h"
#include "timing/placement/support.h"
#include "units/list.h"
#include "workloads/layout_rules.h"
#include "workloads/serving/batch_cap.h"
#include "workloads/serving/defaults.h"
#include "workloads/serving/kind.h"
#include "workloads/serving/layout.h"
#include "workloads/serving/load.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

void fillServingDefaults(Scenario& inputs) {
    Workload& workload = inputs.workload;
    const bool onDevice = workload.kind == WorkloadKind::OnDevice;
    workload.inputTokens = workload.inputTokens.value_or(onDevice ? 128 : 1024);
    workload.outputTokens = workload.outputTokens.value_or(onDevice ? 128 : 256);
    workload.load = loadOf(workload);
    if (workload.load == Load::Poisson) {
        const double atDemand = workload.targets.demand.value_or(0) / std::max<double>(*workload.outputTokens, 1);
        workload.arrivalRate = workload.arrivalRate.value_or(atDemand > 0 ? atDemand : 1);
    }
    if (inputs.setup.draftTokens.value_or(0) > 0) {
        inputs.setup.draftAcceptance = inputs.setup.draftAcceptance.value_or(kUsualDraftAcceptance);
    }
}

Request requestOf(const Workload& workload, const Model& model) {
    const auto text = static_cast<double>(*workload.inputTokens);
    const auto images = static_cast<double>(workload.images.value_or(0));
    // Even on a full hit the last token is run again, for its logits.
    return {.prompt = text + (images > 0 ? images * tokensPerImage(model) : 0),
            .cached = std::clamp(workload.prefixHitRate.value_or(0) * text, 0.0, std::max(text - 1, 0.0)),
            .output = static_cast<double>(*workload.outputTokens),
            .images = images};
}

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

struct ServingPlan {
    ServingLayout layout;
    Replica replica;
    double busyReplicas = 1;
    double inFlight = 1; ///< On all replicas, under a load that keeps a number of requests going.
    std::optional<Service> service;
    std::optional<PerSecond> capacity; ///< Of all replicas, if they are overloaded.

    [[nodiscard]] PerSecond requests() const {
        return service ? busyReplicas * service->requests : capacity.value_or(PerSecond());
    }
};

/// Those that the user names; else as many as the load suggests and the runtime takes at once.
double requestsInFlight(const Scenario& inputs, const Replica& replica, double replicas) {
    constexpr double kUsualRequestsPerDevice = 32;
    const Workload& workload = inputs.workload;
    if (workload.load == Load::Offline) {
        return replicas * replica.room(false);
    }
    if (workload.concurrency || workload.kind == WorkloadKind::OnDevice) {
        return static_cast<double>(workload.concurrency.value_or(1));
    }
    return std::min(kUsualRequestsPerDevice * static_cast<double>(inputs.setup.devices.value_or(1)),
                    replicas * replica.batchCap());
}

/// Under Poisson load, a layout that cannot beat `bestLatency` is left without a service, which spares its costly
/// search.
ServingPlan planServing(const Case& job, const Machine& machine, const ServingLayout& layout,
                        std::optional<Seconds> bestLatency) {
    const Workload& workload = job.inputs.workload;
    const Shard shard{static_cast<double>(layout.tp), static_cast<double>(layout.ep),
                      job.profile[Parameter::ExpertSpread]};
    const auto replicas = static_cast<double>(layout.replicas);
    ServingPlan plan{layout,
                     Replica(job, machine, shard, static_cast<double>(layout.pp), requestOf(workload, *job.model)),
                     replicas};
    plan.inFlight = requestsInFlight(job.inputs, plan.replica, replicas);
    if (const MemoryUse need = plan.replica.smallestNeed(); need.total() > need.capacity) {
        return plan;
    }
    if (workload.load == Load::Poisson) {
        if (bestLatency && loneLatency(plan.replica) > *bestLatency) {
            return plan;
        }
        const auto served = servePoisson(plan.replica, PerSecond(*workload.arrivalRate / replicas));
        if (served) {
            plan.service = *served;
        } else {
            plan.capacity = replicas * served.error();
        }
        return plan;
    }
    plan.busyReplicas = std::min(replicas, plan.inFlight);
    const double each = plan.inFlight / plan.busyReplicas;
    plan.service = workload.load == Load::Static ? serveStatic(plan.replica, each) : serveClosed(plan.replica, each);
    return plan;
}

bool keepsTargets(const Service& service, const Targets& targets) {
    return service.ttftP99.value_or(service.ttft) <= targets.maxTtft.value_or(kYear) &&
           service.tpot <= targets.maxTpot.value_or(kYear) && service.latency <= targets.maxLatency.value_or(kYear);
}

/// Higher is better: one that runs, then one that starts with the default limits, then one that keeps the latency
/// targets, then the most requests served. All that keep up with Poisson arrivals serve the same number.
auto rankOf(const ServingPlan& plan, const Workload& workload) {
    if (!plan.service) {
        return std::tuple{0, plan.requests().value, -plan.replica.smallestNeed().total().value};
    }
    return std::tuple{(plan.replica.raisesMemoryLimit() ? 1 : 3) +
                          (keepsTargets(*plan.service, workload.targets) ? 1 : 0),
                      workload.load == Load::Poisson ? 0.0 : plan.requests().value, -plan.service->latency.value};
}

ServingPlan bestServingPlan(const Case& job, const Machine& machine, const std::vector<ServingLayout>& layouts) {
    const Workload& workload = job.inputs.workload;
    if (layouts.size() == 1) {
        return planServing(job, machine, layouts.front(), std::nullopt);
    }
    std::vector<ServingPlan> plans;
    plans.reserve(layouts.size());
    std::optional<Seconds> bestLatency;
    for (const ServingLayout& layout : layouts) {
        plans.push_back(planServing(job, machine, layout, bestLatency));
        const ServingPlan& plan = plans.back();
        if (plan.replica.raisesMemoryLimit()) {
            continue;
        }
        // With tp named, the other devices are copies unless the model needs them as pipeline stages.
        if (job.inputs.setup.tp && (plan.service || plan.capacity)) {
            break;
        }
        if (plan.service && keepsTargets(*plan.service, workload.targets)) {
            bestLatency = std::min(plan.service->latency, bestLatency.value_or(plan.service->latency));
        }
    }
    return *std::ranges::max_element(plans, {}, [&](const ServingPlan& plan) { return rankOf(plan, workload); });
}

void reportMetrics(Result& result, const ServingPlan& plan) {
    const Service& service = *plan.service;
    const Request& request = plan.replica.request();
    if (request.prompt > 0) {
        result.metrics[Metric::PrefillTokensPerS].value =
            plan.busyReplicas * request.prompt / (service.prefillAlone + service.visionTime).value;
    }
    if (request.output > 0) {
        result.metrics[Metric::OutputTokensPerS].value = request.output * plan.requests().value;
    }
    if (request.decoded() > 0) {
        const double perStep = plan.busyReplicas * service.running * plan.replica.tokensPerStep();
        result.metrics[Metric::DecodeTokensPerS].value = perStep / service.decodePass.time.value;
        result.metrics[Metric::TpotMs].value = service.tpot / kMillisecond;
    }
    result.metrics[Metric::TtftMs].value = service.ttft / kMillisecond;
    if (service.ttftP99) {
        result.metrics[Metric::TtftP99Ms].value = *service.ttftP99 / kMillisecond;
    }
    result.throughput.value = (request.output > 0 ? request.output : request.prompt) * plan.requests().value;
}

void reportPhases(Result& result, const ServingPlan& plan, bool logsOperators) {
    const Service& service = *plan.service;
    const Replica& replica = plan.replica;
    PhaseLog phaseLog(result.roofs);
    PhaseLog* log = logsOperators ? &phaseLog : nullptr;
    result.phases.reserve(3);
    const Seconds busy = service.perRequest.time;
    const double decodeShare =
        replica.request().decoded() > 0 ? 1 - (service.prefillTime + service.visionTime) / busy : 0;
    if (replica.request().images > 0) {
        result.phases.push_back(
            makePhase(PhaseKind::Vision, replica.encodeImages(log), service.visionTime / busy, log));
    }
    if (service.prefillTokens > 0) {
        const Tally pass = log != nullptr ? replica.step(0, service.prefillTokens, log) : service.prefillPass;
        result.phases.push_back(makePhase(PhaseKind::Prefill, pass, 1 - decodeShare - service.visionTime / busy, log));
    }
    if (decodeShare > 0) {
        const Tally pass = log != nullptr ? replica.step(service.running, 0, log) : service.decodePass;
        result.phases.push_back(makePhase(PhaseKind::Decode, pass, decodeShare, log));
    }
}

/// Tells the time that prompts take apart from the causes of the decode steps, where decoding is the larger part.
Tally deviceTally(const ServingPlan& plan) {
    const Service& service = *plan.service;
    Tally tally = service.perRequest;
    if (plan.replica.request().decoded() > 0) {
        const Seconds prompts = std::min(service.prefillTime + service.visionTime, tally[Cause::Compute]);
        tally[Cause::Compute] -= prompts;
        tally[Cause::Prefill] += prompts;
    }
    const double idleReplicas = static_cast<double>(plan.layout.replicas) / plan.busyReplicas - 1;
    tally.wait(idleReplicas * tally.time, Cause::Bubble, Loss::Bubble);
    return tally;
}

ServingDetail detailOf(const ServingPlan& plan) {
    const Service& service = *plan.service;
    const Request& request = plan.replica.request();
    const double copies = plan.replica.attentionCopies();
    const Bytes cache =
        std::min(std::max(service.running / copies, 1.0) * plan.replica.cacheOf(request.prompt + request.output / 2),
                 service.decodePass.bytes);
    return {.running = plan.busyReplicas * service.running,
            .waiting = plan.busyReplicas * service.waiting,
            .room = static_cast<double>(plan.layout.replicas) * plan.replica.room(false),
            .replicas = static_cast<double>(plan.layout.replicas),
            .promptTokens = request.prompt,
            .tokensPerStep = plan.replica.tokensPerStep(),
            .requestLatency = service.latency,
            .weightsPerStep = std::min(service.decodePass.bytes - cache,
                                       plan.replica.smallestNeed().weights + plan.replica.smallestNeed().offloaded),
            .cachePerStep = cache,
            .prefillChunk = plan.replica.prefillChunk() / copies,
            .raisesMemoryLimit = plan.replica.raisesMemoryLimit()};
}

bool isCapped(const ServingPlan& plan) {
    return plan.replica.room(false) >= plan.replica.batchCap();
}

void warnAboutServing(Result& result, const Case& job, const ServingPlan& plan) {
    const Request& request = plan.replica.request();
    const Model& model = *job.model;
    if (model.maxContext && request.prompt + request.output > static_cast<double>(*model.maxContext)) {
        result.warnings.push_back(Message::tr("The request is longer than the %1 tokens that the model was made for.")
                                      .with(*model.maxContext));
    }
    if (request.images > 0 && !model.visionEncoder) {
        const auto assumed = visionEncoderOf(model);
        result.warnings.push_back(Message::tr("The model has no vision encoder of its own; %1 at %2 pixels is assumed.")
                                      .with(assumed->name, assumed->inputSize));
    }
    if (result.serving->waiting >= 1 && job.inputs.workload.load != Load::Poisson) {
        const Amount waiting(result.serving->waiting, Unit::Count);
        result.warnings.push_back(
            isCapped(plan) ? sentences({batchCapWarning(job), Message::tr("Requests that wait: %1.").with(waiting)})
                           : Message::tr("The KV cache holds %1 requests at a time; %2 more wait.")
                                 .with(Amount(result.serving->running, Unit::Count), waiting));
    }
    if (plan.replica.raisesMemoryLimit()) {
        result.warnings.push_back(sentences({memoryLimitOf(*job.device, *job.runtime),
                                             Message::tr("The model loads only once that limit is raised.")}));
    }
    if (result.memory->offloaded > Bytes()) {
        result.warnings.push_back(
            sentences({describeOffload(plan.replica.offload(), static_cast<double>(plan.layout.devices())),
                       Message::tr("Prices do not include a larger or faster host.")}));
    }
    if (const auto named = job.inputs.setup.hostLayers; named > 0 && result.inputs.setup.hostLayers > named) {
        result.warnings.push_back(
            Message::tr("With only %1 layers in the host, the rest would not fit on the device.").with(*named));
    }
}

Scheduled reportServing(Result&& result, const Case& job, const ServingPlan& plan) {
    Setup& setup = result.inputs.setup;
    setup.devices = plan.layout.devices();
    setup.tp = plan.layout.tp;
    setup.pp = plan.layout.pp;
    setup.ep = plan.layout.ep;
    if (const Offload& offload = plan.replica.offload(); offload.share > 0) {
        setup.hostLayers = std::llround(offload.layers);
    }
    if (const auto load = job.inputs.workload.load; load == Load::Static || load == Load::Closed) {
        result.inputs.workload.concurrency = std::llround(plan.inFlight);
    }
    std::ranges::move(layoutObjections(job, plan.layout), std::back_inserter(result.warnings));
    if (plan.capacity) {
        result.refusal = {RefusalCode::Overloaded,
                          Message::tr("Overloaded: %1 requests arrive each second, and at most %2 can be served.")
                              .with(*job.inputs.workload.arrivalRate, plan.capacity->value)};
        if (isCapped(plan)) {
            result.refusal->reason = sentences({result.refusal->reason, batchCapWarning(job)});
        }
        return {std::move(result)};
    }
    result.memory = plan.replica.memoryWith(plan.service ? plan.service->running : 1);
    if (!plan.service) {
        result.refusal = doesNotFit(*result.memory);
        const bool isLimited = job.device->memory.defaultShare < job.runtime->usableMemory;
        result.refusal->reason =
            sentences({result.refusal->reason, isLimited ? memoryLimitOf(*job.device, *job.runtime) : Message(),
                       clusterObjection(*job.device, plan.layout.devices()).value_or(Message())});
        return {std::move(result)};
    }
    result.serving = std::make_shared<ServingDetail>(detailOf(plan));
    reportMetrics(result, plan);
    reportPhases(result, plan, job.logsOperators);
    warnAboutServing(result, job, plan);
    return {std::move(result), deviceTally(plan)};
}

/// Why the device or the runtime rules the job out in each of these layouts, if either does.
std::optional<Message> servingObjection(const Case& job, const std::vector<ServingLayout>& layouts) {
    const Device& device = *job.device;
    if (!device.generates) {
        return Message::tr("%1 runs networks of a fixed shape; its software cannot run a language model.")
            .with(device.shortName);
    }
    if (auto objection = impossibleLayout(job)) {
        return objection;
    }
    auto tooMany = clusterObjection(device, std::ranges::min(layouts, {}, &ServingLayout::sharing).sharing());
    return tooMany ? std::move(tooMany) : batchCapObjection(job);
}

} // namespace

Expected<Scheduled> scheduleServing(const Case& given) {
    Case job = given;
    fillServingDefaults(job.inputs);
    if (const Request request = requestOf(job.inputs.workload, *job.model); request.prompt + request.output == 0) {
        return fail(Message::tr("output_tokens: must be above 0 when there is no input"));
    }
    job.inputs.setup.maxBatch = batchCapOf(job);
    auto layouts = servingLayouts(job);
    if (!layouts) {
        return fail(layouts.error());
    }
    const Device& device = *job.device;
    const std::optional<Engine> fabric =
        job.runtime->ownDatapath && device.fabric ? std::optional(wholeFabric(device)) : std::nullopt;
    const Engine& engine = fabric ? *fabric : device.engine;

    Result result{.inputs = job.inputs};
    if (auto objection = servingObjection(job, *layouts)) {
        result.refusal = {RefusalCode::Unsupported, std::move(*objection)};
        return Scheduled{std::move(result)};
    }
    // More devices than can work together may still run copies side by side.
    std::erase_if(*layouts,
                  [&](const ServingLayout& layout) { return clusterObjection(device, layout.sharing()).has_value(); });
    const auto precision = choosePrecision(result.inputs.setup, job.inputs.workload.kind, *job.model, device, engine,
                                           *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return Scheduled{std::move(result)};
    }
    result.inputs.setup.kvCache = precision->cache;
    const Machine machine(engine, memoryLevelsOf(device), *precision, job.profile,
                          {.clock = job.clock, .fuses = job.runtime->fuses});
    if (device.fallback) {
        result.fallbackOperators = namesOfKinds(*job.graph, kindsLackedBy(engine.toolchain));
    }
    result.roofs = {machine.mainRoof()};

    return reportServing(std::move(result), job, bestServingPlan(job, machine, *layouts));
}

} // namespace rafter
