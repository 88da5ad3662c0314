#pragma once

#include "rafter/catalog.h"
#include "rafter/result.h"

namespace rafter {

enum class Detail {
    Figures, ///< Leaves out each operator's cost, the runners-up to a layout and a refusal's remedies.
    Full,
};

/// Fails only on bad input. A workload that does not fit or cannot run is a result with a refusal.
Expected<Result> estimate(const Scenario& scenario, const Catalog& catalog = {}, Detail detail = Detail::Full);

} // namespace rafter
