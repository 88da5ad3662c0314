#include "timing/training_kernels.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// A weight's gradient sums over all tokens or pixels; libraries cut a longer sum than this into parallel pieces.
constexpr double kLongestSum = 8192;
// Unfused attention writes its scores, and passes them through softmax and dropout, in bytes for each score
// (Korthikanti et al. 2022, section 4.1).
constexpr Bytes kScoreTrafficForward{13};
constexpr Bytes kScoreTrafficBackward{19};

/// The channels of an operator's output, which vector work takes over from its producer; 0 where unknown.
double channelsOf(Node node) {
    const Operator* op = &node.op();
    while (op != nullptr && op->product.rows == 0) {
        op = Node{node.block, static_cast<std::size_t>(op - node.block.operators.data())}.producer();
    }
    return op != nullptr ? op->product.groups * op->product.columns : 0;
}

/// A network's tensors lie in memory in tiles as wide as the array, along the channels or the batch, whichever wastes
/// less (Google's Cloud TPU performance guide).
Work tiled(Work work, Node node, double batch, const ArrayShape& array) {
    const auto growth = [&](double size) { return paddedTo(size, array.columns) / size; };
    const auto padding = [&](double channels) { return channels > 0 ? std::min(growth(channels), growth(batch)) : 1; };
    if (growth(batch) > 1) {
        const Product& product = node.op().product;
        const double written = channelsOf(node);
        work.inputs *= padding(product.rows > 0 ? product.groups * product.depth / product.taps : written);
        work.outputs *= padding(written);
    }
    return work;
}

Segment trainedSegment(const Pass& pass) {
    return {pass.prefill.sequences / pass.training->cp, pass.training->sequence};
}

KernelTime attentionTime(const Operator& given, const Pass& pass, const Shard& shard, const Machine& machine,
                         bool backward) {
    const bool fused = pass.training->fusesAttention;
    Kernel kernel = attentionKernel(given, trainedSegment(pass), pass, shard, machine);
    kernel.cache = {};
    if (!fused) {
        kernel.kind = ProductKind::Plain;
        kernel.product.columns = pass.training->sequence;
    }
    if (backward) {
        // Four products; a fused kernel has not kept the scores, and needs a fifth for them (Dao et al. 2022).
        kernel.product.groups *= fused ? 2.5 : 2;
        kernel.usefulMacs *= 2;
        kernel.vectorOperations *= 2;
        kernel.activations *= 2;
    }
    KernelTime time = kernelTime(kernel, machine);
    if (!fused) {
        const Bytes each = backward ? kScoreTrafficBackward : kScoreTrafficForward;
        time.add(copyTime(attentionScores(given, pass, shard) * each, machine));
    }
    return time;
}

KernelTime vectorTime(const Operator& op, Kernel kernel, Bytes input, const Machine& machine, bool backward) {
    // Batch norm needs the whole batch's statistics first, so it reads its input twice.
    const double reads = op.kind == OperatorKind::BatchNorm ? 2 : 1;
    kernel.cache = {};
    kernel.activations += (reads - 1 + (backward && savesInput(op.kind) ? reads : 0)) * input;
    kernel.vectorOperations *= backward ? 2 : 1;
    return kernelTime(kernel, machine);
}

/// Two products of the forward one's size: the gradients of the input and of the weights.
KernelTime gradientsTime(Kernel kernel, const Work& work, const TrainingPass& training, const Machine& machine) {
    const Product& product = work.product;
    const bool depthwise = kernel.kind == ProductKind::Depthwise;
    if (!depthwise) {
        kernel.product = {product.groups, product.rows, product.depth / product.taps, product.columns * product.taps,
                          product.taps};
    }
    KernelTime time = kernelTime(kernel, machine);
    if (!training.frozen) {
        const double pieces = std::ceil(product.rows / kLongestSum);
        kernel.product = depthwise
                             ? product
                             : Product{product.groups * pieces, product.depth, product.columns, product.rows / pieces};
        kernel.weights = 2 * work.weights * training.gradientBytes;
        kernel.sparse = false;
        time.add(kernelTime(kernel, machine));
    }
    return time;
}

/// What runs beside a product, bound by memory.
void addCompanions(KernelTime& time, Node node, const Work& work, const Pass& pass, const Machine& machine,
                   bool backward) {
    const Operator& op = node.op();
    const TrainingPass& training = *pass.training;
    const Bytes element = machine.activationBytes();
    if (const Bytes operand(nominalBits(formatOf(op, pass, machine)) / 8); operand < element) {
        // Each operand is read, and written narrow both as it is and transposed; in part by the kernel that makes it.
        time.add(copyTime((backward ? work.outputs : work.inputs) * (element + 2 * operand), machine),
                 machine[Parameter::Epilogue]);
    }
    if (op.routing) {
        // Tokens are sorted by expert before the first product, and back after the second.
        const double width = op.split == Split::Depth ? work.product.columns : work.product.depth;
        time.add(copyTime(2 * work.product.groups * work.product.rows * width * element, machine));
        // The host prepares each expert's product on its own.
        time.launches += (backward && !training.frozen ? 2 : 1) * (work.product.groups - 1);
    }
    if (hasAdapter(node, training)) {
        time.add(copyTime((work.inputs + 2 * work.outputs) * element, machine));
    }
    if (op.role == WeightRole::Head && op.extent == Extent::Logit) {
        time.add(copyTime(work.outputs * (element + training.logitBytes), machine));
    }
}

// Inlined as a whole, like inferenceTime().
[[gnu::flatten]] KernelTime directionTime(Node node, const Pass& pass, const Shard& shard, const Machine& machine,
                                          bool backward) {
    const Operator& op = node.op();
    if (op.attention) {
        return attentionTime(op, pass, shard, machine, backward);
    }
    const Work work = trainingWork(node, pass, shard, machine.engine().array);
    const Kernel kernel =
        costsNothing(node, pass, machine) ? Kernel{.launches = 0} : kernelOf(node, work, pass, machine);
    if (op.product.rows <= 0) {
        return vectorTime(op, kernel, work.inputs * machine.activationBytes(), machine, backward);
    }
    KernelTime time = backward ? gradientsTime(kernel, work, *pass.training, machine) : kernelTime(kernel, machine);
    addCompanions(time, node, work, pass, machine, backward);
    return time;
}

} // namespace

bool isCheap(const Operator& op, const TrainingPass& training) {
    return training.fusesAttention ? op.product.rows == 0 && !op.attention && op.kind != OperatorKind::Scan
                                   : op.attention.has_value();
}

// The derivative of a sum, a rotation or a copy does not depend on its input, and a ReLU's follows from its output.
bool savesInput(OperatorKind kind) {
    using enum OperatorKind;
    constexpr std::array kNeedNone{Add, Elementwise, Reshape, Transpose, Concat, Resize, Gather, Relu, Softmax};
    return std::ranges::find(kNeedNone, kind) == kNeedNone.end();
}

bool hasAdapter(Node node, const TrainingPass& training) {
    return training.frozen && node.block.isLayer && node.op().kind == OperatorKind::FullyConnected &&
           node.op().role != WeightRole::Router;
}

Work trainingWork(Node node, const Pass& pass, const Shard& shard, const ArrayShape& array) {
    const Operator& op = node.op();
    if (pass.samples > 0) {
        return tiled(workOf(op, pass, shard), node, pass.samples, array);
    }
    if (op.split != Split::None || !pass.training->splitsSequence) {
        return workOf(op, pass, shard);
    }
    Pass slice = pass;
    slice.prefill.tokens /= shard.tp;
    slice.logits /= shard.tp;
    slice.encoded /= shard.tp;
    return workOf(op, slice, {});
}

double attentionScores(const Operator& op, const Pass& pass, const Shard& shard) {
    return trainedSegment(pass).total() * std::ceil(op.attention->heads / shard.tp) * pass.training->sequence;
}

KernelTime trainingTime(Node node, const Pass& pass, const Shard& shard, const Machine& machine) {
    const TrainingPass& training = *pass.training;
    KernelTime time;
    if (training.direction != TrainingPass::Direction::Recompute) {
        time = directionTime(node, pass, shard, machine, training.direction == TrainingPass::Direction::Backward);
    }
    if (const double again = isCheap(node.op(), training) ? training.repeats.cheap : training.repeats.rest; again > 0) {
        // Work that is done again takes its time, but none of its operations is useful.
        KernelTime repeated = directionTime(node, pass, shard, machine, false);
        repeated.matrixOperations = repeated.vectorOperations = {};
        time.add(repeated, again);
    }
    return time;
}

} // namespace rafter
