#pragma once

#include "planning/need.h"

namespace rafter {

/// A scenario with its estimate.
struct Attempt {
    Scenario scenario;
    Expected<Result> result;
};

/// From the best down.
enum class Standing { Serves, Objected, MissesTarget, Refused, BadInput };

/// An attempt, costed and held against the need.
struct Offer : Attempt {
    std::optional<Cost> cost;
    Standing standing = Standing::BadInput;
    double score = 0; ///< Less is better: the objective's, or how many times the worst target is missed.

    /// By enough to be worth a change: offers come from the plainest set-up on.
    [[nodiscard]] bool beats(const Offer& other) const;
    /// Where whole devices make two cost the same, the faster is taken: the choice then holds through an edit.
    [[nodiscard]] bool hasMoreHeadroomThan(const Offer& other) const;
    /// More devices would not mend it.
    [[nodiscard]] bool isHopeless() const;
    [[nodiscard]] bool isFarTooSlow() const;
    /// Copies of it could carry the demand.
    [[nodiscard]] bool isQuickEnough() const;
};

/// Whether it fits and keeps its limits on the first token, each token and the whole request.
bool meetsLatency(const Result& result);

Offer judge(Attempt attempt, const Need& need, const Device& device);
/// Empty for an offer that serves.
Message whyNot(const Offer& offer);

} // namespace rafter
