#pragma once

#include "study/evaluation.h"
#include "views/data_table.h"

namespace rafter {

/// For a panel that is too small for costTable(): each card gets a row with its totals.
/// `before` is the evaluation before the last edit, and may be null.
DataTable overviewCostTable(const Evaluation& evaluation, const Evaluation* before = nullptr);
/// That table for a panel that is narrower still: without what owning and renting each cost.
DataTable withoutWaysOfPaying(DataTable overview);

} // namespace rafter
