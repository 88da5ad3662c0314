#pragma once

#include "model/graph.h"
#include "timing/kernel.h"
#include "timing/work.h"

// Lowering turns an operator of a pass into the kernels that one device runs for it.
namespace rafter {

/// An operator where it stands, since its neighbours decide what it fuses with.
struct Node {
    const Block& block;
    std::size_t index = 0;

    [[nodiscard]] const Operator& op() const { return block.operators[index]; }
    /// Of its first operand; null if that is the block's input.
    [[nodiscard]] const Operator* producer() const;
};

/// All of an operator's kernels in a pass.
KernelTime operatorTime(Node node, const Pass& pass, const Shard& shard, const Machine& machine);

/// True if it runs inside a neighbour's kernel, or moves nothing at all.
bool isFused(Node node, const Pass& pass, const Machine& machine);
/// True if nothing at all is left of it.
bool costsNothing(Node node, const Pass& pass, const Machine& machine);
Roof roofOf(const Operator& op, const Pass& pass, const Machine& machine);
/// The format that an operator multiplies in.
Format formatOf(const Operator& op, const Pass& pass, const Machine& machine);

/// An operator's own kernel in a forward direction, given its work on one device.
Kernel kernelOf(Node node, const Work& work, const Pass& pass, const Machine& machine);
/// Fused attention over one segment of a pass.
Kernel attentionKernel(const Operator& op, const Segment& segment, const Pass& pass, const Shard& shard,
                       const Machine& machine);
/// A kernel that only moves activations.
KernelTime copyTime(Bytes bytes, const Machine& machine);

/// True for the softmax between two products of activations, whose scores never leave the chip (Dao et al. 2022).
inline bool isAttentionSoftmax(const Block& block, std::size_t index) {
    return index + 1 < block.operators.size() && block.operators[index].kind == OperatorKind::Softmax &&
           block.operators[index + 1].kind == OperatorKind::MatMul;
}

} // namespace rafter
