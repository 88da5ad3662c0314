#pragma once

#include "study/evaluation.h"
#include "views/chart.h"
#include "views/data_table.h"

// What an edit did to a chart or a table.
namespace rafter {

/// Whether both show the same work on the same board, so that one is an edit of the other.
bool isEditOf(const Evaluation& now, const Evaluation& before);

/// Each traced mark that has moved keeps its old place.
Chart withGhosts(Chart now, const Chart& before);
/// For a file, whose reader has not seen the edit.
Chart withoutGhosts(Chart chart);
/// Each figure of a total that has changed reads "old → new".
DataTable withGhosts(DataTable now, const DataTable& before);

/// The axes of `shown`, with each end moved only if a mark would pass it, or all would shrink out of sight.
Chart withAxesOf(Chart now, const Chart& shown);
/// Draws each roof from one end of the x axis, which has both, to the other.
void stretchRoofs(Chart& chart);

/// With the marks that have ghosts only that share of the way from them.
Chart onTheWay(Chart chart, double share);

} // namespace rafter
