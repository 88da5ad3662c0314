#include "planning/planner/judge.h"

#include "cost/fleet.h"
#include "planning/missed.h"
#include "planning/plan.h"
#include "planning/ranking.h"
#include "timing/energy/power.h"
#include "units/list.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>

namespace rafter {
namespace {

double timesMissed(const MissedTarget& missed) {
    return std::max(missed.estimate.value / missed.limit.value, missed.limit.value / missed.estimate.value);
}

std::optional<Message> objectionBeyondSupply(const Result& result, const Cost& cost, const Need& need) {
    if (result.serving && result.serving->raisesMemoryLimit) {
        return Message::tr("The model loads only once the default limit on memory is raised.");
    }
    return need.objection ? need.objection(result, cost) : std::nullopt;
}

/// A product that states no demand is used as the usual one is, as far as it keeps up; it has no copies.
Targets targetsToCost(const Result& result, const Need& need) {
    const Workload& workload = result.inputs.workload;
    const bool isProduct = workload.kind == WorkloadKind::OnDevice;
    Targets targets = need.assumesDemand || isProduct ? commonTargets(result) : workload.targets;
    if (isProduct && !workload.targets.demand) {
        targets.demand = std::min(*targets.demand, result.throughput.value);
    }
    // It has no effect on a device that one cloud rents, but says what that device is compared with.
    targets.providerTier = need.scenario.workload.targets.providerTier;
    return targets;
}

/// No measured service runs a pipeline, so one must gain more than the model may be off by. Separate pools take a
/// router and a second fleet to look after.
double handicapOf(const ServingDetail& detail) {
    constexpr double kOfPipelines = 1.2;
    constexpr double kOfPools = 1.08;
    const bool hasStages = detail.pools.front().layout.pp > 1 || detail.pools.back().layout.pp > 1;
    return (hasStages ? kOfPipelines : 1) * (detail.isSeparate() ? kOfPools : 1);
}

Cost costOfNeed(const Result& result, const Need& need, const Device& device) {
    const Targets& stated = result.inputs.workload.targets;
    Cost cost = costOf(result, device, need.assumptions, targetsToCost(result, need));
    // One unit of a product has the devices that it has.
    if ((!need.mayCopy || cost.fleet.isProduct) &&
        stated.demand > result.throughput.value / stated.burst.value_or(1) * (1 + 1e-9)) {
        cost.missed.push_back({TargetKind::Demand, *stated.demand * stated.burst.value_or(1), result.throughput.value});
    }
    if (!stands(cost.objection)) {
        if (auto reason = objectionBeyondSupply(result, cost, need)) {
            cost.objection = Objection{.reason = std::move(*reason)};
        }
    }
    return cost;
}

} // namespace

bool meetsLatency(const Result& result) {
    return result.fits() && std::ranges::none_of(result.missedTargets, isOfLatency);
}

bool Offer::beats(const Offer& other) const {
    // A smaller gain is within the planner's own steps. A miss that shrinks by less is not worth more hardware.
    constexpr double kClearGain = 0.97;
    constexpr double kClearlyNearer = 0.8;
    if (standing != other.standing) {
        return standing < other.standing;
    }
    switch (standing) {
    case Standing::Serves:
    case Standing::Objected: return score < kClearGain * other.score;
    case Standing::MissesTarget: return score < kClearlyNearer * other.score;
    case Standing::Refused: return result->refusal->code == RefusalCode::DoesNotFit;
    case Standing::BadInput: break;
    }
    return false;
}

bool Offer::isHopeless() const {
    return standing == Standing::Refused &&
           (result->refusal->code == RefusalCode::CannotTrain || result->refusal->code == RefusalCode::Unsupported);
}

bool Offer::hasMoreHeadroomThan(const Offer& other) const {
    return standing == Standing::Serves && other.standing == Standing::Serves && score <= 1.001 * other.score &&
           cost->fleet.ratePerDevice > 1.03 * other.cost->fleet.ratePerDevice;
}

// Other software and pools shorten a latency by less than this.
bool Offer::isFarTooSlow() const {
    constexpr double kOutOfReach = 2.5;
    return cost && std::ranges::any_of(cost->missed, [](const MissedTarget& missed) {
               return isOfLatency(missed) && timesMissed(missed) > kOutOfReach;
           });
}

bool Offer::isQuickEnough() const {
    return cost && std::ranges::none_of(cost->missed, [](const MissedTarget& missed) {
               return isOfLatency(missed) || missed.kind == TargetKind::Demand || missed.kind == TargetKind::Deadline;
           });
}

std::optional<Band> scoreOf(Objective objective, const Result& result, const Cost& cost) {
    if (objective == Objective::Cost) {
        return cost.best ? std::optional(headlineCost(cost)) : std::nullopt;
    }
    const double value = objective == Objective::Energy ? cost.energy.value / cost.work
                         : cost.fleet.isTraining        ? cost.period.value
                         : result.serving               ? result.serving->requestLatency.value
                                          : (result.metrics.at(Metric::LatencyMs).value * kMillisecond).value;
    const Band& speed = result.throughput;
    return Band{value, value * speed.value / speed.high, value * speed.value / speed.low};
}

Offer judge(Attempt attempt, const Need& need, const Device& device) {
    Offer offer{std::move(attempt)};
    if (!offer.result || !offer.result->fits()) {
        offer.standing = offer.result ? Standing::Refused : Standing::BadInput;
        return offer;
    }
    Result& result = *offer.result;
    const Cost& cost = offer.cost.emplace(costOfNeed(result, need, device));
    result.missedTargets = cost.missed;
    applyPue(result, cost.fleet.pue);
    if (!cost.missed.empty()) {
        offer.standing = Standing::MissesTarget;
        offer.score = timesMissed(std::ranges::max(cost.missed, {}, timesMissed));
        return offer;
    }
    offer.standing = stands(cost.objection) ? Standing::Objected : Standing::Serves;
    // Without a price, the fewest devices for the work stand in for the least cost.
    const std::optional<Band> score = scoreOf(need.objective, result, cost);
    offer.score = score ? score->value : cost.fleet.devices / cost.work;
    offer.score *= result.serving ? handicapOf(*result.serving) : 1;
    return offer;
}

Message whyNot(const Offer& offer) {
    if (!offer.result) {
        return offer.result.error();
    }
    const Count devices = offer.result->inputs.setup.devices.value_or(1);
    const auto onDevices = [&](const Message& reason) {
        return devices > 1 ? Message::tr("On %1 devices: %2").with(devices, reason) : reason;
    };
    if (!offer.cost) {
        return onDevices(offer.result->refusal->reason);
    }
    const Cost& cost = *offer.cost;
    // A fleet that is sized for a latency which it misses says nothing of the supply.
    const bool objects = stands(cost.objection) && meetsLatency(*offer.result);
    const Message missed = cost.missed.empty() ? Message() : describe(cost.missed.front());
    return sentences(
        {offer.isQuickEnough() ? missed : onDevices(missed), objects ? cost.objection->reason : Message()});
}

} // namespace rafter
