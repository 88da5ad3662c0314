#include "planning/system/fleets.h"

#include "planning/system/ledger.h"
#include "planning/system/solver/solve.h"
#include "units/parallel.h"

#include <cmath>

namespace rafter {
namespace {

/// 1 MW for a limit of 2 MW. Latencies come in coarse steps, so that limit is doubled.
double roundStepOf(Limit limit, double allowed) {
    const LimitSpec& spec = specOf(limit);
    if (spec.unit == Unit::Count) {
        return spec.isLeast() ? -1 : 1;
    }
    return limit == Limit::Latency ? allowed : std::pow(10, std::floor(std::log10(allowed) + 1e-9));
}

Portfolio withLimit(Portfolio portfolio, Limit limit, double allowed) {
    portfolio.limits[limit] = allowed;
    return portfolio;
}

/// It is judged by the user's limits, and not by those that made it.
std::shared_ptr<const SystemPlan> judged(const Portfolio& portfolio, const Picks& picks) {
    return std::make_shared<const SystemPlan>(Ledger(portfolio).planOf(picks));
}

std::optional<Picks> bestSingleType(Portfolio portfolio) {
    portfolio.limits.erase(Limit::Suppliers);
    const Portfolio few = shortlisted(portfolio);
    std::optional<Solution> best;
    for (const std::size_t site : generalistsOf(few)) {
        Solution own = solve(*narrowed(few, [&](std::size_t, const Pick& pick) { return pick.site != site; }));
        best = !best || own.score < best->score ? std::move(own) : best;
    }
    return best ? std::optional(best->picks) : std::nullopt;
}

bool growsWithDemand(Limit limit) {
    return limit == Limit::Budget || limit == Limit::FacilityPower || limit == Limit::Power || limit == Limit::Racks;
}

LimitWorth worthOf(Limit limit, double allowed, const SystemPlan& best, const SystemPlan* eased) {
    const double used = best.used.at(limit);
    LimitWorth worth{limit, roundStepOf(limit, allowed)};
    if (growsWithDemand(limit) && used > 0) {
        worth.moreDemand = worth.step / used;
        worth.room = allowed / used - 1;
    }
    worth.saving =
        Dollars(eased != nullptr && eased->serves() ? std::max(best.cost.value - eased->cost.value, 0.0) : 0);
    return worth;
}

/// The best under the user's limits, and under others.
struct Variants {
    Solution best;
    Solution ofTwo;
    std::optional<Picks> single;
    std::map<Limit, Solution> eased;
};

/// The best under an eased limit is the best under the user's too, if it keeps that. Fewer suppliers must each have a
/// larger share, so that limit is not simply eased.
Solution bestWithin(const Portfolio& portfolio, Ledger& ledger, const std::map<Limit, Solution>& eased) {
    for (const auto& [limit, solution] : eased) {
        if (limit == Limit::Suppliers) {
            continue;
        }
        if (const auto plan = judged(portfolio, solution.picks); plan->serves()) {
            return {solution.picks, ledger.scoreOf(solution.picks), plan};
        }
    }
    return solve(portfolio);
}

Variants variantsOf(const Portfolio& portfolio) {
    const Limits& limits = portfolio.limits;
    Variants found;
    Portfolio ofTwo = withLimit(portfolio, Limit::Suppliers, 2);
    if (limits.contains(Limit::DeviceTypes)) {
        ofTwo.limits[Limit::DeviceTypes] = std::max(limits.at(Limit::DeviceTypes), 2.0);
    }
    std::vector<std::function<void()>> jobs{[&] { found.single = bestSingleType(portfolio); }};
    if (ofTwo.limits != limits) {
        jobs.emplace_back([&] { found.ofTwo = solve(ofTwo); });
    }
    for (const auto& limit : limits) {
        if (const double raised = limit.second + roundStepOf(limit.first, limit.second);
            limit.first != Limit::Budget && raised > 0) {
            jobs.emplace_back([&, raised, &solution = found.eased[limit.first]] {
                solution = solve(withLimit(portfolio, limit.first, raised));
            });
        }
    }
    forEachInParallel(jobs.size(), [&](std::size_t job) { jobs[job](); });
    Ledger ledger(portfolio);
    found.best = bestWithin(portfolio, ledger, found.eased);
    found.ofTwo = found.ofTwo.plan ? found.ofTwo : found.best;

    // Each search is bounded, so another may have found what is better under the user's limits too.
    std::vector<Picks> others{found.ofTwo.picks, found.single.value_or(found.best.picks)};
    std::ranges::transform(found.eased, std::back_inserter(others), [](const auto& each) { return each.second.picks; });
    for (const Picks& picks : others) {
        if (const double score = ledger.scoreOf(picks); score < found.best.score) {
            found.best = {picks, score, judged(portfolio, picks)};
        }
    }
    return found;
}

} // namespace

void chooseFleets(SystemOutlook& outlook, const Portfolio& portfolio) {
    const Variants found = variantsOf(portfolio);
    const std::shared_ptr<const SystemPlan>& best = found.best.plan;
    outlook.plans = {{PlanRole::Best, best}};
    if (found.single) {
        outlook.plans.push_back({PlanRole::SingleType, judged(portfolio, *found.single)});
    }
    if (best->used.at(Limit::Suppliers) == 2 || found.ofTwo.plan->used.at(Limit::Suppliers) >= 2) {
        outlook.plans.push_back({PlanRole::TwoSuppliers,
                                 best->used.at(Limit::Suppliers) == 2 ? best : judged(portfolio, found.ofTwo.picks)});
    }
    if (!best->serves()) {
        outlook.reason = Message::tr("No plan keeps the limits. The nearest: %1").with(whyNot(*best, portfolio.limits));
        return;
    }
    for (const auto& [limit, allowed] : portfolio.limits) {
        outlook.worth.push_back(
            worthOf(limit, allowed, *best, found.eased.contains(limit) ? found.eased.at(limit).plan.get() : nullptr));
    }
}

void placeByHand(SystemOutlook& outlook, const Portfolio& portfolio, const CellTable& cells) {
    const SystemRequest& request = *portfolio.request;
    std::map<std::size_t, std::size_t> sites;
    for (std::size_t stage = 0; stage < portfolio.stages.size(); ++stage) {
        const SystemNeed& need = portfolio.stages[stage].need;
        const auto placed = request.settings.placements.find(need.key);
        const auto site = placed == request.settings.placements.end()
                              ? request.sites.end()
                              : std::ranges::find(request.sites, placed->second, &Site::id);
        if (site == request.sites.end()) {
            continue;
        }
        const auto place = static_cast<std::size_t>(site - request.sites.begin());
        if (std::ranges::count(portfolio.open[stage], place, &Pick::site) > 0) {
            sites[stage] = place;
            continue;
        }
        const Cell& cell = *cells[stage][place];
        outlook.handNotes.push_back(
            Message::tr("“%1” cannot go on %2. %3")
                .with(need.title(), site->label,
                      cell.options.empty() ? cell.whyNot : Message::tr("It cannot be paid for in the way asked.")));
    }
    if (!sites.empty()) {
        const auto isElsewhere = [&](std::size_t stage, const Pick& pick) {
            return sites.contains(stage) && sites.at(stage) != pick.site;
        };
        outlook.byHand = solve(*narrowed(portfolio, isElsewhere)).plan;
    }
}

} // namespace rafter
