#pragma once

#include "rafter/estimate.h"

namespace rafter {

/// Up to three changes to a refused scenario, each of which was estimated and works.
std::vector<Remedy> remediesFor(const Scenario& scenario, const Result& refused, const Catalog& catalog);

/// The scenario on another number of devices, with its layout left to be found again.
Scenario withDeviceCount(Scenario scenario, Count devices);

} // namespace rafter
