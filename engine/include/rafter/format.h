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
double nominalBits(Format format);
bool isWeightOnly(Format format);
bool isFloatingPoint(Format format);

} // namespace rafter
