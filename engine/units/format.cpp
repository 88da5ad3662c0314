#include "rafter/format.h"

#include "units/text.h"

#include <algorithm>

namespace rafter {
namespace {

struct FormatFacts {
    std::string_view id;
    std::string_view name;
    double bits;
    bool floating;
};

constexpr auto kFormatFacts = std::to_array<FormatFacts>({
    {"fp32", "FP32", 32, true},       {"tf32", "TF32", 32, true},     {"bf16", "BF16", 16, true},
    {"fp16", "FP16", 16, true},       {"fp8", "FP8", 8, true},        {"fp4", "FP4", 4, true},
    {"int16", "INT16", 16, false},    {"int8", "INT8", 8, false},     {"int4", "INT4", 4, false},
    {"w1a2", "W1A2", 1, false},       {"mxfp4", "MXFP4", 4, true},    {"q8_0", "Q8_0", 8, false},
    {"q6_k", "Q6_K", 6, false},       {"q5_k_m", "Q5_K_M", 5, false}, {"q4_k_m", "Q4_K_M", 4, false},
    {"q4_k_xl", "Q4_K_XL", 4, false}, {"q4_0", "Q4_0", 4, false},     {"q3_k_m", "Q3_K_M", 3, false},
    {"q2_k", "Q2_K", 2, false},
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

double nominalBits(Format format) {
    return factsOf(format).bits;
}

bool isWeightOnly(Format format) {
    return format >= Format::Mxfp4;
}

bool isFloatingPoint(Format format) {
    return factsOf(format).floating;
}

} // namespace rafter
