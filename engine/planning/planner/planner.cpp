#include "planning/planner/planner.h"

#include "cost/fleet.h"
#include "estimate/case.h"
#include "estimate/input_effect.h"
#include "hardware/profiles.h"
#include "planning/plan.h"
#include "planning/planner/load.h"
#include "workloads/layout_rules.h"
#include "workloads/serving/defaults.h"
#include "workloads/serving/kind.h"
#include "workloads/serving/serving_detail.h"
#include "workloads/training/training_detail.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace rafter {
namespace {

constexpr Count kLargestReplica = 1024;
/// Beyond it, a replica that is no power of two saves too little.
constexpr Count kLargestOddReplica = 16;

bool hasFastLinkFor(const Device& device, Count devices) {
    return device.links.topology != Topology::None && static_cast<double>(devices) <= device.links.scaleUpDomain;
}

/// How many times more speed an offer that fits needs, for its demand or its deadline.
double shortfallOf(const Offer& offer) {
    const Cost& cost = *offer.cost;
    return cost.fleet.isTraining ? cost.period / timeAllowed(cost.targets)
                                 : cost.targets.demand.value_or(0) / offer.result->throughput.value;
}

/// Whether a target that was missed so many times `before`, and is now on twice the devices, could be met at that pace.
bool mayArrive(double before, double now, Count devices) {
    const double doublingsLeft = std::log2(static_cast<double>(kLargestReplica) / static_cast<double>(devices));
    return now < 0.98 * before && now * std::pow(now / before, doublingsLeft) <= 1;
}

/// Whether one set-up, tried with other software, is worth planning afresh. The margin is small, so that an edit which
/// tips the choice does not make the card's figure jump.
bool isPromising(const Offer& other, const Offer& usual) {
    if (!other.cost || !usual.cost) {
        return other.cost.has_value();
    }
    const auto speed = [](const Result& result) {
        return result.serving ? 1 / result.serving->requestLatency.value : result.throughput.value;
    };
    const auto computeBits = [](const Offer& offer) { return nominalBits(offer.result->roofs.front().format); };
    return computeBits(other) >= computeBits(usual) &&
           speed(*other.result) > (usual.standing == Standing::Serves ? 1.03 : 1) * speed(*usual.result);
}

} // namespace

bool mayPropose(const Runtime& runtime, const Kind& kind, const Device& device, const Catalog& catalog) {
    return std::ranges::any_of(runtime.proposedFor,
                               [&](const std::string& family) { return isInFamily(device.family, family); }) &&
           wasMeasured(catalog.profiles(), {std::string(kind.id), runtime.profile, device.family});
}

void Planner::Leader::consider(const Offer& rival) {
    if (!offer || rival.beats(*offer)) {
        offer = rival;
    }
}

Planner::Planner(const Need& need, const Catalog& catalog, const Model& model, const Device& device)
    : m_need(need), m_catalog(catalog), m_model(model), m_device(device),
      m_kind(kindOf(need.scenario.workload, &model)) {}

Offer Planner::run(const Scenario& asked) {
    for (const Field& field : scenarioFields()) {
        if (field.planning == Planning::Load && !m_kind.trains && hasEffect(field, {asked, m_model, &m_device})) {
            m_openLoad = field.isSet(asked) ? nullptr : &field;
            m_loadIsShared = field.isSet(asked) && !m_need.mayCopy;
        }
    }
    m_mayPipeline = !m_kind.trains && !asked.setup.pp && hasEffect(*findField("pp"), {asked, m_model, &m_device});
    Leader leader;
    for (const Scenario& base :
         m_need.allowsLowerPrecision ? withLowerPrecisions(asked, m_catalog) : std::vector{asked}) {
        leader.consider(m_kind == servingKind() ? withBestService(base) : withBestRuntime(base));
    }
    return std::move(*leader.offer);
}

/// Other runtimes are tried in the formats of the usual one, so that the model's answers stay the same.
/// One that the user has timed is kept: the others would only seem faster for not having been tried.
Offer Planner::withBestRuntime(const Scenario& base) {
    const Offer usual = withBestCount(base);
    if (base.setup.runtime || !usual.result || assumed("plan_runtimes", m_need.assumptions) == 0) {
        return usual;
    }
    const Setup& used = usual.result->inputs.setup;
    const auto isTimed = [&](const Runtime& runtime) {
        return isTimedByUser(m_catalog.profiles(), {std::string(m_kind.id), runtime.profile, m_device.family});
    };
    const auto runtimes = m_kind.runtimes();
    if (std::ranges::any_of(runtimes, [&](const Runtime& each) { return each.id == used.runtime && isTimed(each); })) {
        return usual;
    }
    const bool isOutOfReach = m_kind == servingKind() && usual.isFarTooSlow();
    Leader leader{usual};
    for (const Runtime& runtime : runtimes) {
        if (runtime.id == used.runtime || !mayPropose(runtime, m_kind, m_device, m_catalog)) {
            continue;
        }
        const auto withRuntime = [&](Scenario scenario) {
            scenario.setup.runtime = runtime.id;
            scenario.setup.weights = used.weights;
            scenario.setup.kvCache = used.kvCache;
            return scenario;
        };
        if (isTimed(runtime)) {
            if (Offer timed = withBestCount(withRuntime(base)); timed.standing <= usual.standing) {
                return timed;
            }
        } else if (!isOutOfReach && isPromising(judge(probe(withRuntime(usual.scenario)), m_need, m_device), usual)) {
            // A replica that serves keeps its size, which other software seldom changes.
            const bool keepsSize =
                usual.standing == Standing::Serves && !m_kind.trains && !m_loadIsShared && !separatesPools(base.setup);
            const Offer other =
                keepsSize ? offerOn(withRuntime(base), usual.scenario.setup.devices) : withBestCount(withRuntime(base));
            if (other.standing < Standing::MissesTarget) {
                leader.offer = other.hasMoreHeadroomThan(*leader.offer) ? other : leader.offer;
                leader.consider(other);
            }
        }
    }
    return std::move(*leader.offer);
}

Offer Planner::withBestCount(const Scenario& base) {
    if (m_kind == servingKind() && separatesPools(base.setup) && hasEffect(*findField("pools"), {base, m_model})) {
        return inPools(base);
    }
    if (base.setup.devices || !m_kind.spansDevices) {
        return offerOn(base, base.setup.devices);
    }
    return m_kind.trains || m_loadIsShared ? withFewestDevices(base) : withBestReplica(base);
}

/// Doubles the devices of one replica while that comes nearer to the targets, and then while it makes each faster.
Offer Planner::withBestReplica(const Scenario& base) {
    const CountRange counts = countsFor(base);
    const auto widest = static_cast<Count>(std::min(m_device.links.scaleUpDomain, 16.0));
    Leader leader;
    Count tooSmall = 0;
    Count largest = 0;
    double bestRate = 0;
    double nearest = std::numeric_limits<double>::infinity();
    int fruitless = 0;
    int idle = 0;
    for (Count devices = counts.step; devices <= std::min(counts.most, std::max(kLargestReplica, counts.step));
         devices *= 2) {
        // Many devices have many layouts, and those with copies were tried on fewer.
        const bool asOneReplica = devices >= kLargestOddReplica && m_openLoad != nullptr && m_need.mayCopy &&
                                  m_kind == servingKind() && counts.step == 1 && !base.setup.tp;
        const Offer offer = asOneReplica ? oneReplicaOn(base, devices) : offerOn(base, devices);
        // Where a replica on fast links serves, operators copy it rather than draw it out into a pipeline.
        if (m_mayPipeline && hasFastLinkFor(m_device, 2) && offer.cost && leader.offer &&
            leader.offer->standing == Standing::Serves &&
            offer.result->inputs.setup.pp > leader.offer->result->inputs.setup.pp) {
            break;
        }
        leader.consider(offer);
        largest = devices;
        if (!offer.isQuickEnough()) {
            tooSmall = bestRate > 0 ? tooSmall : devices;
            fruitless = !offer.cost || mayArrive(nearest, offer.score, devices) ? 0 : fruitless + 1;
            nearest = offer.cost ? std::min(nearest, offer.score) : nearest;
            if (offer.isHopeless() || (fruitless >= 2 && devices >= kLargestOddReplica) ||
                (bestRate > 0 && (!asOneReplica || ++idle >= 2))) {
                break;
            }
            continue;
        }
        const Fleet& fleet = offer.cost->fleet;
        // One doubling may gain nothing and the next much, once each device holds few experts or the cache has room.
        idle = fleet.ratePerDevice > 1.02 * bestRate ? 0 : idle + 1;
        const bool gains = idle < 2;
        bestRate = std::max(bestRate, fleet.ratePerDevice);
        // Twice the devices cannot be fewer than two such replicas.
        const bool isEnough = fleet.isProduct || (offer.cost->targets.demand && fleet.devices <= 2.0 * devices);
        const bool mustGrow = stands(offer.cost->objection) && !offer.cost->objection->mayOverrule() && gains;
        if (m_need.objective == Objective::Speed ? devices >= widest : !mustGrow && (isEnough || !gains)) {
            break;
        }
    }
    if (bestRate > 0 && m_need.objective != Objective::Speed) {
        tryOddReplicas(base, tooSmall, largest, bestRate, leader);
    }
    return std::move(*leader.offer);
}

/// Sizes between the powers of two pay only where they round a small fleet up less. Those below the largest that was
/// tried are no faster for each device than the best of their neighbours.
void Planner::tryOddReplicas(const Scenario& base, Count tooSmall, Count largest, double bestRate, Leader& leader) {
    const CountRange counts = countsFor(base);
    const Count most = std::min({counts.most, kLargestOddReplica, 2 * largest});
    for (Count devices = tooSmall + counts.step; devices <= most; devices += counts.step) {
        const std::optional<Cost>& best = leader.offer->cost;
        if (!best || !best->targets.demand || std::has_single_bit(static_cast<std::uint64_t>(devices / counts.step))) {
            continue;
        }
        const auto size = static_cast<double>(devices);
        const bool mayBeFaster = devices > largest && best->fleet.devices <= 2.0 * largest;
        if ((mayBeFaster || best->fleet.isProduct ? size : roundedUpTo(*best->targets.demand / bestRate, size)) <
            0.98 * best->fleet.devices) {
            leader.consider(offerOn(base, devices));
        }
    }
}

/// Beyond the first count that will do, it goes on while that pays: a whole node may be paid for anyway, and a few
/// devices may be slow for want of memory.
Offer Planner::withFewestDevices(const Scenario& base) {
    constexpr Count kFewDevices = 16;
    const CountRange counts = countsFor(base);
    Leader leader;
    std::optional<Offer> last;
    const std::optional<Count> fewest = fewestDevices(counts, [&](Count devices) {
        leader.consider(last.emplace(offerOn(base, devices)));
        const std::optional<Cost>& cost = last->cost;
        const bool isTooMany = cost && stands(cost->objection) && cost->objection->kind == ObjectionKind::Size;
        return cost && meetsLatency(*last->result) ? CountTrial{&*last->result, shortfallOf(*last), isTooMany}
                                                   : CountTrial{.isLast = last->isHopeless()};
    });
    for (Count devices = fewest.value_or(counts.most);
         devices < counts.most && (devices <= kFewDevices || m_need.objective == Objective::Speed);) {
        devices =
            2 * static_cast<Count>(std::bit_floor(static_cast<std::uint64_t>(devices / counts.step))) * counts.step;
        const Offer more = offerOn(base, std::min(devices, counts.most));
        if (more.beats(*leader.offer)) {
            leader.offer = more;
        } else if (devices >= counts.node) {
            break;
        }
    }
    return std::move(*leader.offer);
}

Offer Planner::offerOn(Scenario scenario, std::optional<Count> devices) {
    return offerOn(std::move(scenario), devices, m_probe);
}

Offer Planner::oneReplicaOn(Scenario scenario, Count devices) {
    Offer offer = offerOn(std::move(scenario), devices, [&](Scenario tried) { return probe(std::move(tried), true); });
    if (offer.result && offer.result->fits()) {
        pinLayout(offer.scenario, *offer.result);
    }
    return offer;
}

/// Within a fast link, operators serve by tensor parallelism, so a pipeline is tried only where that will not do.
Offer Planner::offerOn(Scenario scenario, std::optional<Count> devices, const Estimator& estimator) {
    scenario.setup.devices = devices;
    if (!m_mayPipeline || devices <= 1 || !hasFastLinkFor(m_device, *devices)) {
        return offerFor(std::move(scenario), estimator);
    }
    Scenario flat = scenario;
    flat.setup.pp = 1;
    Offer offer = offerFor(std::move(flat), estimator);
    if (offer.isQuickEnough()) {
        return offer;
    }
    Offer piped = offerFor(std::move(scenario), estimator);
    return offer.beats(piped) ? offer : piped;
}

Offer Planner::offerFor(Scenario scenario, const Estimator& estimator) const {
    return judge(m_openLoad == nullptr ? estimator(std::move(scenario))
                 : m_need.objective == Objective::Speed && m_need.mayCopy
                     ? underLightestLoad(std::move(scenario), *m_openLoad, estimator)
                     : underHeaviestLoad(scenario, *m_openLoad, estimator),
                 m_need, m_device);
}

Attempt Planner::probe(Scenario scenario, bool isOneReplica) {
    Expected<Result> result = estimateForPlan(scenario, m_catalog, {&m_passes, isOneReplica});
    m_evaluated += result && result->training ? std::max<Count>(1, result->training->plansTried) : 1;
    return {std::move(scenario), std::move(result)};
}

/// A phone or a board works alone, and a computer that runs a product holds only a few cards.
CountRange Planner::countsFor(const Scenario& base) const {
    constexpr Count kCardsInAComputer = 4;
    const Count most = !isServerOrDesktop(m_device)                   ? 1
                       : base.workload.kind != WorkloadKind::OnDevice ? m_device.mostDevices.value_or(kLargestCluster)
                       : m_device.memory.shared                       ? 1
                                                                      : kCardsInAComputer;
    const Count step = namedSharing(base.setup) * base.setup.cp.value_or(1);
    return {step, static_cast<Count>(m_device.links.devicesPerNode), std::max(most, step)};
}

} // namespace rafter
