#include "views/overview.h"

#include "views/decision/cost_tables.h"
#include "views/ghost.h"

#include <algorithm>

namespace rafter {
namespace {

/// For a table whose first column names its rows.
DataTable transposed(const DataTable& table) {
    DataTable turned{table.title, table.finding, {{{}, false}}, {}, table.notes};
    for (const DataRow& row : table.rows) {
        turned.columns.push_back({row.cells.front().text});
    }
    for (std::size_t card = 1; card < table.columns.size(); ++card) {
        turned.rows.push_back({.cells = {table.columns[card].heading}, .marker = table.columns[card].marker});
        for (const DataRow& row : table.rows) {
            turned.rows.back().cells.push_back(row.cells.at(card));
        }
    }
    return turned;
}

} // namespace

DataTable overviewCostTable(const Evaluation& evaluation, const Evaluation* before) {
    const DataTable totals = costTotalsTable(evaluation);
    return transposed(before != nullptr ? withGhosts(totals, costTotalsTable(*before)) : totals);
}

DataTable withoutWaysOfPaying(DataTable overview) {
    for (const Message& heading : {Message::tr("Own"), Message::tr("Rent")}) {
        const auto column = std::ranges::find(overview.columns, heading, &DataColumn::heading);
        if (column != overview.columns.end()) {
            for (DataRow& row : overview.rows) {
                row.cells.erase(row.cells.begin() + (column - overview.columns.begin()));
            }
            overview.columns.erase(column);
        }
    }
    return overview;
}

} // namespace rafter
