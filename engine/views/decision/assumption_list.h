#pragma once

#include "cost/assumptions.h"
#include "study/evaluation.h"
#include "views/data_table.h"
#include "views/report/references.h"

namespace rafter {

/// An assumption as it stands in a study.
struct AssumptionEntry {
    Assumption assumption;
    std::optional<double> usersValue;
    bool isUsed = true; ///< Whether it bears on the cost or flexibility of the current workload on some card.

    /// Demand, years and utilisation belong to the workload, so they count as no change.
    [[nodiscard]] bool isChanged() const { return usersValue && assumption.group != AssumptionGroup::Job; }
};

/// By group. It has the current workload's demand, utilisation and years, and the prices of the cards' devices.
std::vector<AssumptionEntry> assumptionsOf(const Evaluation& evaluation);
Message label(AssumptionGroup group);
/// Where its value comes from: the source and date, or the user.
Message originOf(const AssumptionEntry& entry);

/// Sets one of those; nothing resets it.
Study withAssumption(Study study, const std::string& key, std::optional<double> value);
/// Resets them all, but for the workload's own demand, utilisation and years.
Study withDefaultAssumptions(Study study);
Study withDefaultWeights(Study study);

/// Those in use, each with the number of its source; the user's changes are marked, in ink and in words.
DataTable assumptionsTable(const Evaluation& evaluation, References& references);

} // namespace rafter
