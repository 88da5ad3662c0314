#pragma once

#include "estimate/fields.h"
#include "study/evaluation.h"

namespace rafter {

/// The numeric inputs that have an effect on the study's current workload on some card; none if no card holds it.
std::vector<const Field*> sweepInputs(const Evaluation& evaluation);

struct SweepRange {
    double from = 0;
    double to = 0;
    bool operator==(const SweepRange&) const = default;
};
/// A range around the values that the cards have now.
SweepRange defaultRange(const Evaluation& evaluation, const Field& input);

struct SweepPoint {
    double input = 0;
    Expected<Result> result; ///< A message where the value contradicts the card's other inputs.
    std::optional<Cost> cost;
};

struct SweepSeries {
    Key card = 0;
    int style = 0;
    std::string label;
    std::optional<double> present; ///< The card's own value; it is among the points if it lies within the range.
    std::vector<SweepPoint> points;
};

struct Sweep {
    const Field* input = nullptr;
    bool isLogarithmic = false;
    PowerScope powerScope = PowerScope::Chip;
    std::vector<SweepSeries> series;
    std::optional<SweepPoint> baseline; ///< The pinned result, if it fitted. Its input has no meaning.
};

/// Plans the current workload on each card at some twenty values of one input. Stops early once cancelled.
Sweep sweep(const Evaluation& evaluation, const Field& input, SweepRange range,
            const std::function<bool()>& cancelled = {});

} // namespace rafter
