#pragma once

#include "study/analyses.h"
#include "views/data_table.h"

namespace rafter {

// Each compares the cards that run the study's current workload, for equal work.

/// The first choice, the runner-up and paying by the token: what each takes and costs, beside each target.
DataTable choiceTable(const Evaluation& evaluation);
/// What would change that choice, and its risks. It needs tipping points and the costs of pins.
DataTable risksTable(const Evaluation& evaluation, const Analyses& analyses);
/// Own against rent in a few rows, for the overview.
DataTable costTable(const Evaluation& evaluation);
/// The same without the count of devices and the items of owning.
DataTable costTotalsTable(const Evaluation& evaluation);
/// Every item of owning and every plan of renting.
DataTable itemisedCostTable(const Evaluation& evaluation);
/// Energy, racks, cooling, and carbon in each region.
DataTable footprintTable(const Evaluation& evaluation);

} // namespace rafter
