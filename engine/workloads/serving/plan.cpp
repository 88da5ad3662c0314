#include "workloads/serving/plan.h"

#include "workloads/serving/defaults.h"
#include "workloads/serving/limits.h"
#include "workloads/serving/pools/pools.h"
#include "workloads/serving/reuse.h"
#include "workloads/serving/traffic/demand.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Those that the user names; else as many as the load suggests and the runtime takes at once.
double requestsInFlight(const ServingPlan& plan) {
    constexpr double kUsualRequestsPerDevice = 32;
    const Workload& workload = plan.replica.job().inputs.workload;
    const auto replicas = static_cast<double>(plan.layout.replicas);
    if (workload.load == Load::Offline) {
        return replicas * plan.replica.room(false) + (plan.prefill ? promptsUnderWay(*plan.prefill) : 0);
    }
    if (workload.concurrency || workload.kind == WorkloadKind::OnDevice) {
        return static_cast<double>(workload.concurrency.value_or(1));
    }
    return std::min(kUsualRequestsPerDevice * static_cast<double>(plan.layout.devices()),
                    replicas * plan.replica.batchCap());
}

double busyReplicas(const ServingPlan& plan, double inFlight) {
    const auto replicas = static_cast<double>(plan.layout.replicas);
    return plan.replica.job().inputs.workload.load == Load::Poisson ? replicas : std::min(replicas, inFlight);
}

void serveOnce(ServingPlan& plan, PerSecond arrivals) {
    const Load load = *plan.replica.job().inputs.workload.load;
    const auto replicas = static_cast<double>(plan.layout.replicas);
    plan.service.reset();
    plan.capacity.reset();
    plan.inFlight = requestsInFlight(plan);
    plan.busyReplicas = busyReplicas(plan, plan.inFlight);
    if (load == Load::Poisson) {
        const auto served =
            plan.prefill ? servePoolsPoisson(plan, arrivals) : servePoisson(plan.replica, arrivals / replicas);
        if (served) {
            plan.service = *served;
        } else {
            plan.capacity = replicas * served.error();
        }
        return;
    }
    const double each = plan.inFlight / plan.busyReplicas;
    plan.service = plan.prefill           ? servePoolsClosed(plan)
                   : load == Load::Static ? serveStatic(plan.replica, each)
                                          : serveClosed(plan.replica, each);
}

/// Routing spreads the prefixes over all the copies of the plan that the demand takes.
CacheLoad cacheLoadOf(const ServingPlan& plan) {
    const Workload& workload = plan.replica.job().inputs.workload;
    const auto replicas = static_cast<double>(plan.prefill ? plan.prefill->layout.replicas : plan.layout.replicas);
    const double copies = std::max(requestsAtPeak(workload).value_or(PerSecond()) / plan.requests(), 1.0);
    const double running = plan.prefill   ? plan.prefill->service.running
                           : plan.service ? plan.service->running
                                          : plan.replica.room(false);
    return {replicas * copies, plan.requests() / replicas, running};
}

/// True if a prefix cache is yet to be settled, which takes from what it finds.
bool serveWithWarmCache(ServingPlan& plan, PerSecond arrivals) {
    if (plan.overfullReplica() != nullptr) {
        return false;
    }
    Replica& prompts = plan.prefill ? plan.prefill->replica : plan.replica;
    const bool reuses = repeatsPrefixes(prompts.job().inputs.workload) && prompts.role() != PoolRole::Decode &&
                        prompts.request().prompt > 1;
    if (reuses) {
        const auto replicas = static_cast<double>(plan.prefill ? plan.prefill->layout.replicas : plan.layout.replicas);
        const PerSecond peak = requestsAtPeak(prompts.job().inputs.workload).value_or(arrivals);
        const double copies = arrivals > PerSecond() ? std::max(peak / arrivals, 1.0) : 1;
        prompts.setRequest(withReuse(prompts, {replicas * copies, arrivals / replicas}));
    }
    serveOnce(plan, arrivals);
    return reuses;
}

/// What the cache finds sets the speed, and the speed how long the cache keeps things. A few rounds settle both.
void settleCache(ServingPlan& plan, PerSecond arrivals) {
    Replica& prompts = plan.prefill ? plan.prefill->replica : plan.replica;
    constexpr int kMostRounds = 5;
    for (int round = 0; round < kMostRounds; ++round) {
        const Request before = prompts.request();
        const Request next = withReuse(prompts, cacheLoadOf(plan));
        if (std::abs(next.fresh() / before.fresh() - 1) < 0.005 &&
            std::abs(next.prefixes / before.prefixes - 1) < 0.02) {
            break;
        }
        prompts.setRequest(next);
        serveOnce(plan, arrivals);
    }
}

/// By what a lone request takes at best: with all that could be cached of its prompt.
bool cannotBeat(Replica replica, const ServingPlan& best, bool bestKeepsTargets) {
    const Workload& workload = replica.job().inputs.workload;
    if (!best.service || best.replica.raisesMemoryLimit()) {
        return false;
    }
    if (Request request = replica.request(); repeatsPrefixes(workload)) {
        request.cached = std::max(request.cached, request.prompt - 1);
        replica.setRequest(request);
    }
    const bool missesToo = !bestKeepsTargets && workload.targets.maxTpot &&
                           replica.step(1, 0).time / replica.tokensPerStep() > *workload.targets.maxTpot;
    return (bestKeepsTargets || missesToo) && loneLatency(replica) > best.service->latency;
}

/// By what its users would finish if they only decoded.
bool cannotServeMore(const ServingPlan& plan, const ServingPlan& best, bool bestKeepsTargets) {
    const Replica& replica = plan.replica;
    const Workload& workload = replica.job().inputs.workload;
    if (!best.service || best.replica.raisesMemoryLimit() || stepsOf(replica) <= 0 || repeatsPrefixes(workload) ||
        plan.overfullReplica() != nullptr) {
        return false;
    }
    const double users = requestsInFlight(plan);
    const double busy = busyReplicas(plan, users);
    const double running = std::min(users / busy, replica.room(false));
    const Seconds step = replica.step(running, 0).time;
    const bool isSlower = busy * running / (stepsOf(replica) * step) < best.requests();
    const bool misses = step / replica.tokensPerStep() > workload.targets.maxTpot.value_or(kYear);
    return bestKeepsTargets ? isSlower || misses : isSlower && misses;
}

bool keepsTargets(const Service& service, const Workload& workload) {
    const Targets& targets = workload.targets;
    const auto startsWithin = [&](Seconds limit) {
        return service.firstToken ? service.firstToken->keeps(ttftStatisticOf(workload), limit) : service.ttft <= limit;
    };
    return (!targets.maxTtft || startsWithin(*targets.maxTtft)) &&
           tpotsOf(service).at(tpotStatisticOf(workload)) <= targets.maxTpot.value_or(kYear) &&
           service.latency <= targets.maxLatency.value_or(kYear);
}

} // namespace

const Replica* ServingPlan::overfullReplica() const {
    for (const Replica* each : {&replica, &promptReplica()}) {
        if (const MemoryUse need = each->smallestNeed(); need.total() > need.capacity) {
            return each;
        }
    }
    return nullptr;
}

Distribution ttftsOf(const Service& service) {
    return service.firstToken ? service.firstToken->distribution() : alike(service.ttft);
}

Distribution tpotsOf(const Service& service) {
    return service.tpots.value_or(alike(service.tpot));
}

void applyLoad(ServingPlan& plan, PerSecond arrivals) {
    if (serveWithWarmCache(plan, arrivals)) {
        settleCache(plan, arrivals);
    }
}

void applyLoad(ServingPlan& plan) {
    applyLoad(plan, PerSecond(plan.replica.job().inputs.workload.arrivalRate.value_or(0)));
}

std::tuple<int, double, double> rankOf(const ServingPlan& plan) {
    const Workload& workload = plan.replica.job().inputs.workload;
    if (!plan.service) {
        return {0, plan.requests().value, -plan.replica.smallestNeed().total().value};
    }
    return {(plan.replica.raisesMemoryLimit() ? 1 : 3) + (keepsTargets(*plan.service, workload) ? 1 : 0),
            workload.load == Load::Poisson ? 0.0 : plan.requests().value, -plan.service->latency.value};
}

Request requestFor(const Case& job, PoolRole role) {
    Request request = requestOf(job.inputs.workload, *job.model);
    if (role == PoolRole::Prefill) {
        request.output = std::min(request.output, 1.0);
    } else if (role == PoolRole::Decode) {
        request.cached = request.prompt;
        request.images = 0;
    }
    return request;
}

ServingPlan bestServingPlan(const ServingHardware& hardware, const std::vector<ServingLayout>& layouts, PoolRole role) {
    const Case& job = hardware.job;
    const Workload& workload = job.inputs.workload;
    const Request request = requestFor(job, role);
    std::optional<ServingPlan> best;
    constexpr int kBestClass = 4;
    std::tuple<int, double, double> bestRank;
    const bool ranksLatency =
        workload.load == Load::Poisson || (workload.load == Load::Closed && workload.concurrency == 1);
    for (const ServingLayout& layout : layouts) {
        // With tp named, the other devices are copies unless the model needs them for its experts or as stages.
        const bool runs = best && best->requests() > PerSecond() && !best->replica.raisesMemoryLimit();
        if (runs && job.inputs.setup.tp && (best->layout.ep == layouts.front().ep || layout.pp > best->layout.pp)) {
            break;
        }
        ServingPlan plan{layout, Replica(job, hardware.machine, layout, request, role)};
        // A layout that cannot beat the best is spared the rest of its work.
        const bool keeps = std::get<0>(bestRank) == kBestClass;
        if (best && (ranksLatency ? cannotBeat(plan.replica, *best, keeps)
                                  : workload.load == Load::Closed && cannotServeMore(plan, *best, keeps))) {
            continue;
        }
        const PerSecond arrivals(workload.arrivalRate.value_or(0));
        if (serveWithWarmCache(plan, arrivals)) {
            if (best && rankOf(plan) <= bestRank) {
                continue;
            }
            settleCache(plan, arrivals);
        }
        if (layouts.size() == 1) {
            return plan;
        }
        if (const auto rank = rankOf(plan); !best || rank > bestRank) {
            best.emplace(std::move(plan));
            bestRank = rank;
        }
    }
    return std::move(*best);
}

} // namespace rafter
