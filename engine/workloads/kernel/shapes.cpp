#include "workloads/kernel/shapes.h"

#include <algorithm>

namespace rafter {

Workload withKernelSizes(Workload workload) {
    const KernelKind kind = workload.kernel.value();
    const auto keep = [](auto& size, bool isHad, auto usual) {
        size = isHad ? std::optional(size.value_or(usual)) : std::nullopt;
    };
    keep(workload.m, hasRows(kind), 4096);
    keep(workload.n, hasColumns(kind), runsExperts(kind) ? 14336 : 4096);
    keep(workload.k, hasDepth(kind), 4096);
    keep(workload.sequences, isAttention(kind), 1);
    keep(workload.sequence, isAttention(kind), 4096);
    keep(workload.heads, isAttention(kind),
         std::max<Count>(hasKvHeads(kind) ? 32 : 128, hasKvHeads(kind) ? workload.kvHeads.value_or(0) : 0));
    keep(workload.kvHeads, hasKvHeads(kind), std::min<Count>(8, workload.heads.value_or(8)));
    keep(workload.headWidth, hasKvHeads(kind), 128);
    workload.window = isAttention(kind) ? workload.window : std::nullopt;
    keep(workload.experts, routesTokens(kind),
         std::max<Count>(runsExperts(kind) ? 8 : 256, workload.activeExperts.value_or(0)));
    keep(workload.activeExperts, routesTokens(kind), std::min<Count>(2, workload.experts.value_or(2)));
    keep(workload.routing, routesTokens(kind), runsExperts(kind) ? "power_law_1.01" : "balanced");
    keep(workload.buffer, movesBuffer(kind), kMegabyte);
    return workload;
}

void clearKernelSizes(Workload& workload) {
    workload = {.kind = workload.kind, .targets = workload.targets, .kernel = workload.kernel};
}

} // namespace rafter
