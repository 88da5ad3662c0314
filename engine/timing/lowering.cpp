#include "timing/lowering.h"

#include "timing/training_kernels.h"

#include <algorithm>

namespace rafter {
namespace {

/// Each row of tiles computes the one on the diagonal whole, and takes one more to load its queries and write out.
constexpr double kAttentionRamp = 192;

OperatorKind kindAt(const Block& block, std::size_t index) {
    return index < block.operators.size() ? block.operators[index].kind : OperatorKind::Unknown;
}

/// A product of activations reads and writes its heads with any strides, so the transposes beside it move nothing.
bool isView(Node node) {
    const OperatorKind kind = node.op().kind;
    return kind == OperatorKind::Reshape ||
           (kind == OperatorKind::Transpose && (kindAt(node.block, node.index + 1) == OperatorKind::MatMul ||
                                                kindAt(node.block, node.index - 1) == OperatorKind::MatMul));
}

/// The elements of an operator's tensors that are attention scores, for each item.
double scoreElements(Node node) {
    const auto& [block, index] = node;
    if (isAttentionSoftmax(block, index)) {
        return 2 * node.op().outputs;
    }
    if (node.op().kind != OperatorKind::MatMul) {
        return 0;
    }
    if (index > 0 && isAttentionSoftmax(block, index - 1)) {
        return block.operators[index - 1].outputs;
    }
    return isAttentionSoftmax(block, index + 1) ? node.op().outputs : 0;
}

/// Branches can write their outputs side by side, but a tensor that other operators read too has to be copied.
bool joinsBranches(Node concat) {
    const Operator* first = concat.producer();
    if (first == nullptr) {
        return false;
    }
    const auto next = static_cast<std::size_t>(first - concat.block.operators.data()) + 1;
    return next == concat.index || Node{concat.block, next}.producer() != first;
}

/// What is left of a vector operator's kernel once it is fused.
Kernel fusedKernel(Node node, Kernel kernel, const Work& work, const Machine& machine) {
    // Compilers fuse most of the rest, but not all. A fused sum still fetches its second operand.
    const double share = machine[Parameter::Epilogue];
    const bool adds = node.op().kind == OperatorKind::Add && work.inputs > work.outputs;
    kernel.vectorOperations *= share;
    kernel.activations = adds ? (work.inputs - work.outputs) * machine.activationBytes() : share * kernel.activations;
    kernel.launches = adds ? 0 : share;
    return kernel;
}

bool isUnpacked(const Operator& op, Format format, const Precision& precision) {
    const double bits = precision.bitsOf(op.role);
    return !precision.sparse && bits < 16 && (isWeightOnly(precision.weights) || bits < nominalBits(format));
}

// Every estimate spends most of its time here. Inlined as a whole, a kernel never has to be written to memory.
[[gnu::flatten]] KernelTime inferenceTime(Node node, const Pass& pass, const Shard& shard, const Machine& machine) {
    const Operator& op = node.op();
    if (op.attention) {
        const bool encodes = op.extent == Extent::Prompt;
        const Segment prompts = encodes ? Segment{pass.encoded / pass.sourceTokens, pass.sourceTokens} : pass.prefill;
        KernelTime time;
        for (const Segment& segment : {prompts, encodes ? Segment() : pass.decode}) {
            if (segment.total() > 0) {
                time.add(kernelTime(attentionKernel(op, segment, pass, shard, machine), machine));
            }
        }
        return time;
    }
    if (costsNothing(node, pass, machine)) {
        return {};
    }
    const Work work = workOf(op, pass, shard);
    const Kernel kernel = kernelOf(node, work, pass, machine);
    KernelTime time = kernelTime(kernel, machine);
    const Bytes operand(nominalBits(kernel.format) / 8);
    if (op.product.rows > 0 && operand < machine.activationBytes() && !machine.precision().blockScaled) {
        // The input comes wide, and is scaled and rounded first.
        time.add(copyTime(work.inputs * (machine.activationBytes() + operand), machine), machine[Parameter::Epilogue]);
    }
    return time;
}

} // namespace

const Operator* Node::producer() const {
    const auto edge = std::ranges::lower_bound(block.edges, index, {}, &Edge::to);
    return edge != block.edges.end() && edge->to == index ? &block.operators[edge->from] : nullptr;
}

bool isFused(Node node, const Pass& pass, const Machine& machine) {
    const Operator& op = node.op();
    if (op.product.rows > 0 || op.attention) {
        return false;
    }
    if (isView(node) || machine.use().ownDatapath) {
        return true;
    }
    if (!machine.use().fuses) {
        return false;
    }
    const auto followsProduct = [&] {
        const Operator* producer = node.producer();
        return producer != nullptr && producer->product.rows > 0;
    };
    switch (op.kind) {
    // A change of layout is a matter of where a product writes.
    case OperatorKind::Concat: return true;
    case OperatorKind::Transpose: return followsProduct();
    // It folds into the weights before it, unless training needs the whole batch's statistics.
    case OperatorKind::BatchNorm: return pass.training == nullptr && followsProduct();
    case OperatorKind::Add: return node.index > 0;
    // A gated activation joins two halves of its input, which an epilogue cannot.
    case OperatorKind::Relu:
    case OperatorKind::Silu:
    case OperatorKind::Gelu:
    case OperatorKind::HardSwish:
    case OperatorKind::Sigmoid: return node.index > 0 && op.inputs <= op.outputs;
    default: return false;
    }
}

// A compiler folds these into the weights, into the clamp that ends every kernel, or into where a kernel writes.
bool costsNothing(Node node, const Pass& pass, const Machine& machine) {
    const OperatorKind kind = node.op().kind;
    const bool folds = kind == OperatorKind::BatchNorm || kind == OperatorKind::Relu || isView(node) ||
                       (kind == OperatorKind::Concat && joinsBranches(node));
    return (folds || machine.use().ownDatapath) && isFused(node, pass, machine);
}

Format formatOf(const Operator& op, const Pass& pass, const Machine& machine) {
    const Precision& precision = machine.precision();
    if (pass.training == nullptr) {
        return precision.computeOf(op);
    }
    // Mixed precision narrows only the layers' products with weights.
    const bool layerWeights = op.weights > 0 && op.role != WeightRole::Head && op.role != WeightRole::Router;
    return layerWeights ? precision.compute : precision.wide;
}

Roof roofOf(const Operator& op, const Pass& pass, const Machine& machine) {
    return op.product.rows > 0 || op.attention
               ? machine.matrixRoof(formatOf(op, pass, machine), machine.precision().sparse && op.weights > 0)
               : machine.vectorRoof();
}

Kernel kernelOf(Node node, const Work& work, const Pass& pass, const Machine& machine) {
    const Operator& op = node.op();
    const Precision& precision = machine.precision();
    const Bytes scores =
        pass.samples > 0 && pass.training == nullptr
            ? machine[Parameter::FusedScores] * pass.samples * scoreElements(node) * machine.activationBytes()
            : Bytes();
    Kernel kernel{.vectorOperations = work.vectorOperations,
                  .weights = Bytes(work.weights * precision.bitsOf(op.role) / 8),
                  .cache = work.state * kStateBytes,
                  .activations = std::max((work.inputs + work.outputs) * machine.activationBytes() - scores, Bytes()),
                  .scores = scores};
    if (scores > Bytes() && !isAttentionSoftmax(node.block, node.index + 1)) {
        // Where the scores stay on the chip, their softmax and second product are in the kernel of the first.
        kernel.launches = 1 - machine[Parameter::FusedScores];
    }
    if (op.product.rows <= 0) {
        if (op.kind == OperatorKind::Softmax || op.kind == OperatorKind::LayerNorm) {
            kernel.vectorOperations *= machine[Parameter::RowOps];
        }
        kernel.setUp = op.kind == OperatorKind::TopK && op.extent != Extent::Sample
                           ? machine[Parameter::RoutingUs] * kMicrosecond
                           : Seconds();
        return isFused(node, pass, machine) ? fusedKernel(node, kernel, work, machine) : kernel;
    }
    kernel.product = work.product;
    kernel.usefulMacs = work.usefulMacs;
    kernel.kind = op.routing                               ? ProductKind::Grouped
                  : op.kind == OperatorKind::DepthwiseConv ? ProductKind::Depthwise
                  : op.weights > 0                         ? ProductKind::Plain
                                                           : ProductKind::Attention;
    kernel.format = formatOf(op, pass, machine);
    kernel.sparse = precision.sparse && op.weights > 0;
    kernel.unpacked = isUnpacked(op, kernel.format, precision) ? work.weights : 0;
    return kernel;
}

Kernel attentionKernel(const Operator& op, const Segment& segment, const Pass& pass, const Shard& shard,
                       const Machine& machine) {
    const Work work = attentionWork(op, segment, pass.sourceTokens, shard);
    const AttentionShape& shape = *op.attention;
    const double ramp = std::min(kAttentionRamp, segment.tokens - 1);
    // Two products, each as deep or as wide as one head.
    return {
        .product = {2 * work.product.groups, work.product.rows, work.product.columns + ramp, work.product.depth / 2},
        .kind = ProductKind::Attention,
        .format = formatOf(op, pass, machine),
        .usefulMacs = work.usefulMacs,
        .vectorOperations = work.vectorOperations,
        .cache = work.cache * machine.precision().cacheBytes(),
        .cacheReaders = shape.heads / shape.kvHeads,
        .activations = (work.inputs + work.outputs) * machine.activationBytes(),
        .setUp = machine[Parameter::AttentionUs] * kMicrosecond};
}

[[gnu::flatten]] KernelTime copyTime(Bytes bytes, const Machine& machine) {
    return kernelTime({.activations = bytes}, machine);
}

KernelTime operatorTime(Node node, const Pass& pass, const Shard& shard, const Machine& machine) {
    return pass.training != nullptr ? trainingTime(node, pass, shard, machine)
                                    : inferenceTime(node, pass, shard, machine);
}

} // namespace rafter
