#include "planning/system/solver/solve.h"

#include "planning/system/solver/linear_model.h"

#include <algorithm>

namespace rafter {
namespace {

/// Moves one stage at a time while that gains by the exact ledger.
Solution polished(const Portfolio& portfolio, Ledger& ledger, Picks picks) {
    Solution best{picks, ledger.scoreOf(picks)};
    const auto keepIfBetter = [&](const Picks& tried) {
        const double score = ledger.scoreOf(tried);
        const bool gains = score < best.score * (1 - 1e-9);
        best = gains ? Solution{tried, score} : best;
        return gains;
    };
    for (bool gained = true; gained;) {
        gained = false;
        for (std::size_t stage = 0; stage < picks.size(); ++stage) {
            picks = best.picks;
            for (const Pick& other : portfolio.open[stage]) {
                picks[stage] = other;
                gained = keepIfBetter(picks) || gained;
            }
        }
    }
    return best;
}

Picks eachCheapest(const Portfolio& portfolio) {
    Picks picks;
    for (const Picks& open : portfolio.open) {
        picks.push_back(std::ranges::min(open, {}, [](const Pick& pick) { return pick.option->alone; }));
    }
    return picks;
}

/// The linear model is a little off in power and racks, so a limit that its answer breaks gets ever more margin.
/// False if the plan keeps every limit that the model knows.
bool widenMargins(std::map<Limit, double>& margins, const SystemPlan& plan, const Limits& limits) {
    constexpr double kLeast = 5e-4;
    constexpr double kGrowth = 3;
    constexpr double kMost = 0.5;
    bool breaches = false;
    for (const Limit limit : plan.broken) {
        if (limit == Limit::Budget) {
            continue;
        }
        breaches = true;
        const bool isExact = limit == Limit::DeviceTypes || limit == Limit::Suppliers;
        const double over = breachOf(limit, plan.used.at(limit), limits.at(limit));
        double& margin = margins[limit];
        margin = isExact ? 0 : std::min(std::max({kLeast, kGrowth * margin, over}), kMost);
    }
    return breaches;
}

} // namespace

Solution solve(const Portfolio& portfolio) {
    const Portfolio few = shortlisted(portfolio);
    Ledger ledger(portfolio);
    Ledger ofFew(few);
    Corrections corrections;
    std::optional<LinearAnswer> answer = linearBest(few, ofFew, corrections);
    Solution best = polished(few, ledger, answer ? answer->picks : eachCheapest(few));
    // The model is asked again while the ledger finds its answer over a limit, or dearer than it thought.
    constexpr int kMostRetries = 5;
    for (int retry = 0; retry < kMostRetries && answer; ++retry) {
        const bool breaches = widenMargins(corrections.margins, ledger.planOf(answer->picks), few.limits);
        if (!breaches && answer->missing.empty()) {
            break;
        }
        std::ranges::copy(answer->missing, std::back_inserter(corrections.surcharges));
        answer = linearBest(few, ofFew, corrections);
        if (Solution other = answer ? polished(few, ledger, answer->picks) : best; other.score < best.score) {
            best = std::move(other);
        }
    }
    best.plan = std::make_shared<const SystemPlan>(ledger.planOf(best.picks));
    return best;
}

} // namespace rafter
