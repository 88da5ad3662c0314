#pragma once

#include "estimate/fields.h"
#include "hardware/profiles.h"
#include "rafter/catalog.h"
#include "workloads/schedule.h"

namespace rafter {

/// Measurements reach back this many years; older software is taken to be no worse.
inline constexpr double kOldestSoftware = 7;

/// Checks a scenario and looks up its device, model, runtime and profile. Inputs without effect are left out.
Expected<Case> makeCase(const Scenario& scenario, const GivenFields& given, const Catalog& catalog);
Expected<Case> makeCase(const Scenario& scenario, const Catalog& catalog);
/// The most particular scope that the case lies in. It points into the case.
ScopeView scopeOf(const Case& job);
/// The case's profile for the year of its software, which takes some years to catch up with a new chip, and for the
/// clock that the chip can hold.
Profile profileInUse(const Case& job);
/// Everything but bands and remedies. The case comes with the profile of the newest software, and is left with
/// that in use, so it can run only once.
Expected<Result> runCase(Case& job);
/// As estimate() with Detail::Figures.
Expected<Result> estimateForPlan(const Scenario& scenario, const Catalog& catalog, const Shortcuts& shortcuts);

/// The runtime that the scenario names, or else the device's usual one.
Expected<const Runtime*> runtimeOf(const Scenario& scenario, const Kind& kind, const Model& model,
                                   const Device& device);

} // namespace rafter
