#include "timing/placement/native_format.h"

#include <algorithm>

namespace rafter {
namespace {

std::optional<Format> firstNative(const Engine& engine, std::initializer_list<Format> formats) {
    const auto* found = std::ranges::find_if(formats, [&](Format format) { return engine.peak.contains(format); });
    return found == formats.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<Format> nativeFormat(const Engine& engine, Format wanted) {
    using enum Format;
    if (engine.peak.contains(wanted)) {
        return wanted;
    }
    switch (wanted) {
    case Fp32:
    case Tf32: return firstNative(engine, {Fp32, Bf16}) == Bf16 ? wanted : firstNative(engine, {Fp32});
    case Bf16:
    case Fp16:
    case Int16: return firstNative(engine, {Fp16, Bf16, Int16, Tf32, Fp32});
    case Fp4: return firstNative(engine, {Fp8, Bf16, Fp16, Int16, Fp32, Int8});
    case Fp8: return firstNative(engine, {Bf16, Fp16, Int16, Fp32, Int8});
    default: return firstNative(engine, {Int8, Fp8, Int16, Fp16, Bf16, Fp32});
    }
}

OpsPerSecond peakOf(const Engine& engine, Format format) {
    const auto native = engine.peak.find(format);
    // A BF16 array builds wider products from several passes: three for TF32's accuracy and six for FP32's.
    return native != engine.peak.end() ? native->second
                                       : engine.peak.at(Format::Bf16) / (format == Format::Fp32 ? 6 : 3);
}

Format preferredWideFormat(const Engine& engine) {
    using enum Format;
    const auto found = firstNative(engine, {Bf16, Fp16, Int16, Fp32});
    if (found == Bf16 && engine.peak.contains(Fp16) && engine.peak.at(Fp16) > engine.peak.at(Bf16)) {
        return Fp16;
    }
    return found.value_or(engine.peak.begin()->first);
}

bool isFastIn(const Engine& engine, Format format) {
    return engine.peak.contains(format) && engine.peak.at(format) >= engine.peak.at(preferredWideFormat(engine));
}

} // namespace rafter
