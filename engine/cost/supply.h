#pragma once

#include "cost/assumptions.h"
#include "cost/cost.h"

// What can be had: by whom, when, and how many.
namespace rafter {

bool isAllowed(const Device& device, const Assumptions& changes);

/// Against any number of them in a product, or in a fleet, whether or not the user has overruled it.
std::optional<Objection> objectionToUse(const Device& device, bool isProduct, const Targets& targets);

/// Sets the objections to the cost's fleet, and to owning it.
void addObjections(Cost& cost, const Device& device, const Assumptions& changes);

} // namespace rafter
