#pragma once

#include "planning/search/answered_search.h"
#include "views/chart.h"
#include "views/data_table.h"

namespace rafter {

/// The candidates, best first. A row's id, like a point's, is its place among them.
DataTable shortlistTable(const AnsweredSearch& view);
/// The objective against flexibility, with the Pareto front.
Chart searchChart(const AnsweredSearch& view);
/// A row's id is its place among the rejected.
DataTable rejectionTable(const AnsweredSearch& view);
/// How many plans were tried, and how many devices meet the targets.
Message searchSummary(const AnsweredSearch& view);

} // namespace rafter
