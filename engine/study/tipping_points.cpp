#include "study/tipping_points.h"

#include "cost/curves.h"
#include "planning/caveats.h"
#include "planning/plan.h"
#include "study/contenders.h"

#include <algorithm>

namespace rafter {
namespace {

std::optional<TippingPoints::Precision> lowerPrecisionOf(const Contender& winner, const Evaluation& evaluation) {
    const std::vector<Scenario> scenarios = withLowerPrecisions(winner.outcome->scenario, evaluation.catalog);
    if (scenarios.size() < 2) {
        return std::nullopt;
    }
    const std::optional<Cost> cost = plan({scenarios[1], evaluation.study.assumptions}, evaluation.catalog).cost;
    if (!cost || !cost->serves() || !cost->best) {
        return std::nullopt;
    }
    const Setup& setup = scenarios[1].setup;
    const double saving = 1 - cost->best->total.value / winner.cost().best->total.value;
    return saving > 0.03 ? std::optional(TippingPoints::Precision{
                               *(cost->fleet.isTraining ? setup.compute : setup.weights), saving})
                         : std::nullopt;
}

std::optional<TippingPoints::Tier> otherTierOf(const std::vector<Contender>& ranked, const Assumptions& changes) {
    const auto isApart = [](const Contender& each) { return !otherTierText(each.costed()).empty(); };
    const auto apart = std::ranges::find_if(ranked, isApart);
    if (apart == ranked.end()) {
        return std::nullopt;
    }
    TippingPoints::Tier best{apart->cost().rent.at(*apart->cost().best->plan).tier, apart->label(),
                             Dollars(apart->cost().best->total.value)};
    for (const Contender& each : ranked) {
        Targets targets = each.cost().targets;
        targets.providerTier = best.tier;
        const Cost cost = costOf(each.result(), *each.card->device, changes, targets);
        const auto plan = isApart(each) ? std::nullopt : cheapestSteadyPlan(cost);
        if (plan) {
            best.rival = each.label();
            best.rivalTotal = spentRenting(cost, *plan, 1);
            break;
        }
    }
    return best;
}

} // namespace

TippingPoints tippingPointsOf(const Evaluation& evaluation) {
    std::vector<Contender> ranked = rankedAsChoices(evaluation);
    if (ranked.empty()) {
        return {};
    }
    const Contender winner = ranked.front();
    const Assumptions& changes = evaluation.study.assumptions;
    TippingPoints points{.winner = winner.label(),
                         .lowerPrecision = lowerPrecisionOf(winner, evaluation),
                         .otherTier = otherTierOf(ranked, changes)};
    // For a card that costs the same already, a tipping point would only repeat the present figures.
    const Dollars toBeat(winner.cost().best->total.value);
    std::erase_if(ranked, [&](const Contender& each) {
        return each.card != winner.card && each.cost().best->total.value < 1.02 * toBeat.value;
    });
    for (std::size_t place = 1; place < ranked.size() && points.prices.size() < 2; ++place) {
        if (const auto price = tippingPrice(ranked[place].costed(), toBeat, changes)) {
            points.prices.push_back({ranked[place].label(), *price});
        }
    }
    std::vector<CostedResult> costed;
    std::ranges::transform(ranked, std::back_inserter(costed), &Contender::costed);
    if (const auto tip = tippingUtilization(costed, changes)) {
        points.utilization = TippingPoints::Utilization{ranked[tip->winner].label(), tip->utilization};
    }
    return points;
}

} // namespace rafter
