#pragma once

#include "cost/assumptions.h"
#include "cost/cost.h"
#include "rafter/catalog.h"
#include "rafter/search_types.h"

#include <functional>

namespace rafter {

/// A workload with its demand and targets, on one kind of device.
struct Need {
    Scenario scenario; ///< What it sets is pinned. Load, count, layout and runtime are planned where it does not.
    Assumptions assumptions;
    Objective objective = Objective::Cost;
    bool assumesDemand = true; ///< Where it states none; or else each set-up is costed at its own peak.
    bool mayCopy = true;       ///< Further copies of the scenario's devices may carry the demand.
    bool allowsLowerPrecision = false;
    /// Rules out a set-up for a reason of the caller's own. May be empty.
    std::function<std::optional<Message>(const Result&, const Cost&)> objection;
};

} // namespace rafter
