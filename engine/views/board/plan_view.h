#pragma once

#include "study/evaluation.h"

namespace rafter {

/// What the inspector says of a card's plan.
struct PlanView {
    Message plan; ///< "3 × H100 SXM (BF16, 229 requests), reserved for 3 years: $287k." Empty where it does not run.
    Message obstacle; ///< Why it is not recommended, or may not be owned.
    bool mayOverrule = false;
    std::vector<const Field*> pins;
};

PlanView planView(const CardEvaluation& card, const Outcome& outcome);

} // namespace rafter
