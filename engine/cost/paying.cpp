#include "cost/paying.h"

#include "cost/curves.h"
#include "cost/fleet.h"
#include "cost/ownership.h"
#include "cost/rent.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Independent errors add in quadrature.
Band withErrors(double value, const Band& bySpeed, double priceError) {
    const double price = std::log1p(priceError);
    return {value, value / std::exp(std::hypot(std::log(bySpeed.low), price)),
            value * std::exp(std::hypot(std::log(bySpeed.high), price))};
}

Basis basisOfPurchase(const Device& device, const Assumptions& changes) {
    const Assumption price = purchasePrice(device);
    return changes.contains(price.key) ? Basis::User : price.provenance.basis;
}

/// Of owning, what follows the price of the hardware.
Dollars hardwareCost(const Ownership& own) {
    Dollars sum;
    for (const CostItem item : {CostItem::Devices, CostItem::Hosts, CostItem::Capital, CostItem::Resale}) {
        sum += own.items.contains(item) ? own.items.at(item) : Dollars();
    }
    return sum;
}

BestCost costUnder(std::optional<RentalPlan> plan, const Cost& cost, const Fleet& ifFast, const Fleet& ifSlow,
                   const Device& device, const Assumptions& changes) {
    const Dollars total = plan ? spentRenting(cost, *plan, 1) : cost.own->total;
    const auto factorFor = [&](const Fleet& fleet) {
        const Dollars other = plan ? billOf(fleet, cost.rent.at(*plan).offer) + portingOf(fleet, device, changes)
                                   : ownershipOf(fleet, device, changes)->total;
        return total > Dollars() && other > Dollars() ? other / workOf(fleet) / (total / cost.work) : 1.0;
    };
    const auto [low, high] = std::minmax({1.0, factorFor(ifFast), factorFor(ifSlow)});
    const Band bySpeed{1, low, high};
    const Basis basis = plan ? cost.rent.at(*plan).offer.provenance.basis : basisOfPurchase(device, changes);
    const Dollars priced = plan ? cost.rent.at(*plan).total : hardwareCost(*cost.own);
    const double error = total > Dollars() ? priceError(basis) * (priced / total) : 0;
    return {plan,
            withErrors(total.value, bySpeed, error),
            withErrors(total.value / cost.work, bySpeed, error),
            bySpeed,
            error,
            basis == Basis::Assumed};
}

Objection againstEveryWay(const Cost& cost) {
    if (cost.targets.paying == Paying::Rent) {
        return {.reason = Message::tr("No provider of that tier is known to rent it.")};
    }
    return cost.own ? *cost.againstOwning : Objection{.reason = Message::tr("It can only be rented.")};
}

} // namespace

bool mayOwn(const Cost& cost) {
    return cost.own && cost.targets.paying != Paying::Rent && !stands(cost.againstOwning);
}

bool mayRent(const Cost& cost) {
    return cheapestSteadyPlan(cost) && cost.targets.paying != Paying::Own && !cost.fleet.isProduct;
}

void chooseWayOfPaying(Cost& cost, const Fleet& ifFast, const Fleet& ifSlow, const Device& device,
                       const Assumptions& changes) {
    const std::optional<RentalPlan> plan = cost.fleet.isProduct ? std::nullopt : cheapestSteadyPlan(cost);
    if (!plan && !cost.own) {
        return;
    }
    const bool rents =
        !cost.own || (mayRent(cost) && (!mayOwn(cost) || spentRenting(cost, *plan, 1) < cost.own->total));
    cost.best = costUnder(rents ? plan : std::nullopt, cost, ifFast, ifSlow, device, changes);
    if (!mayOwn(cost) && !mayRent(cost) && !stands(cost.objection)) {
        cost.objection = againstEveryWay(cost);
    }
}

} // namespace rafter
