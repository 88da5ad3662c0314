#pragma once

#include "hardware/device.h"
#include "model/graph.h"

#include <bitset>

namespace rafter {

/// Kinds of operator.
using KindSet = std::bitset<static_cast<std::size_t>(OperatorKind::Unknown) + 1>;

/// Whether a toolchain puts this kind of operator on its engine. What its table leaves unknown is taken to run,
/// except for operators that a fixed-function engine seldom has.
bool runsOn(const Toolchain& toolchain, OperatorKind kind);
KindSet kindsLackedBy(const Toolchain& toolchain);
/// The names of the operators of these kinds.
std::vector<std::string> namesOfKinds(const Graph& graph, const KindSet& kinds);

} // namespace rafter
