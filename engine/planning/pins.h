#pragma once

#include "planning/need.h"
#include "workloads/inputs/field.h"

#include <span>

namespace rafter {

/// The inputs that the scenario sets, and that the planner would otherwise choose. `result` is its estimate.
std::vector<const Field*> pinsOf(const Scenario& scenario, const Result& result);
Scenario withoutPins(Scenario scenario, std::span<const Field* const> pins);

/// What leaving those inputs to the planner would do: "planned: 17% cheaper". `pinned` is the need's cost as it is, if
/// it fits.
Message worthOfPlanning(Need need, const std::optional<Cost>& pinned, std::span<const Field* const> pins,
                        const Catalog& catalog);

} // namespace rafter
