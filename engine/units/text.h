#pragma once

#include "rafter/message.h"

#include <array>
#include <optional>
#include <span>

namespace rafter {

/// ASCII only, whatever the locale.
std::string lowerCase(std::string_view text);
/// Takes off spaces, tabs, line ends and no-break spaces.
std::string_view trimmed(std::string_view text);
/// The start of a text, short and on one line, for quoting in a message.
std::string excerpt(std::string_view text);
/// The candidate that a mistyped word most likely meant; empty if there are none.
std::string nearestWord(std::string_view word, std::span<const std::string> candidates);
/// Whether a slip or two of the keyboard would turn `meant` into `word`.
bool isTypoOf(std::string_view word, std::string_view meant);

/// A finite number as people type it: 1024, 1,024, 1e3, 8k, 15T, 60%. The message gives the cause only.
Expected<double> parseNumber(std::string_view text, char decimalPoint = '.');

/// The enumerator at the place where `names` has the word, in any letter case.
template <typename Enum, typename Names>
std::optional<Enum> enumeratorNamed(const Names& names, std::string_view word) {
    const std::string lower = lowerCase(word);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == lower) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

template <typename Enum, std::size_t Size>
constexpr std::array<Enum, Size> enumerators() {
    std::array<Enum, Size> all{};
    for (std::size_t index = 0; index < Size; ++index) {
        all[index] = static_cast<Enum>(index);
    }
    return all;
}

} // namespace rafter
