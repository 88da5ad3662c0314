#include "workloads/training/micro_batch.h"

#include <algorithm>
#include <utility>

namespace rafter {
namespace {

/// Assumed: adapters of this rank on every product of the layers.
constexpr double kAdapterRank = 16;
/// Unfused attention keeps this much of each score (Korthikanti et al. 2022, section 4.1).
constexpr Bytes kScoreSaved{5};
/// Assumed: a chunked loss works on this many parts of the tokens in turn.
constexpr double kLossChunks = 8;

TrainingPass trainingPassOf(const Trainer& trainer, const MicroShape& shape) {
    TrainingPass training = trainer.pass;
    training.cp = static_cast<double>(shape.cp);
    training.splitsSequence = shape.splitsSequence;
    return training;
}

Pass passOf(const Trainer& trainer, const MicroShape& shape, const TrainingPass& training) {
    const auto size = static_cast<double>(shape.size);
    if (!trainer.language) {
        return {.samples = size, .training = &training};
    }
    const double slice = training.sequence / training.cp;
    return {.prefill = {size, slice},
            .logits = size * slice,
            .sourceTokens = training.sequence,
            .encoded = size * slice,
            .training = &training};
}

Shard shardOf(const MicroShape& shape) {
    return {static_cast<double>(shape.tp), static_cast<double>(shape.ep)};
}

/// What one operator holds of a micro-batch.
struct Held {
    Bytes input;
    Bytes alive;
    Bytes saved;
    Bytes droppable;
    Bytes loss;
};

Held heldBy(Node node, const Pass& pass, const Shard& shard, const Machine& machine) {
    const Operator& op = node.op();
    const TrainingPass& training = *pass.training;
    const Bytes element = machine.activationBytes();
    if (op.attention) {
        const Bytes each = pass.prefill.total() / shard.tp * element;
        const Bytes scores = training.fusesAttention ? Bytes() : attentionScores(op, pass, shard) * kScoreSaved;
        return {op.inputs * each, (op.inputs + op.outputs) * each, op.inputs * each + scores, scores};
    }
    const Work work = trainingWork(node, pass, shard, machine.engine().array);
    Held held{work.inputs * element, (work.inputs + work.outputs) * element};
    if (op.product.rows <= 0) {
        held.saved = savesInput(op.kind) ? held.input : Bytes();
        return held;
    }
    const Bytes operand = std::min(Bytes(nominalBits(formatOf(op, pass, machine)) / 8), element);
    const bool gathersInput = training.splitsSequence && op.split == Split::Columns && !op.routing;
    held.saved = work.inputs * operand / (gathersInput ? shard.tp : 1);
    const Operator* producer = node.producer();
    held.droppable = training.fusesAttention && producer && isCheap(*producer, training) ? held.saved : Bytes();
    if (op.role == WeightRole::Head && op.extent == Extent::Logit) {
        held.loss = work.outputs * training.logitBytes;
        held.alive = held.input;
    }
    return held;
}

Parameters parametersOf(Node node, const TrainingPass& training, const Shard& shard, const Machine& machine) {
    const Operator& op = node.op();
    const double stored = storedWeights(op, shard);
    const double adapter =
        hasAdapter(node, training) ? kAdapterRank * (op.product.depth + op.product.columns) / shard.tp : 0;
    return {Bytes(stored * machine.precision().bitsOf(op.role) / 8) + adapter * machine.activationBytes(),
            training.frozen ? adapter : stored};
}

PartCost& partIn(MicroBatchCost& cost, ModelPart part) {
    return part == ModelPart::Front ? cost.front : part == ModelPart::Layers ? cost.layers : cost.back;
}

void addMemory(MicroBatchCost& cost, const Trainer& trainer, const MicroShape& shape) {
    const TrainingPass training = trainingPassOf(trainer, shape);
    const Pass pass = passOf(trainer, shape, training);
    const Shard shard = shardOf(shape);
    for (const Block& block : trainer.job.graph->blocks) {
        PartCost& part = partIn(cost, partOf(block));
        for (Node node{block}; node.index < block.operators.size(); ++node.index) {
            const Held held = heldBy(node, pass, shard, trainer.machine);
            part.saved += block.repeats * held.saved;
            part.droppable += block.repeats * held.droppable;
            part.inputs += node.index == 0 && block.isLayer ? block.repeats * held.input : Bytes();
            part.alive = std::max(part.alive, held.alive);
            part.loss += trainer.inputs.setup.chunkedLoss.value_or(false) ? held.loss / kLossChunks : held.loss;
            (node.op().routing ? part.experts : part.dense)
                .add(parametersOf(node, training, shard, trainer.machine), block.repeats);
        }
    }
    if (cost.layers.inputs == Bytes()) {
        cost.layers.inputs = cost.layers.saved / trainer.layers;
    }
    cost.layers.inputs = std::min(cost.layers.inputs, cost.layers.saved - cost.layers.droppable);
}

} // namespace

MicroShape microShapeOf(const Trainer& trainer, const TrainingLayout& layout) {
    return {layout.tp, layout.cp, layout.ep, layout.microBatch, trainer.splitsSequence(layout.recompute)};
}

PassTime microBatchPass(const Trainer& trainer, const MicroShape& shape, TrainingPass::Direction direction,
                        ModelPart part, const Repeats& repeats, PhaseLog* log) {
    TrainingPass training = trainingPassOf(trainer, shape);
    training.direction = direction;
    training.repeats = part == ModelPart::Layers ? repeats : Repeats();
    PassOptions options{.shares = {}, .log = log};
    options.shares.at(static_cast<std::size_t>(part)) = 1;
    return passTime(*trainer.job.graph, passOf(trainer, shape, training),
                    {trainer.machine, trainer.device.links, shardOf(shape)}, options);
}

MicroBatchCost microBatchTimes(const Trainer& trainer, const MicroShape& shape) {
    MicroBatchCost cost;
    for (const ModelPart part : {ModelPart::Front, ModelPart::Layers, ModelPart::Back}) {
        partIn(cost, part).forward = microBatchPass(trainer, shape, TrainingPass::Direction::Forward, part);
        partIn(cost, part).backward = microBatchPass(trainer, shape, TrainingPass::Direction::Backward, part);
    }
    return cost;
}

void completeCost(MicroBatchCost& cost, const Trainer& trainer, const MicroShape& shape, Recompute recompute) {
    if (!std::exchange(cost.hasMemory, true)) {
        addMemory(cost, trainer, shape);
    }
    if (recompute == Recompute::Selective && !cost.cheap) {
        cost.cheap =
            microBatchPass(trainer, shape, TrainingPass::Direction::Recompute, ModelPart::Layers, {.cheap = 1}).kernels;
    }
}

double trainedParameters(const Trainer& trainer) {
    double trained = 0;
    for (const Block& block : trainer.job.graph->blocks) {
        for (Node node{block}; node.index < block.operators.size(); ++node.index) {
            trained += node.op().weights > 0
                           ? block.repeats * parametersOf(node, trainer.pass, {}, trainer.machine).trained
                           : 0;
        }
    }
    return trained;
}

} // namespace rafter
