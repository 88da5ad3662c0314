#pragma once

#include "hardware/runtime.h"
#include "model/model.h"
#include "timing/placement/native_format.h"

namespace rafter {

/// What a role's products run in, where a checkpoint's roles differ.
enum class ProductWidth {
    Narrowest, ///< The run's `compute`.
    Fp8,       ///< Beside other roles in FP4.
    Wide,
};

/// The formats of a run.
struct Precision {
    Format weights = Format::Bf16;
    Format compute = Format::Bf16; ///< One that the engine has; the narrowest that any role multiplies in.
    Format wide = Format::Bf16;    ///< For attention, and for weights that are left unquantised.
    Format cache = Format::Bf16;
    bool sparse = false;
    bool blockScaled = false;  ///< Weights and activations have a scale for every few values.
    bool promotesSums = false; ///< FP8 has block scales, which the matrix unit cannot apply itself.
    /// Bits that a weight takes in memory, scales included, by WeightRole.
    std::array<double, kWeightRoleCount> bits{};
    std::array<ProductWidth, kWeightRoleCount> widths{};

    [[nodiscard]] double bitsOf(WeightRole role) const { return bits.at(static_cast<std::size_t>(role)); }
    [[nodiscard]] Format computeOf(const Operator& op) const {
        if (op.attention) {
            return compute == cache ? compute : wide;
        }
        const ProductWidth width = widths.at(static_cast<std::size_t>(op.role));
        if (width == ProductWidth::Wide) {
            return wide;
        }
        return width == ProductWidth::Fp8 && compute == Format::Fp4 ? Format::Fp8 : compute;
    }
    /// Kernels that scale integer sums block by block hand their results on in FP32.
    [[nodiscard]] Bytes activationBytes() const {
        return Bytes(compute == Format::W1a2 ? 0.25 : blockScaled ? 4 : nominalBits(wide) / 8);
    }
    [[nodiscard]] Bytes cacheBytes() const { return Bytes(usualBitsOf(cache) / 8); }
    bool operator==(const Precision&) const = default;
};

} // namespace rafter
