#pragma once

#include "compare/evaluation.h"
#include "present/data_table.h"

namespace rafter {

/// costTable() for a small panel: where the cards would not fit side by side, each gets a row with its totals.
DataTable overviewCostTable(const Evaluation& evaluation);

} // namespace rafter
