#pragma once

#include "study/study.h"

#include <set>

// What a study's file may hold; see docs/limits.md.

namespace rafter {

inline constexpr std::size_t kMaxStudyBytes = 32'000'000;
inline constexpr std::size_t kMaxTextBytes = 10'000;
inline constexpr std::size_t kMaxNotesBytes = 200'000;
/// Devices, and models.
inline constexpr std::size_t kMaxStoredEntries = 1000;
/// A short description can stand for a great many.
inline constexpr std::size_t kMaxStoredOperators = 500'000;
inline constexpr Key kMaxKey = 1'000'000'000;

/// In lower case.
std::set<std::string> deviceIdsInUse(const Study& study);
std::set<std::string> modelIdsInUse(const Study& study);
/// Of the models that the study carries.
std::size_t operatorsIn(const Study& study);

/// Fails for a study that is too large to be saved, or has a number out of range. Quick enough for every edit.
Expected<void> checkLimits(const Study& study);
/// Fails for an edit that takes a study past its limits. One that came from a file beyond them may still be edited.
inline Expected<void> checkEdit(const Study& before, const Study& after) {
    const Expected<void> within = checkLimits(after);
    return within || checkLimits(before) ? within : Expected<void>();
}

} // namespace rafter
