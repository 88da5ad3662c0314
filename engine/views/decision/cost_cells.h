#pragma once

#include "study/contenders.h"
#include "views/data_table.h"

namespace rafter {

using Contenders = std::vector<Contender>;

/// A table without rows: a column for each contender, the costed work as its finding, and a note on who is left out.
DataTable costFrame(const Evaluation& evaluation, const Contenders& contenders, Message title);

/// "T4 is out. Each token takes…" for each card that is.
std::vector<Message> whyNotNotes(const Contenders& contenders);

// Each is blank where it does not apply. A range goes on the cell's second line.
DataCell devicesCell(const Contender& contender, bool withRange);
/// The sum of some items of owning.
DataCell itemsCell(const Contender& contender, std::initializer_list<CostItem> items);
DataCell ownCell(const Contender& contender);
DataCell rentCell(const Contender& contender, RentalPlan plan, bool withRange);
DataCell cheapestRentCell(const Contender& contender);
DataCell headlineCell(const Contender& contender, bool withRange);
/// "<1%", for a narrow column.
Message briefChanceText(double chance);
DataCell chanceCell(const Contender& contender);
/// A utilisation; for training, runs a year.
DataCell breakEvenCell(const Contender& contender);

} // namespace rafter
