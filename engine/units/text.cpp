#include "units/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace rafter {
namespace {

/// Levenshtein distance; with `anywhere`, to the best-matching part of `text` (Sellers 1980).
std::size_t editDistance(std::string_view word, std::string_view text, bool anywhere) {
    std::vector<std::size_t> row(text.size() + 1, 0);
    if (!anywhere) {
        std::iota(row.begin(), row.end(), 0);
    }
    for (const char letter : word) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at <= text.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == text[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return anywhere ? std::ranges::min(row) : row.back();
}

/// Takes a suffix such as "k" or "%" off the text, and gives its power of ten.
int takeMagnitude(std::string_view& text) {
    constexpr std::string_view kSuffixes = "%kKMBGT";
    constexpr std::array kPowers{-2, 3, 3, 6, 9, 9, 12};
    const std::size_t suffix = text.empty() ? std::string_view::npos : kSuffixes.find(text.back());
    if (suffix == std::string_view::npos) {
        return 0;
    }
    text = trimmed(text.substr(0, text.size() - 1));
    return kPowers.at(suffix);
}

/// The length of the thousands separator that starts the text, or 0.
std::size_t separatorLength(std::string_view text, char decimalPoint) {
    for (const std::string_view separator : {decimalPoint == '.' ? "," : ".", " ", "'", "\u00a0", "\u202f"}) {
        if (text.starts_with(separator)) {
            return separator.size();
        }
    }
    return 0;
}

/// The number in the C locale's spelling, or nothing if a separator is not between groups of three digits.
std::optional<std::string> withoutSeparators(std::string_view text, char decimalPoint) {
    constexpr std::string_view kDigits = "0123456789";
    std::string plain;
    while (!text.empty()) {
        const bool isDigit = text.front() >= '0' && text.front() <= '9';
        const std::size_t separator = isDigit ? 0 : separatorLength(text, decimalPoint);
        if (separator == 0) {
            plain += text.front() == decimalPoint ? '.' : text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(separator);
        const bool afterWholeDigits =
            plain.find_first_of("123456789") != std::string::npos && plain.find_first_of(".eE") == std::string::npos;
        if (!afterWholeDigits || std::min(text.find_first_not_of(kDigits), text.size()) != 3) {
            return std::nullopt;
        }
    }
    return plain;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\u00a0";
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(kNoBreakSpace))) {
        text.remove_prefix(isSpace(text.front()) ? 1 : kNoBreakSpace.size());
    }
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(kNoBreakSpace))) {
        text.remove_suffix(isSpace(text.back()) ? 1 : kNoBreakSpace.size());
    }
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::size_t end = std::min(text.size(), kLongest);
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end; // Never cut inside a UTF-8 sequence.
    }
    std::string start(text.substr(0, end));
    std::ranges::replace_if(
        start, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return end < text.size() ? start + "…" : start;
}

std::string nearestWord(std::string_view word, std::span<const std::string> candidates) {
    const std::string typed = lowerCase(excerpt(word));
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        return std::pair{editDistance(typed, candidate, true), editDistance(typed, candidate, false)};
    });
    return nearest == candidates.end() ? std::string() : *nearest;
}

bool isTypoOf(std::string_view word, std::string_view meant) {
    const std::size_t slips = meant.size() < 3 ? 0 : meant.size() < 6 ? 1 : 2;
    return editDistance(lowerCase(excerpt(word)), meant, false) <= slips;
}

Expected<double> parseNumber(std::string_view text, char decimalPoint) {
    // Most of a table's numbers are plain counts.
    if (std::uint32_t count = 0;
        text.size() < 10 && !text.empty() &&
        std::from_chars(text.data(), text.data() + text.size(), count).ptr == text.data() + text.size()) {
        return static_cast<double>(count);
    }
    std::string_view digits = trimmed(text);
    const int magnitude = takeMagnitude(digits);
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    const auto plain = withoutSeparators(digits, decimalPoint);
    if (!plain && digits.find_first_not_of("0123456789.,-") != std::string_view::npos) {
        return fail(Message::tr("must be a number, found “%1”").with(excerpt(text)));
    }
    if (!plain) {
        return fail(Message::tr("must be a number with “%1” before its decimals, found “%2”")
                        .with(std::string(1, decimalPoint), excerpt(text)));
    }
    // An exponent keeps 1.1k exact, which multiplying by 1000 would not.
    const std::string scaled = magnitude == 0 ? *plain : *plain + "e" + std::to_string(magnitude);
    double number = 0;
    const char* end = scaled.data() + scaled.size();
    const auto parsed = std::from_chars(scaled.data(), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end || !std::isfinite(number)) {
        return fail(Message::tr("must be a number, found “%1”").with(excerpt(text)));
    }
    return number;
}

} // namespace rafter
