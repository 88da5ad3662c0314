#include "planning/sensitivity.h"

#include "cost/fleet.h"
#include "cost/rent.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

Cost costWith(const CostedResult& costed, Assumptions changes, const std::string& key, double value) {
    Targets targets = costed.cost.targets;
    if (const auto target = targetFor(key, targets)) {
        targets.*target = value;
    } else {
        changes[key] = value;
    }
    return costOf(costed.result, costed.device, changes, targets);
}

/// A training cluster is as busy as its runs make it.
Cost costWhenBusy(const CostedResult& costed, const Assumptions& changes, double utilization) {
    return costed.cost.fleet.isTraining
               ? costWith(costed, changes, "runs_per_year", runsPerYearAt(utilization, costed.cost))
               : costWith(costed, changes, "utilization", utilization);
}

std::optional<double> presentValue(const Assumption& input, const Targets& targets, const Assumptions& changes) {
    const auto target = targetFor(input.key, targets);
    return target != nullptr ? targets.*target : valueOf(input, changes);
}

double hourly(const Rent& rent) {
    return (rent.offer.rate * kHour).value;
}

/// The rent varies over the providers' range, and by its own error at least.
Assumption rentInput(const CostedResult& costed, RentalPlan plan) {
    const Rent& rent = costed.cost.rent.at(plan);
    const double now = hourly(rent);
    const double factor = 1 + priceError(rent.offer.provenance.basis);
    return asPrice(PricePer::Hour, {.key = rentKey(costed.device, plan),
                                    .label = Message::tr("Rent for a device-hour"),
                                    .value = now,
                                    .allowed = kAllowedRent,
                                    .likely = Interval{now * std::fmin(1 / factor, rent.cheapest / rent.total),
                                                       now * std::fmax(factor, rent.dearest / rent.total)}});
}

std::vector<Assumption> inputsOf(const CostedResult& costed, const Assumptions& changes) {
    std::vector<Assumption> inputs = economics().assumptions;
    inputs.push_back(electricityPrice(changes));
    inputs.push_back(purchasePrice(costed.device));
    inputs.back().label = Message::tr("Purchase price");
    if (const auto plan = costed.cost.best->plan) {
        inputs.push_back(rentInput(costed, *plan));
    }
    std::erase_if(inputs, [](const Assumption& input) { return !input.likely; });
    return inputs;
}

CostSensitivity sensitivityToSpeed(const CostedResult& costed) {
    const Band& speed = costed.result.throughput;
    const Band& factors = costed.cost.best->bySpeed;
    const double cost = headlineCost(costed.cost).value;
    return {Message::tr("Error of the speed estimate"), Amount(speed.low / speed.value - 1, Unit::Change),
            Amount(speed.high / speed.value - 1, Unit::Change), cost * factors.high, cost * factors.low};
}

} // namespace

std::vector<CostSensitivity> costSensitivities(const CostedResult& costed, const Assumptions& changes) {
    std::vector<CostSensitivity> sensitivities{sensitivityToSpeed(costed)};
    for (const Assumption& input : inputsOf(costed, changes)) {
        const std::optional<double> now = presentValue(input, costed.cost.targets, changes);
        if (!now) {
            continue;
        }
        const double low = std::min(*now, input.likely->low);
        const double high = std::max(*now, input.likely->high);
        const auto costAt = [&](double value) {
            return headlineCost(costWith(costed, changes, input.key, value)).value;
        };
        const Unit unit = input.isShare ? Unit::Percent : input.price ? Unit::Dollars : Unit::Number;
        sensitivities.push_back({input.label, Amount(low, unit), Amount(high, unit), costAt(low), costAt(high),
                                 unit == Unit::Number ? input.unit : Message()});
    }
    const auto width = [](const CostSensitivity& sensitivity) {
        return std::abs(sensitivity.atHigh - sensitivity.atLow);
    };
    const double base = headlineCost(costed.cost).value;
    std::erase_if(sensitivities,
                  [&](const CostSensitivity& sensitivity) { return width(sensitivity) <= 0.002 * base; });
    std::ranges::stable_sort(sensitivities, std::greater(), width);
    return sensitivities;
}

TotalsByUtilization totalsByUtilization(const CostedResult& costed, const Assumptions& changes) {
    TotalsByUtilization totals;
    for (const double wanted : {1e-4, 1.0}) {
        const Cost cost = costWhenBusy(costed, changes, wanted);
        const double utilization = cost.fleet.utilization;
        if (cost.own) {
            totals[std::nullopt].push_back({utilization, cost.own->total / cost.fleet.share});
        }
        for (const auto& [plan, rent] : cost.rent) {
            totals[plan].push_back({utilization, (rent.total + cost.porting) / cost.fleet.share});
        }
    }
    return totals;
}

std::optional<TippingPrice> tippingPrice(const CostedResult& costed, Dollars total, const Assumptions& changes) {
    const Cost& cost = costed.cost;
    const Device& device = costed.device;
    const std::optional<RentalPlan> plan = cost.best->plan;
    const double now = plan ? hourly(cost.rent.at(*plan)) : valueOf(purchasePrice(device), changes).value();
    // The total is a straight line in the price.
    const Dollars ifFree = plan ? cost.porting : costWith(costed, changes, purchasePrice(device).key, 0).own->total;
    if (ifFree >= total) {
        return std::nullopt;
    }
    return TippingPrice{plan, now * (total - ifFree).value / (cost.best->total.value - ifFree.value), now};
}

std::optional<TippingUtilization> tippingUtilization(const std::vector<CostedResult>& ranked,
                                                     const Assumptions& changes) {
    const CostedResult& leader = ranked.front();
    if (leader.cost.fleet.isTraining) {
        return std::nullopt;
    }
    const auto totalAt = [&](const CostedResult& costed, double utilization) {
        return costWith(costed, changes, "utilization", utilization).best->total.value;
    };
    std::vector<double> steps;
    for (int percent = 5; percent <= 100; percent += 5) {
        steps.push_back(percent / 100.0);
    }
    std::ranges::stable_sort(steps, {}, [&](double step) { return std::abs(step - leader.cost.fleet.utilization); });
    for (const double utilization : steps) {
        TippingUtilization cheapest{utilization};
        double least = totalAt(leader, utilization);
        for (std::size_t place = 1; place < ranked.size(); ++place) {
            if (const double total = totalAt(ranked[place], utilization); total < least) {
                least = total;
                cheapest.winner = place;
            }
        }
        if (cheapest.winner > 0) {
            return cheapest;
        }
    }
    return std::nullopt;
}

} // namespace rafter
