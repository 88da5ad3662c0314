#pragma once

#include "cost/assumptions.h"
#include "cost/cost.h"

#include <array>

namespace rafter {

inline constexpr std::array kRentalPlans{RentalPlan::OnDemand, RentalPlan::Reserved1y, RentalPlan::Reserved3y,
                                         RentalPlan::Spot};

/// The years that a reservation binds for; 0 for the plans that are paid only while busy.
double termYears(RentalPlan plan);
/// The user's own price where they gave one; otherwise the providers'. Nothing where nobody offers the plan.
std::optional<Rent> rentOf(const Fleet& fleet, const Device& device, RentalPlan plan, const Assumptions& changes);

} // namespace rafter
