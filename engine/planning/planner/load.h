#pragma once

#include "planning/planner/judge.h"
#include "workloads/inputs/field.h"

namespace rafter {

using Estimator = std::function<Attempt(Scenario)>;

/// The scenario under the heaviest value of its `load` input that meets the latency targets, to within 2%, with no
/// request waiting for room. If none does, under the lightest.
Attempt underHeaviestLoad(const Scenario& scenario, const Field& load, const Estimator& estimator);
/// With one request or input at a time.
Attempt underLightestLoad(Scenario scenario, const Field& load, const Estimator& estimator);
/// Names the tp, pp and ep that a result used.
void pinLayout(Scenario& scenario, const Result& result);

} // namespace rafter
