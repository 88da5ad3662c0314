#pragma once

#include "compare/missed.h"
#include "compare/ranking.h"
#include "present/data_table.h"
#include "present/fitting_cards.h"

namespace rafter {

Message label(CostItem item);
Message label(RentalPlan plan);
/// To go within a sentence: "owned", "rented on demand".
Message wayOfPaying(std::optional<RentalPlan> plan);
/// "read (2026-07-20): owner/repo. The note."
Message describe(const Provenance& provenance);

/// What headlineCost() is for: "per 1M tokens", "per run", "per unit".
Message headlineUnit(const Cost& cost, WorkUnit unit);
/// "3 years at 20,000 tokens/s, 60% busy"
Message describeJob(const Cost& cost, WorkUnit unit);
/// "3 to 4", or empty if the two ends read alike.
Message rangeText(const Band& band, Unit unit);

/// A column for each contender, after one for the rows' names.
std::vector<DataColumn> columnsFor(const std::vector<Contender>& contenders);

/// A row with `cell(contender)` for each. Left out if no contender has a figure for it.
template <typename Cell>
void addContenderRow(DataTable& table, const std::vector<Contender>& contenders, Message name, const Cell& cell,
                     RowRole role = RowRole::Plain) {
    DataRow row{.cells = {std::move(name)}, .role = role};
    bool hasFigure = false;
    for (const Contender& contender : contenders) {
        DataCell& added = row.cells.emplace_back(cell(contender));
        hasFigure = hasFigure || added.value || (!added.text.empty() && added.ink.role != InkRole::Muted);
        if (added.text.empty()) {
            added.text = Message::of("–");
            added.ink = {InkRole::Muted};
        }
    }
    if (hasFigure) {
        table.rows.push_back(std::move(row));
    }
}

/// Words in the muted ink, where a figure does not apply.
DataCell mutedCell(Message words);
void addHeadingRow(DataTable& table, Message heading);

} // namespace rafter
