#pragma once

#include "study/evaluation.h"
#include "views/chart.h"

// The inputs behind the marks that can be dragged or clicked.
namespace rafter {

/// Each makes a what-if of the card, and none again near the real device's figure.
MarkControl bandwidthControl(const CardEvaluation& card, const Catalog& catalog);
MarkControl peakControl(const CardEvaluation& card);

/// For an outcome that fits: the batch that moves this phase along the roofline, if it has one.
std::optional<MarkControl> batchControl(const CardEvaluation& card, const Outcome& outcome, const Phase& phase);
/// For a language model that is served: pins that many requests.
MarkControl requestsControl(const CardEvaluation& card, const Outcome& outcome, double requests);

} // namespace rafter
