#include "workloads/serving/defaults.h"
#include "workloads/serving/limits.h"
#include "workloads/serving/pools/pools.h"
#include "workloads/serving/reuse.h"
#include "workloads/serving/traffic/demand.h"
#include "workloads/serving/traffic/trace.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// A larger worker takes more with it when one device fails, so it must save this much.
constexpr double kWorthALargerWorker = 0.95;

/// A worker's layout, with the requests that it finishes within the targets.
struct WorkerRate {
    ServingLayout layout;
    PerSecond rate;
    double miss = 0;     ///< How many times it misses them even when idle; 0 if it does not.
    double forUsers = 0; ///< So many such workers hold the users of a closed loop that has no demand to size it.
};

/// The largest load from 0 to `most`, to within 1%, that is carried.
template <typename Carries>
double heaviestWithin(double most, const Carries& carries) {
    if (carries(most)) {
        return most;
    }
    double good = most / 1024;
    double bad = most;
    while (bad > 1.01 * good) {
        const double middle = std::sqrt(good * bad);
        (carries(middle) ? good : bad) = middle;
    }
    return good;
}

/// Of the time for a first token, what is left to the prefill, and to the wait for room in the decode pool.
constexpr double kPrefillShareOfWait = 0.92;
constexpr double kRoomShareOfWait = 0.04;

WorkerRate decodeRateOf(const Replica& replica, const ServingLayout& layout) {
    const Workload& workload = replica.job().inputs.workload;
    const Targets& targets = workload.targets;
    const Seconds ofLatency = 0.8 * targets.maxLatency.value_or(kYear) / replica.request().decoded();
    const Seconds limit = std::min(targets.maxTpot.value_or(targets.maxLatency ? kYear : kReadingPace), ofLatency);
    const bool arrives = workload.load == Load::Poisson;
    const auto carries = [&](double batch) {
        if (!arrives) {
            return replica.step(std::max(batch, 1.0), 0).time / replica.tokensPerStep() <= limit;
        }
        const Service service = serveArrivalsAtBatch(replica, batch);
        const FirstToken forRoom{.forRoom = service.firstToken->forRoom};
        const Seconds mayWait = kRoomShareOfWait * targets.maxTtft.value_or(Seconds(10));
        return tpotsOf(service).at(tpotStatisticOf(workload)) <= limit && service.busy <= kMostLoadOfArrivals &&
               forRoom.keeps(ttftStatisticOf(workload), mayWait);
    };
    const double alone = replica.step(1, 0).time / replica.tokensPerStep() / limit;
    const double batch = alone > 1 ? 1 : heaviestWithin(replica.room(false), carries);
    const bool isSizedByUsers = workload.concurrency && !requestsAtPeak(workload) && layout.replicas == 0 &&
                                !replica.job().inputs.setup.devices;
    const double users = isSizedByUsers ? static_cast<double>(*workload.concurrency) : 0;
    const double workers = std::ceil(users / std::max(batch, 1.0));
    const double held = isSizedByUsers ? users / workers : batch;
    const double seen = arrives ? std::min(held + 1, replica.room(false)) : std::max(held, 1.0);
    return {layout, held / (stepsOf(replica) * replica.step(seen, 0).time), alone > 1 ? alone : 0, workers};
}

WorkerRate prefillRateOf(Replica& replica, const ServingLayout& layout, const Replica& decode) {
    // Beyond it, a small error in the speed would be a large one in the wait.
    constexpr double kMostLoad = 0.9;
    const Workload& workload = replica.job().inputs.workload;
    const Targets& targets = workload.targets;
    const Seconds transfer = transferTime(replica, decode, std::numeric_limits<Count>::max());
    const Seconds limit = kPrefillShareOfWait * targets.maxTtft.value_or(0.2 * targets.maxLatency.value_or(kYear));
    const Statistic statistic = ttftStatisticOf(workload);
    WorkerRate found{layout};
    const int rounds = repeatsPrefixes(workload) ? 3 : 1;
    for (int round = 0; round < rounds; ++round) {
        if (rounds > 1) {
            const PerSecond each = round > 0 ? found.rate : PromptQueue(replica, transfer).capacity();
            const double workers = layout.replicas > 0 ? static_cast<double>(layout.replicas)
                                                       : std::max(requestsAtPeak(workload).value_or(each) / each, 1.0);
            replica.setRequest(withReuse(replica, {workers, each, replica.attentionCopies()}));
        }
        const PromptQueue queue(replica, transfer);
        const auto firstTokenAt = [&](double load) { return queue.under(load * queue.capacity()).firstToken; };
        const auto carries = [&](double load) { return firstTokenAt(load).keeps(statistic, limit - transfer); };
        const double idle = (transfer + firstTokenAt(1e-3).at(statistic)) / limit;
        found.miss = idle > 1 ? idle : 0;
        found.rate = queue.capacity() * (idle > 1 ? 0.5 : heaviestWithin(kMostLoad, carries));
    }
    return found;
}

bool fitsAlone(const Replica& replica) {
    const MemoryUse need = replica.smallestNeed();
    return need.total() <= need.capacity && !replica.raisesMemoryLimit();
}

double perDevice(const WorkerRate& worker) {
    return worker.rate.value / static_cast<double>(worker.layout.sharing());
}

/// Goes up in size until one worker carries the whole demand, or two sizes in a row have gained nothing.
/// Where none fits, it is the largest with no rate.
template <typename RateOf>
std::vector<WorkerRate> workerRates(const ServingHardware& hardware, PoolRole role, const RateOf& rateOf) {
    const std::vector<ServingLayout> layouts = workerLayouts(hardware.job, role);
    const Setup& setup = hardware.job.inputs.setup;
    if (layouts.size() == 1 && setup.prefillDevices && setup.decodeDevices) {
        return {{layouts.front()}};
    }
    const PerSecond demand = requestsAtPeak(hardware.job.inputs.workload).value_or(PerSecond(HUGE_VAL));
    const Request request = requestFor(hardware.job, role);
    std::vector<WorkerRate> rates;
    std::pair best{-HUGE_VAL, 0.0};
    Count lastToTry = std::numeric_limits<Count>::max();
    Count mostStages = std::numeric_limits<Count>::max();
    for (const ServingLayout& layout : layouts) {
        if (layout.sharing() > lastToTry) {
            break;
        }
        if (layout.pp > mostStages) {
            continue;
        }
        if (Replica replica(hardware.job, hardware.machine, layout, request, role); fitsAlone(replica)) {
            const WorkerRate& found = rates.emplace_back(rateOf(replica, layout));
            // Where a worker on fast links will do, operators copy it rather than draw it out into a pipeline.
            if (found.miss == 0 && hardware.job.device->links.scaleUpDomain > 1) {
                mostStages = layout.pp;
            }
            if (const std::pair merit{-found.miss, perDevice(found)}; merit > best) {
                best = merit;
                lastToTry =
                    layout.sharing() * (found.miss == 0 && (found.rate >= demand || found.forUsers == 1) ? 1 : 4);
            }
        }
    }
    return rates.empty() ? std::vector<WorkerRate>{{layouts.back()}} : rates;
}

/// Those that keep the targets, or else the one that comes nearest.
std::vector<WorkerRate> withinTargets(std::vector<WorkerRate> rates) {
    const WorkerRate nearest = std::ranges::min(rates, {}, &WorkerRate::miss);
    std::erase_if(rates, [](const WorkerRate& each) { return each.miss > 0; });
    return rates.empty() ? std::vector{nearest} : rates;
}

/// With as many workers as that rate takes, unless their number is named.
WorkerRate fewestFor(const std::vector<WorkerRate>& rates, std::optional<PerSecond> rate) {
    std::optional<WorkerRate> best;
    double least = HUGE_VAL;
    for (WorkerRate each : rates) {
        const bool isOpen = each.layout.replicas == 0;
        if (isOpen) {
            each.layout.replicas = rate && each.rate > PerSecond()
                                       ? std::llround(std::clamp(std::ceil(*rate / each.rate), 1.0, 1e6))
                                       : std::llround(std::max(each.forUsers, 1.0));
        }
        const double devices =
            isOpen && (rate || each.forUsers > 0) ? static_cast<double>(each.layout.devices()) : 1 / perDevice(each);
        const bool isQuicker =
            best && devices <= least && each.layout.sharing() == best->layout.sharing() && each.rate > best->rate;
        if (!best || devices < kWorthALargerWorker * least || isQuicker) {
            best = each;
            least = devices;
        }
    }
    return *best;
}

PerSecond totalOf(const WorkerRate& pool) {
    return static_cast<double>(pool.layout.replicas) * pool.rate;
}

using PoolPair = std::pair<ServingLayout, ServingLayout>;

/// Shares so many devices out, so that the slower pool is as fast as can be.
std::optional<PoolPair> bestSplit(const std::vector<WorkerRate>& prefills, const std::vector<WorkerRate>& decodes,
                                  Count devices) {
    std::optional<PoolPair> best;
    PerSecond most(-1);
    for (const WorkerRate& decode : decodes) {
        for (const WorkerRate& prefill : prefills) {
            WorkerRate first = prefill;
            WorkerRate second = decode;
            for (second.layout.replicas = 1; second.layout.devices() < devices; ++second.layout.replicas) {
                first.layout.replicas = (devices - second.layout.devices()) / first.layout.sharing();
                const auto agrees = [](const WorkerRate& tried, const WorkerRate& named) {
                    return named.layout.replicas == 0 || tried.layout.replicas == named.layout.replicas;
                };
                const PerSecond rate = std::min(totalOf(first), totalOf(second));
                if (first.layout.devices() + second.layout.devices() == devices && agrees(first, prefill) &&
                    agrees(second, decode) && rate > most) {
                    best = {first.layout, second.layout};
                    most = rate;
                }
            }
        }
    }
    return best;
}

std::optional<PoolPair> matchedPools(const Case& job, const std::vector<WorkerRate>& prefills,
                                     const std::vector<WorkerRate>& decodes) {
    const Setup& setup = job.inputs.setup;
    if (setup.devices && !setup.prefillDevices && !setup.decodeDevices) {
        const auto split = bestSplit(withinTargets(prefills), withinTargets(decodes), *setup.devices);
        return split ? split : bestSplit(prefills, decodes, *setup.devices);
    }
    const Workload& workload = job.inputs.workload;
    std::optional<PerSecond> demand = requestsAtPeak(workload);
    if (job.trace) {
        const TraceSummary& summary = job.trace->summary;
        demand = PerSecond(*workload.arrivalRate) *
                 (burstRateOf(summary, workload.targets.maxTtft.value_or(Seconds(10)) / 2) / summary.meanRate);
    } else if (!demand && workload.arrivalRate) {
        demand = PerSecond(*workload.arrivalRate);
    }
    const WorkerRate decode = fewestFor(withinTargets(decodes), demand);
    ServingLayout prefill = fewestFor(withinTargets(prefills), demand.value_or(totalOf(decode))).layout;
    if (decode.forUsers > 0 && !setup.prefillDevices && !setup.prefillWorkers) {
        prefill.replicas = std::min(prefill.replicas, *workload.concurrency);
    }
    return PoolPair{prefill, decode.layout};
}

} // namespace

Expected<ServingPlan> planPools(const ServingHardware& prefill, const ServingHardware& decode) {
    const auto replicaOn = [](const ServingHardware& hardware, const ServingLayout& layout, PoolRole role) {
        return Replica(hardware.job, hardware.machine, layout, requestFor(hardware.job, role), role);
    };
    const std::vector<WorkerRate> decodes = workerRates(decode, PoolRole::Decode, decodeRateOf);
    const Replica receiver = replicaOn(decode, std::ranges::max(decodes, {}, perDevice).layout, PoolRole::Decode);
    const std::vector<WorkerRate> prefills =
        workerRates(prefill, PoolRole::Prefill, [&](Replica& replica, const ServingLayout& layout) {
            return prefillRateOf(replica, layout, receiver);
        });
    const auto pools = matchedPools(decode.job, prefills, decodes);
    if (!pools) {
        return fail(Message::tr("devices: %1 cannot be shared out into pools; their smallest workers have %2 and %3")
                        .with(*decode.job.inputs.setup.devices, prefills.front().layout.sharing(),
                              decodes.front().layout.sharing()));
    }
    ServingPlan plan{pools->second, replicaOn(decode, pools->second, PoolRole::Decode)};
    plan.prefill.emplace(PrefillPool{pools->first, replicaOn(prefill, pools->first, PoolRole::Prefill)});
    plan.prefill->transfer = transferTime(plan.prefill->replica, plan.replica, plan.devices());
    applyLoad(plan);
    return plan;
}

} // namespace rafter
