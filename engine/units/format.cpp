#include "rafter/format.h"

#include "units/text.h"

#include <algorithm>

namespace rafter {
namespace {

struct FormatFacts {
    std::string_view id;
    std::string_view name;
};

constexpr auto kFormatFacts = std::to_array<FormatFacts>({
    {"fp32", "FP32"},       {"tf32", "TF32"},   {"bf16", "BF16"},     {"fp16", "FP16"},     {"fp8", "FP8"},
    {"fp4", "FP4"},         {"int16", "INT16"}, {"int8", "INT8"},     {"int4", "INT4"},     {"w1a2", "W1A2"},
    {"mxfp4", "MXFP4"},     {"q8_0", "Q8_0"},   {"q6_k", "Q6_K"},     {"q5_k_m", "Q5_K_M"}, {"q4_k_m", "Q4_K_M"},
    {"q4_k_xl", "Q4_K_XL"}, {"q4_0", "Q4_0"},   {"q3_k_m", "Q3_K_M"}, {"q2_k", "Q2_K"},
});
static_assert(kFormatFacts.size() == static_cast<std::size_t>(Format::Q2K) + 1);

const FormatFacts& factsOf(Format format) {
    return kFormatFacts.at(static_cast<std::size_t>(format));
}

} // namespace

std::span<const Format> allFormats() {
    static constexpr auto kFormats = enumerators<Format, kFormatFacts.size()>();
    return kFormats;
}

std::string_view formatId(Format format) {
    return factsOf(format).id;
}

std::string_view formatName(Format format) {
    return factsOf(format).name;
}

std::optional<Format> parseFormat(std::string_view id) {
    const auto formats = allFormats();
    const auto format = std::ranges::find(formats, lowerCase(id), formatId);
    return format == formats.end() ? std::nullopt : std::optional(*format);
}

} // namespace rafter
