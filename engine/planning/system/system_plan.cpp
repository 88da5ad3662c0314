#include "planning/system/system_plan.h"

#include "units/list.h"

#include <algorithm>
#include <cmath>

namespace rafter {

Dollars Regrets::regret(std::size_t fleet, const FutureCosts& future) const {
    const auto orNever = [](const std::optional<Dollars>& cost) { return cost.value_or(Dollars(HUGE_VAL)); };
    const std::optional<Dollars> least = std::ranges::min(future.costs, {}, orNever);
    return least ? orNever(future.costs[fleet]) - *least : Dollars();
}

Dollars Regrets::worstRegret(std::size_t fleet) const {
    Dollars worst;
    for (const FutureCosts& future : futures) {
        worst = std::max(worst, regret(fleet, future));
    }
    return worst;
}

bool isSameFleet(const SystemPlan& one, const SystemPlan& other) {
    return std::ranges::equal(one.needs, other.needs, [&](const PlannedNeed& left, const PlannedNeed& right) {
        const SystemPool& own = one.pools[left.pool];
        const SystemPool& theirs = other.pools[right.pool];
        return own.site.id == theirs.site.id && own.holding == theirs.holding && own.devices == theirs.devices;
    });
}

Message whyNot(const SystemPlan& plan, const Limits& limits) {
    std::vector<Message> causes{plan.fault};
    for (const Limit limit : plan.broken) {
        const LimitSpec& spec = specOf(limit);
        const Amount used(plan.used.at(limit), spec.unit);
        const Amount allowed(limits.at(limit), spec.unit);
        if (formatAmount(used) == formatAmount(allowed)) {
            causes.push_back(Message::tr("%1: just over the limit of %2.").with(spec.name, allowed));
        } else if (std::isfinite(used.value)) {
            causes.push_back(
                (spec.isLeast()
                     ? Message::tr("%1: %2, where %3 are wanted. One with little of the work does not count.")
                     : Message::tr("%1: %2, against a limit of %3."))
                    .with(spec.name, used, allowed));
        }
    }
    return sentences(causes);
}

} // namespace rafter
