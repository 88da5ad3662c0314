#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace rafter {

/// A number format. Those from Mxfp4 on only store weights: they are unpacked before the arithmetic.
enum class Format {
    Fp32,
    Tf32,
    Bf16,
    Fp16,
    Fp8,
    Fp4,
    Int16,
    Int8,
    Int4,
    W1a2, ///< 1-bit weights and 2-bit activations, for FPGA dataflow designs.
    Mxfp4,
    Q8_0,
    Q6K,
    Q5KM,
    Q4KM,
    Q4KXl,
    Q4_0,
    Q3KM,
    Q2K,
};

std::span<const Format> allFormats();
/// The spelling in files and on the command line: "q4_k_m".
std::string_view formatId(Format format);
/// The spelling for people: "Q4_K_M".
std::string_view formatName(Format format);
/// Accepts any letter case.
std::optional<Format> parseFormat(std::string_view id);

/// Bits of one plain element, without the scales of a block format.
constexpr double nominalBits(Format format) {
    switch (format) {
    case Format::Fp32:
    case Format::Tf32: return 32;
    case Format::Bf16:
    case Format::Fp16:
    case Format::Int16: return 16;
    case Format::Fp8:
    case Format::Int8:
    case Format::Q8_0: return 8;
    case Format::Q6K: return 6;
    case Format::Q5KM: return 5;
    case Format::Fp4:
    case Format::Int4:
    case Format::Mxfp4:
    case Format::Q4KM:
    case Format::Q4KXl:
    case Format::Q4_0: return 4;
    case Format::Q3KM: return 3;
    case Format::Q2K: return 2;
    case Format::W1a2: return 1;
    }
    return 0;
}
constexpr bool isWeightOnly(Format format) {
    return format >= Format::Mxfp4;
}
constexpr bool isFloatingPoint(Format format) {
    return format <= Format::Fp4 || format == Format::Mxfp4;
}

} // namespace rafter
