#pragma once

#include "rafter/scenario.h"

#include <array>

// Which sizes each kernel has. Its inputs, their defaults and its operator all follow from these.
namespace rafter {

/// In the order of KernelKind.
inline constexpr std::array kKernelIds{"gemm",       "attention-prefill", "attention-decode", "mla-decode",
                                       "moe",        "rms-norm",          "silu-mul",         "rope",
                                       "add",        "all-reduce",        "all-gather",       "reduce-scatter",
                                       "all-to-all", "send-recv",         "expert-dispatch",  "expert-combine"};

constexpr bool isCollective(KernelKind kind) {
    return kind >= KernelKind::AllReduce;
}
constexpr bool isAttention(KernelKind kind) {
    return kind == KernelKind::AttentionPrefill || kind == KernelKind::AttentionDecode || kind == KernelKind::MlaDecode;
}
/// Latent attention has one cache for all heads, of a fixed width.
constexpr bool hasKvHeads(KernelKind kind) {
    return isAttention(kind) && kind != KernelKind::MlaDecode;
}
constexpr bool runsExperts(KernelKind kind) {
    return kind == KernelKind::Moe;
}
constexpr bool routesTokens(KernelKind kind) {
    return runsExperts(kind) || kind == KernelKind::ExpertDispatch || kind == KernelKind::ExpertCombine;
}
constexpr bool movesBuffer(KernelKind kind) {
    return isCollective(kind) && !routesTokens(kind);
}
/// A buffer is given in bytes, whatever it holds.
constexpr bool hasElements(KernelKind kind) {
    return !movesBuffer(kind);
}
constexpr bool multipliesWeights(KernelKind kind) {
    return kind == KernelKind::Gemm || runsExperts(kind);
}
constexpr bool hasRows(KernelKind kind) {
    return !isAttention(kind) && !movesBuffer(kind);
}
constexpr bool hasColumns(KernelKind kind) {
    return !isAttention(kind) && !isCollective(kind);
}
constexpr bool hasDepth(KernelKind kind) {
    return kind == KernelKind::Gemm || routesTokens(kind);
}

/// The workload with only the sizes that its kernel has. Their defaults are those of one layer of Llama 3 8B, or of
/// Mixtral for experts. An exchange of tokens has enough experts for a large group of devices.
Workload withKernelSizes(Workload workload);
void clearKernelSizes(Workload& workload);

} // namespace rafter
