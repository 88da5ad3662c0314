#include "planning/planner/load.h"

#include "estimate/fields.h"
#include "workloads/serving/limits.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kRequestsPerDevice = 1024;
constexpr double kLargestBatch = 65536;
constexpr double kWorthTheWait = 1.03;
/// Requests a second that never meet each other.
constexpr double kRareArrivals = 1e-3;

bool countsLoad(const Field& load) {
    return load.type == FieldType::Whole;
}

/// A layout that keeps its tokens quick by making requests queue does not carry the load.
bool carries(const Attempt& attempt) {
    const auto& result = attempt.result;
    return result && meetsLatency(*result) &&
           (!result->serving || result->serving->waiting < 1 || result->inputs.workload.load == Load::Poisson);
}

/// The largest share of a latency target that a served model takes.
double strainOf(const Result& result) {
    const Targets& targets = result.inputs.workload.targets;
    const auto shareOf = [&](Metric metric, std::optional<Seconds> limit) {
        const auto found = result.metrics.find(metric);
        return limit && found != result.metrics.end() ? found->second.value * kMillisecond / *limit : 0;
    };
    // Users beyond what a prefill pool can take only lengthen its queue.
    const bool queues = result.inputs.workload.load == Load::Poisson ||
                        (result.inputs.workload.load == Load::Closed && result.serving->isSeparate());
    return std::max(
        {shareOf(limitedTpot(result.inputs.workload),
                 targets.maxTpot || targets.maxLatency ? targets.maxTpot : kReadingPace),
         targets.maxTpot ? result.serving->staggeredTpot / *targets.maxTpot : 0,
         shareOf(limitedTtft(result.inputs.workload), targets.maxTtft),
         queues ? result.serving->pools.front().busy / kMostLoadOfArrivals : 0,
         result.inputs.workload.load == Load::Poisson ? result.serving->pools.back().busy / kMostLoadOfArrivals : 0,
         targets.maxLatency ? result.serving->requestLatency / *targets.maxLatency : 0});
}

/// Keeps the last attempt that carried its load.
class LoadSearch {
public:
    LoadSearch(Attempt lightest, const Field& load, const Estimator& estimator)
        : m_best(std::move(lightest)), m_load(load), m_estimator(estimator) {}

    [[nodiscard]] const Result& best() const { return *m_best.result; }
    Attempt take() { return std::move(m_best); }

    bool tryLoad(double load, double leastGain = 0) {
        Scenario scenario = m_best.scenario;
        m_load.set(scenario, load);
        Attempt attempt = m_estimator(std::move(scenario));
        const double strain = attempt.result && attempt.result->serving ? strainOf(*attempt.result) : 0;
        if (!carries(attempt) || strain > 1 || attempt.result->throughput.value < leastGain * best().throughput.value) {
            m_failedStrain = strain;
            return false;
        }
        m_best = std::move(attempt);
        return true;
    }

    /// Between the best load and the last that failed. Latency grows with the load, and mostly in a line, so this first
    /// aims just beside where that line meets the target; then it halves the gap, on a logarithmic scale.
    void narrow(double good, double bad) {
        constexpr double kCloseEnough = 1.02;
        constexpr int kMostAims = 5;
        for (int step = 0; bad > kCloseEnough * good && (!countsLoad(m_load) || bad > good + 1); ++step) {
            double load = std::sqrt(good * bad);
            if (const double strain = strainOf(best()); step < kMostAims && strain < 1 && m_failedStrain > 1) {
                const double aim = std::lerp(good, bad, (1 - strain) / (m_failedStrain - strain));
                load = std::min(std::max(aim, 1.015 * good), bad / 1.015);
            }
            load = countsLoad(m_load) ? std::clamp(std::floor(load), good + 1, bad - 1) : load;
            (tryLoad(load) ? good : bad) = load;
        }
    }

private:
    Attempt m_best;
    const Field& m_load;
    const Estimator& m_estimator;
    double m_failedStrain = 0; ///< At most 1 where the load failed for another reason.
};

void raiseRequests(LoadSearch& search, const Scenario& scenario) {
    const auto devices = static_cast<double>(search.best().inputs.setup.devices.value());
    // A heavier load may get another layout with more room, so the room is asked for again.
    for (double carried = 1;;) {
        // One request ignores a named batch cap, so its room says nothing of that cap.
        const double room = scenario.setup.maxBatch && !search.best().serving->isSeparate()
                                ? devices * static_cast<double>(*scenario.setup.maxBatch)
                                : std::floor(search.best().serving->room);
        const double most = std::min(room, kRequestsPerDevice * devices);
        if (most <= carried) {
            // The layout that is quickest so far is full, but one that holds fewer copies of the weights may not be.
            const bool hasOthers = devices > 1 && !scenario.setup.tp && !search.best().serving->isSeparate();
            if (!hasOthers || 2 * carried > kRequestsPerDevice * devices ||
                !search.tryLoad(2 * carried, kWorthTheWait)) {
                return;
            }
            carried *= 2;
        } else if (search.tryLoad(most)) {
            carried = most;
        } else {
            search.narrow(carried, most);
            return;
        }
    }
}

/// A product has only its own demand to meet; a server takes all that a larger batch gains.
void raiseBatch(LoadSearch& search, const Workload& workload) {
    const auto isEnough = [&] {
        return workload.kind == WorkloadKind::OnDevice && !(workload.targets.demand > search.best().throughput.value);
    };
    double batch = 2;
    while (batch <= kLargestBatch && !isEnough() && search.tryLoad(batch, kWorthTheWait)) {
        batch *= 2;
    }
    // The latency target may lie between two doublings.
    double good = batch / 2;
    for (double more = good / 2; more >= std::max(batch / 8, 1.0) && batch <= kLargestBatch && !isEnough(); more /= 2) {
        good += search.tryLoad(good + more, kWorthTheWait) ? more : 0;
    }
}

/// From an attempt that is idle, and whose layout stays. `good` is about the rate that it will carry.
Attempt underMostArrivalsFrom(Attempt idle, double good, const Field& load, const Estimator& estimator) {
    if (!carries(idle)) {
        return idle;
    }
    LoadSearch search(std::move(idle), load, estimator);
    double bad = 0;
    for (; good > kRareArrivals && !search.tryLoad(good); good /= 2) {
        bad = good;
    }
    for (constexpr double kStride = 1.25; bad == 0;) {
        (search.tryLoad(kStride * good) ? good : bad) = kStride * good;
    }
    search.narrow(good, bad);
    return search.take();
}

/// An estimate of random arrivals is costly, so the closed loop first finds the layout. Copies of the attention make
/// prompts wait for each other, which shows only in the tail, so then a layout without them is tried too; and where
/// neither keeps the tail in time, that which is quickest when idle.
Attempt underMostArrivals(const Scenario& scenario, const Field& load, const Estimator& estimator) {
    Attempt idle = underLightestLoad(scenario, load, estimator);
    if (!carries(idle)) {
        return idle;
    }
    if (const ServingDetail& pools = *idle.result->serving; pools.isSeparate()) {
        const double capacity = kRareArrivals / std::max(pools.pools.front().busy, pools.pools.back().busy);
        return underMostArrivalsFrom(std::move(idle), kMostLoadOfArrivals * capacity, load, estimator);
    }
    Attempt best = idle;
    Scenario loop = scenario;
    loop.workload.load = Load::Closed;
    const auto tryLayoutOf = [&]() -> std::optional<Setup> {
        const Attempt closed = underHeaviestLoad(loop, *findField("concurrency"), estimator);
        if (!carries(closed)) {
            return std::nullopt;
        }
        Scenario alike = scenario;
        pinLayout(alike, *closed.result);
        const ServingDetail& steady = *closed.result->serving;
        Attempt other = underMostArrivalsFrom(underLightestLoad(std::move(alike), load, estimator),
                                              steady.running / steady.requestLatency.value, load, estimator);
        if (carries(other) && other.result->throughput.value > best.result->throughput.value) {
            best = std::move(other);
        }
        return closed.result->inputs.setup;
    };
    if (const auto layout = tryLayoutOf();
        layout && layout->ep > layout->tp && !scenario.setup.ep && scenario.workload.targets.maxTtft) {
        loop.setup.ep = 1;
        tryLayoutOf();
    }
    if (best.scenario == idle.scenario) {
        pinLayout(loop, *idle.result);
        tryLayoutOf();
    }
    return best;
}

} // namespace

void pinLayout(Scenario& scenario, const Result& result) {
    scenario.setup.tp = result.inputs.setup.tp;
    scenario.setup.pp = result.inputs.setup.pp;
    scenario.setup.ep = result.inputs.setup.ep;
}

Attempt underLightestLoad(Scenario scenario, const Field& load, const Estimator& estimator) {
    load.set(scenario, countsLoad(load) ? 1 : kRareArrivals);
    return estimator(std::move(scenario));
}

Attempt underHeaviestLoad(const Scenario& scenario, const Field& load, const Estimator& estimator) {
    if (!countsLoad(load)) {
        return underMostArrivals(scenario, load, estimator);
    }
    Attempt lightest = underLightestLoad(scenario, load, estimator);
    if (!carries(lightest)) {
        return lightest;
    }
    LoadSearch search(std::move(lightest), load, estimator);
    if (!search.best().serving) {
        raiseBatch(search, scenario.workload);
    } else if (scenario.workload.kind != WorkloadKind::OnDevice) {
        raiseRequests(search, scenario);
    }
    return search.take();
}

} // namespace rafter
