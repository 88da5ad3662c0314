#pragma once

#include "planning/counts.h"
#include "rafter/catalog.h"
#include "rafter/result.h"

#include <functional>

namespace rafter {

/// The chance of being in time that counts as safe.
inline constexpr double kSafeChance = 0.9;

/// What a deadline takes. Each count has its own best layout.
struct DeadlineAnswer {
    std::optional<Result> likely;  ///< The fewest devices whose estimate is in time.
    std::optional<Result> safe;    ///< The fewest that are in time with kSafeChance.
    std::optional<Result> fastest; ///< Of all counts tried; what is left if none is in time.
};

/// One training run on other numbers of devices, with its global batch kept. Each count is estimated once.
class TrainingScaling {
public:
    /// `result` is the estimate of `scenario`. Once `cancelled` says yes, answers are incomplete.
    TrainingScaling(Scenario scenario, const Result& result, Catalog catalog, std::function<bool()> cancelled = {});

    /// Null if it does not fit.
    const Result* on(Count devices);
    /// Those that fit, of the run's own count and the powers of two around it, by rising count.
    std::vector<Result> curve();
    /// The counts are the planner's. Empty without a deadline.
    DeadlineAnswer forDeadline();

private:
    const Result* fewestInTime(bool isSafe, const Result*& fastest);

    Scenario m_scenario;
    Catalog m_catalog;
    std::function<bool()> m_cancelled;
    Count m_devices;
    CountRange m_counts;
    std::map<Count, std::optional<Result>> m_results;
};

/// The scenario with its whole layout left to the search, on this many devices.
Scenario withLayoutSearched(Scenario scenario, Count devices);

} // namespace rafter
