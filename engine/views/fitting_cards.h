#pragma once

#include "study/current_workload.h"

namespace rafter {

/// Which cards a chart of the current workload leaves out and why, or what an empty board lacks.
std::vector<Message> leftOutNotes(const Evaluation& evaluation);
/// Why a card, which may be null, has no figures for the current workload.
Message whyNoResult(const Evaluation& evaluation, const CardEvaluation* card);

/// Stands in for a chart of operations, where the current workload has none.
Message noArithmeticNote();
/// Those with operations to show. Adds that note where there are others.
std::vector<FittingCard> computingCards(const Evaluation& evaluation, std::vector<Message>& notes);

/// "16 GB (was 8 GB)", or only the figure where the pinned baseline's reads the same.
Message withBaseline(Amount now, double before);

} // namespace rafter
