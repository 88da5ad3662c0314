#pragma once

#include "hardware/device.h"
#include "hardware/market/market.h"

namespace rafter {

inline constexpr const char* kRegionKey = "region";
inline constexpr const char* kElectricityKey = "electricity_usd_per_kwh";
inline constexpr const char* kCarbonKey = "carbon_g_per_kwh";

// What the assumptions are quoted for. The workbook's formulas take these too.
inline constexpr double kSwitchPorts = 64;
inline constexpr double kKilowattsPerServer = 10;
inline constexpr double kWeeksPerYear = 52;

/// Some assumptions are only the default of a workload's target, so that the inspector and the page of assumptions edit
/// the same number. Null for the others.
std::optional<double> Targets::*targetFor(std::string_view key, const Targets& targets);

const Region& regionOf(const Assumptions& changes);
/// Their defaults follow the region.
Assumption electricityPrice(const Assumptions& changes);
Assumption gridCarbon(const Assumptions& changes);

/// The share by which a price may be off, four times in five. Assumed: a fifth between sellers and months, and twice
/// that for a price that is itself an assumption. The user's own is exact.
double priceError(Basis basis);

/// Of one device, in dollars. It has no default where the device cannot be bought.
Assumption purchasePrice(const Device& device);
/// One device's share of the computer around it, in dollars.
Assumption hostPrice(const Device& device, const Assumptions& changes);
/// A plan as part of a key: "reserved_1y".
std::string planKey(RentalPlan plan);
/// Its value is in dollars a device-hour.
std::string rentKey(const Device& device, RentalPlan plan);
/// Set to 1, it overrules the objections to the device's supply.
std::string allowKey(const std::string& device);
inline constexpr Interval kAllowedRent{0, 1e6};

} // namespace rafter
