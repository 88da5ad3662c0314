#include "timing/placement/support.h"

#include <algorithm>

namespace rafter {

bool runsOn(const Toolchain& toolchain, OperatorKind kind) {
    const auto entry = toolchain.operators.find(kind);
    if (entry != toolchain.operators.end() && entry->second != Support::Unknown) {
        return entry->second != Support::No;
    }
    if (toolchain.programmable) {
        return true;
    }
    switch (kind) {
    case OperatorKind::Attention:
        return runsOn(toolchain, OperatorKind::MatMul) && runsOn(toolchain, OperatorKind::Softmax);
    case OperatorKind::Experts: return runsOn(toolchain, OperatorKind::Gather);
    case OperatorKind::Scan:
    case OperatorKind::TopK:
    case OperatorKind::Nms:
    case OperatorKind::Unknown: return false;
    default: return true;
    }
}

KindSet kindsLackedBy(const Toolchain& toolchain) {
    KindSet lacking;
    for (const OperatorKind kind : allOperatorKinds()) {
        lacking[static_cast<std::size_t>(kind)] = !runsOn(toolchain, kind);
    }
    return lacking;
}

std::vector<std::string> namesOfKinds(const Graph& graph, const KindSet& kinds) {
    std::vector<std::string> names;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            if (kinds[static_cast<std::size_t>(op.kind)] && std::ranges::find(names, op.name) == names.end()) {
                names.push_back(op.name);
            }
        }
    }
    return names;
}

} // namespace rafter
