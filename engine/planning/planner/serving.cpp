#include "estimate/case.h"
#include "estimate/input_effect.h"
#include "planning/plan.h"
#include "planning/planner/planner.h"
#include "workloads/inputs/shared_inputs.h"
#include "workloads/serving/defaults.h"
#include "workloads/serving/traffic/demand.h"

#include <algorithm>

// What the planner chooses for a served model beyond count, load and runtime: pools, speculation and a host cache.
namespace rafter {
namespace {

/// Assumed: half of the 2 TB that a server of eight usually has.
constexpr Bytes kPlannedHostCache = 128 * kGigabyte;
constexpr Count kFirstDraftTokens = 2;

/// Operators hand caches over on RDMA or on the chips' own links, and not on a server's usual network card.
bool hasFabric(const Device& device) {
    constexpr BytesPerSecond kSlowestFabric = 25 * kGigabytePerSecond;
    return device.platform == Platform::Datacenter &&
           (device.links.scaleOut >= kSlowestFabric || device.links.scaleUpDomain > device.links.devicesPerNode);
}

} // namespace

bool Planner::mayChoose(const char* key, const Scenario& scenario) const {
    const Field& field = *findField(key);
    return !field.isSet(scenario) && hasEffect(field, {scenario, m_model, &m_device});
}

/// It starts with every aid that leaves the answers unchanged, since the targets may be out of reach without, and then
/// drops those that gain nothing.
Offer Planner::withBestService(const Scenario& base) {
    const Runtime& runtime = *runtimeOf(base, m_kind, m_model, m_device).value_or(&m_kind.runtimes().back());
    const bool drafts = m_model.hasDraftLayer && mayChoose("speculation", base) && !base.setup.draftTokens &&
                        std::ranges::any_of(runtime.draftLayerFor, [&](const std::string& family) {
                            return isInFamily(m_device.family, family);
                        });
    const bool caches =
        runtime.cachesOnHost && m_device.platform == Platform::Datacenter && mayChoose("host_cache_gb", base);
    Scenario aided = base;
    if (drafts) {
        aided.setup.speculation = Speculation::Mtp;
        aided.setup.draftTokens = kFirstDraftTokens;
    }
    aided.setup.hostCache = caches ? kPlannedHostCache : base.setup.hostCache;
    Offer best = withBestPools(aided);
    if (!best.cost) {
        return drafts ? withBestPools(base) : best;
    }
    if (best.isFarTooSlow()) {
        return best;
    }
    const auto tryChanged = [&](bool isPlainer, const auto& change) {
        Scenario changed = aided;
        change(changed.setup);
        if (Offer other = offerLike(changed, best);
            isPlainer ? !best.beats(other) && !best.hasMoreHeadroomThan(other) : other.beats(best)) {
            best = std::move(other);
            aided = std::move(changed);
        }
    };
    if (caches) {
        tryChanged(true, [](Setup& setup) { setup.hostCache.reset(); });
    }
    if (drafts) {
        tryChanged(false, [](Setup& setup) { setup.draftTokens = kFirstDraftTokens + 1; });
        // Each further token gains less than the last, so where more gain, fewer cannot.
        if (aided.setup.draftTokens == kFirstDraftTokens) {
            tryChanged(false, [](Setup& setup) { setup.draftTokens = kFirstDraftTokens - 1; });
        }
        tryChanged(true, [](Setup& setup) {
            setup.speculation.reset();
            setup.draftTokens.reset();
        });
    }
    return best;
}

Offer Planner::offerLike(Scenario scenario, const Offer& model) {
    const Setup& found = model.scenario.setup;
    scenario.setup.runtime = found.runtime;
    scenario.setup.weights = found.weights;
    scenario.setup.kvCache = found.kvCache;
    scenario.setup.pools = found.pools;
    return model.result->serving->isSeparate() ? inPools(std::move(scenario))
                                               : offerOn(std::move(scenario), found.devices);
}

Offer Planner::withBestPools(const Scenario& base) {
    Offer shared = withBestRuntime(base);
    const Setup& pinned = base.setup;
    const bool isSized = pinned.devices ? static_cast<double>(*pinned.devices) > 2 * m_device.links.devicesPerNode
                                        : statesDemand(base.workload);
    // Two pools take at least two copies of the model, so a fleet of few cannot gain by them.
    const bool isSmall = shared.standing == Standing::Serves && shared.cost->fleet.devices < 4;
    if (!mayChoose("pools", base) || separatesPools(pinned) || pinned.tp || pinned.pp || pinned.ep || !isSized ||
        isSmall || m_openLoad == nullptr || m_need.objective == Objective::Speed || !hasFabric(m_device) ||
        !shared.result || shared.isHopeless() || shared.isFarTooSlow()) {
        return shared;
    }
    Scenario separate = base;
    separate.setup.pools = Pools::Separate;
    Offer pooled = withBestRuntime(separate);
    return pooled.cost && pooled.beats(shared) ? pooled : shared;
}

/// An estimate chooses the pools and matches their rates. They are then kept while the load is raised.
Offer Planner::inPools(Scenario scenario) {
    // Under a pinned load, the pools are matched to that load, and copied as often as the demand takes.
    Scenario sizing = scenario;
    if (m_openLoad == nullptr) {
        sizing.workload.targets.demand.reset();
        sizing.workload.targets.users.reset();
    }
    const Attempt matched = probe(sizing);
    const Expected<Result>& first = matched.result;
    if (!first || (first->refusal && first->refusal->code != RefusalCode::Overloaded) ||
        lonePoolOf(scenario.setup) != PoolRole::Both) {
        return judge(m_openLoad == nullptr ? probe(std::move(scenario)) : matched, m_need, m_device);
    }
    const Setup asked = scenario.setup;
    scenario.setup.pools = Pools::Separate;
    copyPools(scenario.setup, first->inputs.setup);
    Offer offer = offerFor(scenario, m_probe);
    const bool isCountPinned =
        asked.devices || asked.prefillDevices || asked.decodeDevices || asked.prefillWorkers || asked.decodeWorkers;
    // The card shows the pools that are bought. Larger pools queue differently, so that may take a few rounds.
    constexpr int kMostRounds = 3;
    for (int round = 0; round < kMostRounds && offer.standing <= Standing::Objected && m_openLoad != nullptr &&
                        !isCountPinned && offer.cost->fleet.devices != static_cast<double>(*scenario.setup.devices) &&
                        offer.cost->fleet.devices <= kLargestCluster;
         ++round) {
        copyPools(scenario.setup, wholeFleetOf({offer.scenario, offer.result, offer.cost}).setup);
        Offer whole = offerFor(scenario, m_probe);
        if (offer.beats(whole)) {
            break;
        }
        offer = std::move(whole);
    }
    return offer;
}

} // namespace rafter
