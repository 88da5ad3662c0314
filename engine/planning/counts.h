#pragma once

#include "rafter/result.h"

#include <functional>

namespace rafter {

/// No search goes beyond it.
inline constexpr Count kLargestCluster = 131072;

/// The counts that are worth trying: multiples of `step`, and beyond one node whole nodes.
struct CountRange {
    Count step = 1;
    Count node = 1;
    Count most = kLargestCluster;
};

/// How a count of devices did.
struct CountTrial {
    const Result* result = nullptr; ///< Null if it does not fit.
    double shortfall = 0;           ///< How many times more speed it needs.
    bool isLast = false;            ///< No larger count is to be tried.
};

/// The first count, going up, that needs no more speed. A large count has many layouts to try, so this jumps to where
/// the speed so far points, in steps of at most a quarter, and gives up once doubling gains nothing.
std::optional<Count> fewestDevices(const CountRange& range, const std::function<CountTrial(Count)>& tryCount);

} // namespace rafter
