#pragma once

#include "study/analyses.h"
#include "views/data_table.h"

namespace rafter {

// Each compares the cards that run the study's current workload, for equal work.

/// The first choice, the runner-up and paying by the token: what each takes and costs, beside each target.
DataTable choiceTable(const Evaluation& evaluation);
/// The same, with the risks and what would change the answer as its notes. It needs what those need.
DataTable annotatedChoiceTable(const Evaluation& evaluation, const Analyses& analyses);
/// Own against rent in a few rows, for the overview.
DataTable costTable(const Evaluation& evaluation);
/// The same without the items of owning.
DataTable costTotalsTable(const Evaluation& evaluation);
/// Every item of owning and every plan of renting.
DataTable itemisedCostTable(const Evaluation& evaluation);
/// Energy, racks, cooling, and carbon in each region.
DataTable footprintTable(const Evaluation& evaluation);

} // namespace rafter
