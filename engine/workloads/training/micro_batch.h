#pragma once

#include "workloads/training/trainer.h"

namespace rafter {

/// The part of a layout that decides the shapes which one device computes.
struct MicroShape {
    Count tp = 1;
    Count cp = 1;
    Count ep = 1;
    Count size = 1;
    bool splitsSequence = true;
    auto operator<=>(const MicroShape&) const = default;
};
MicroShape microShapeOf(const Trainer& trainer, const TrainingLayout& layout);

/// Parameters on one device, before any sharding between copies.
struct Parameters {
    Bytes stored;
    double trained = 0;

    void add(const Parameters& other, double times = 1) {
        stored += times * other.stored;
        trained += times * other.trained;
    }
};

/// A part of the model, for one micro-batch on one device.
struct PartCost {
    PassTime forward;
    PassTime backward;

    Bytes saved;     ///< For the backward pass.
    Bytes droppable; ///< Of that, what the cheap operators make again.
    Bytes inputs;    ///< Of its layers: all that full recomputation keeps.
    Bytes alive;     ///< The most gradients of any operator, while it runs backward.
    Bytes loss;      ///< What computing the loss keeps alive.
    Parameters dense;
    Parameters experts;
};

/// Everything about a micro-batch that does not depend on pipeline, sharding or recomputation.
/// It is worked out once for all the layouts that share its shape.
struct MicroBatchCost {
    PartCost front;  ///< The embedding.
    PartCost layers; ///< All of them; of a network, everything.
    PartCost back;   ///< The head and the loss.
    /// The layers' operators that selective recomputation always repeats; nothing until a layout has that.
    std::optional<Tally> cheap;
    bool hasMemory = false;
};

/// Its times alone, which rule most layouts out.
MicroBatchCost microBatchTimes(const Trainer& trainer, const MicroShape& shape);
/// Adds what else it takes to plan a step with this kind of recomputation.
void completeCost(MicroBatchCost& cost, const Trainer& trainer, const MicroShape& shape, Recompute recompute);
/// Of the whole model.
double trainedParameters(const Trainer& trainer);

/// One direction of a micro-batch. Only the layers are ever repeated.
PassTime microBatchPass(const Trainer& trainer, const MicroShape& shape, TrainingPass::Direction direction,
                        ModelPart part, const Repeats& repeats = {}, PhaseLog* log = nullptr);

} // namespace rafter
