#include "cost/assumptions.h"

#include <algorithm>
#include <array>

namespace rafter {
namespace {

constexpr Interval kAllowedPrice{0, 1e9};

Provenance provenanceOfFigure(const Device& device, std::string_view key) {
    const auto found = std::ranges::find(device.figures, key, &Figure::key);
    return found == device.figures.end() ? Provenance{} : found->provenance;
}

Figure defaultHost(const Device& device, const Assumptions& changes) {
    const auto from = [&](const char* key, double value) {
        return Figure{.value = value, .provenance = assumptionNamed(key).provenance};
    };
    const double chip = device.prices.purchase.value_or(Dollars{}).value;
    if (device.prices.node) {
        Provenance provenance = provenanceOfFigure(device, "node_price_usd");
        provenance.basis = provenance.basis == Basis::Read ? Basis::Derived : provenance.basis;
        return {.value = std::max(0.0, device.prices.node->value / device.links.devicesPerNode - chip),
                .provenance = provenance};
    }
    if (device.availability != Availability::InProduct) {
        switch (device.platform) {
        case Platform::Datacenter:
            return from("server_markup",
                        std::min(chip * assumed("server_markup", changes), assumed("server_limit_usd", changes)));
        case Platform::Desktop: return from("desktop_host_usd", assumed("desktop_host_usd", changes));
        case Platform::Module: return from("module_host_usd", assumed("module_host_usd", changes));
        default: break;
        }
    }
    return {};
}

} // namespace

std::optional<double> Targets::*targetFor(std::string_view key, const Targets& targets) {
    return key == "years"                           ? &Targets::years
           : key == "utilization"                   ? &Targets::utilization
           : key == "runs_per_year"                 ? &Targets::runsPerYear
           : key == "units" && targets.unitsPerYear ? &Targets::unitsPerYear
           : key.starts_with("demand.")             ? &Targets::demand
           : key.starts_with("run.")                ? &Targets::trainingTokens
                                                    : nullptr;
}

const Region& regionOf(const Assumptions& changes) {
    const std::vector<Region>& regions = economics().regions;
    const auto chosen = changes.find(kRegionKey);
    const auto found = std::ranges::find_if(
        regions, [&](const Region& region) { return chosen != changes.end() && region.code == chosen->second; });
    return found == regions.end() ? regions.front() : *found;
}

Assumption electricityPrice(const Assumptions& changes) {
    const Figure& price = regionOf(changes).electricity;
    return asPrice(PricePer::KilowattHour, {.key = kElectricityKey,
                                            .label = Message::tr("Electricity"),
                                            .value = price.value,
                                            .allowed = {0, 100},
                                            .likely = Interval{0.75 * price.value, 2 * price.value},
                                            .provenance = price.provenance});
}

Assumption gridCarbon(const Assumptions& changes) {
    const Figure& carbon = regionOf(changes).carbon;
    return {.key = kCarbonKey,
            .label = Message::tr("Carbon in the grid"),
            .unit = Message::tr("g CO₂e per kWh"),
            .value = carbon.value,
            .allowed = {0, 5000},
            .provenance = carbon.provenance};
}

double priceError(Basis basis) {
    return basis == Basis::User ? 0 : basis == Basis::Assumed ? 0.4 : 0.2;
}

Assumption purchasePrice(const Device& device) {
    Assumption price = asPrice(PricePer::Item, {.key = "purchase_usd." + device.id,
                                                .group = AssumptionGroup::Prices,
                                                .label = Message::tr("%1: purchase price").with(device.shortName),
                                                .allowed = kAllowedPrice,
                                                .provenance = provenanceOfFigure(device, "price_usd")});
    if (device.prices.purchase && device.availability != Availability::CloudOnly) {
        price.value = device.prices.purchase->value;
        const double factor = 1 + priceError(price.provenance.basis);
        price.likely = Interval{*price.value / factor, *price.value * factor};
    }
    return price;
}

Assumption hostPrice(const Device& device, const Assumptions& changes) {
    const Figure host = defaultHost(device, changes);
    return asPrice(PricePer::Item, {.key = "host_usd." + device.id,
                                    .group = AssumptionGroup::Prices,
                                    .label = Message::tr("%1: its share of the host").with(device.shortName),
                                    .value = host.value,
                                    .allowed = kAllowedPrice,
                                    .provenance = host.provenance});
}

std::string planKey(RentalPlan plan) {
    constexpr std::array kPlans{"on_demand", "reserved_1y", "reserved_3y", "spot"};
    return kPlans.at(static_cast<std::size_t>(plan));
}

std::string allowKey(const std::string& device) {
    return "allow." + device;
}

std::string rentKey(const Device& device, RentalPlan plan) {
    return planKey(plan) + "_usd_per_hour." + device.id;
}

} // namespace rafter
