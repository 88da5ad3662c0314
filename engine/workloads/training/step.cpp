#include "workloads/training/step.h"

#include "timing/exchange.h"
#include "workloads/training/input.h"
#include "workloads/training/layout.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// The backward pass takes about two thirds of a micro-batch's time.
constexpr double kBackwardShare = 2.0 / 3;
/// Assumed: with no memory to spare, freeing buffers early and waiting for them adds this share to the passes.
constexpr double kSqueezeCost = 0.1;
/// Adam's arithmetic, for each of the about 32 bytes that it moves for a parameter.
constexpr double kUpdateOperationsPerByte = 0.4;

/// A stretch of a stage's time, and the kernels that the host must launch in it.
struct StageLoad {
    Seconds time;
    double kernels = 0;

    void add(const StageLoad& other, double times = 1) {
        time += times * other.time;
        kernels += times * other.kernels;
    }
};

StageLoad loadOf(const PartCost& part, double forwards = 1) {
    StageLoad load{part.backward.time(), part.backward.kernels.kernels};
    load.add({part.forward.time(), part.forward.kernels.kernels}, forwards);
    return load;
}

Seconds launchedTime(const Trainer& trainer, const StageLoad& load) {
    return load.time + (trainer.runtime.compiled ? Seconds() : dispatchWait(load.time, load.kernels, trainer.profile));
}

/// Each chunk hands a layer's input on to the next stage, and its gradient back.
Seconds sendingTime(const Trainer& trainer, const TrainingStep& step, const MicroBatchCost& cost, Seconds window) {
    const TrainingLayout& layout = step.layout;
    const Group stages{step.pipeline.stages, static_cast<double>(layout.tp * layout.cp * layout.copies)};
    const double pieces = trainer.splitsSequence(layout.recompute) ? 1 : static_cast<double>(layout.tp);
    const Seconds send = collectiveTime(Collective::Send, cost.layers.inputs / (trainer.layers * pieces), stages,
                                        trainer.device.links, trainer.profile);
    return exposedTime(2 * step.pipeline.chunks * send, window, trainer.profile[Parameter::LayerOverlap]);
}

void timePasses(TrainingStep& step, const Trainer& trainer, const MicroBatchCost& cost) {
    const Pipeline& pipeline = step.pipeline;
    const Repeats& repeats = step.memory.repeats;
    StageLoad layers = loadOf(cost.layers, 1 + repeats.rest);
    if (repeats.cheap != repeats.rest) {
        layers.add({cost.cheap.value().time, cost.cheap->kernels}, repeats.cheap - repeats.rest);
    }
    StageLoad first = loadOf(cost.front);
    StageLoad last = loadOf(cost.back);
    StageLoad all = layers;
    all.add(first);
    all.add(last);
    Seconds slowest = launchedTime(trainer, all);
    step.launching = slowest - all.time;
    if (step.layout.pp > 1) {
        first.add(layers, pipeline.layers / trainer.layers);
        last.add(layers, pipeline.lastLayers / trainer.layers);
        const Seconds sending = sendingTime(trainer, step, cost, all.time / pipeline.stages);
        step.sending = pipeline.stages * sending;
        slowest = std::max(launchedTime(trainer, first), launchedTime(trainer, last)) + sending;
    }
    step.passes = pipelineTime(pipeline, slowest, all.time + step.launching + step.sending);
}

/// Gradients are summed while the backward pass still runs, and weights gathered just ahead of the forward pass.
/// Unsharded gradients wait for the last micro-batch; sharded ones cannot, and neither can sharded weights.
Seconds copiesTime(const Trainer& trainer, const TrainingStep& step) {
    const Pipeline& pipeline = step.pipeline;
    Seconds gather;
    Seconds gatherTrained;
    Seconds scatter;
    for (const Replicated& state : step.memory.parameters) {
        const auto layerByLayer = [&](Bytes bytes) {
            return bytes.value > 0
                       ? pipeline.layers * collectiveTime(Collective::AllGather, bytes / pipeline.layers, state.copies,
                                                          trainer.device.links, trainer.profile)
                       : Seconds();
        };
        const Seconds weights = layerByLayer(state.parameters.stored);
        gather += weights;
        gatherTrained +=
            trainer.pass.frozen ? layerByLayer(state.parameters.trained * trainer.machine.activationBytes()) : weights;
        scatter += layerByLayer(state.parameters.trained * std::min(trainer.pass.gradientBytes, Bytes(4)));
    }
    const double overlap = trainer.profile[Parameter::DataOverlap];
    const Seconds lastRound = step.passes * std::min(1.0, pipeline.stages / pipeline.microBatches);
    const Seconds beforeForward = exposedTime(gatherTrained, (1 - kBackwardShare) * lastRound, overlap);
    switch (shardingOf(step.layout)) {
    case Sharding::None: return exposedTime(2 * scatter, kBackwardShare * lastRound, overlap);
    case Sharding::Zero1: return beforeForward + exposedTime(scatter, kBackwardShare * lastRound, overlap);
    case Sharding::Zero2:
        return beforeForward + exposedTime(pipeline.microBatches * scatter, kBackwardShare * step.passes, overlap);
    case Sharding::Zero3: return exposedTime(pipeline.microBatches * (2 * gather + scatter), step.passes, overlap);
    }
    return {};
}

/// The optimiser reads and writes its state, reads the gradients twice (first for their norm), clears them, and
/// writes the weights.
Bytes updateTrafficOf(const Trainer& trainer, const TrainingStep& step) {
    double updated = 0;
    for (const Replicated& state : step.memory.parameters) {
        updated += state.parameters.trained / (step.layout.sharding == Sharding::None ? 1 : state.copies.size);
    }
    return updated * (2 * trainer.optimizerBytes + 3 * trainer.pass.gradientBytes + trainer.machine.activationBytes());
}

/// Whatever lives in the host's memory crosses its link there and back each time that it is needed.
Seconds offloadTime(const Trainer& trainer, const TrainingStep& step) {
    const Offloaded& offloaded = step.memory.offloaded;
    const BytesPerSecond link = trainer.profile[Parameter::HostLinkShare] * trainer.device.links.host;
    const Bytes eachPass = 2 * (offloaded.activations / step.memory.inFlight + offloaded.model);
    return 2 * offloaded.optimizer / link + exposedTime(step.pipeline.microBatches * eachPass / link, step.passes,
                                                        trainer.profile[Parameter::DataOverlap]);
}

/// Every collective waits for its slowest member, and the slowest of many is slower than the slowest of few.
double stragglingShare(const Trainer& trainer) {
    return trainer.profile[Parameter::Straggling] * std::log(static_cast<double>(*trainer.inputs.setup.devices));
}

} // namespace

Seconds leastBusyTime(const Trainer& trainer, const TrainingLayout& layout, const MicroBatchCost& cost) {
    const Pipeline pipeline = pipelineOf(trainer, layout, cost);
    Seconds all;
    for (const PartCost* part : {&cost.front, &cost.layers, &cost.back}) {
        all += part->forward.time() + part->backward.time();
    }
    return (1 + stragglingShare(trainer)) * pipelineTime(pipeline, all / pipeline.stages, all);
}

TrainingStep planStep(const Trainer& trainer, const TrainingLayout& layout, const MicroBatchCost& cost) {
    const Pipeline pipeline = pipelineOf(trainer, layout, cost);
    TrainingStep step{layout, pipeline, stageMemory(trainer, layout, cost, pipeline)};
    if (!step.memory.fits()) {
        return step;
    }
    timePasses(step, trainer, cost);
    step.copies = copiesTime(trainer, step);
    step.updateTraffic = updateTrafficOf(trainer, step);
    step.update = updateCost(trainer, step.updateTraffic).time;
    step.offloading = step.memory.use.offloaded.value > 0 ? offloadTime(trainer, step) : Seconds();
    step.host = trainer.profile[Parameter::StepUs] * kMicrosecond + kSqueezeCost * step.memory.squeeze * step.passes;
    step.stragglers = stragglingShare(trainer) * step.passes;
    step.awaitingInput = std::max(inputTimes(trainer).longest() - step.time(), Seconds());
    return step;
}

const Operator& updateOperator() {
    static const Operator kUpdate{.name = "Adam update", .kind = OperatorKind::Elementwise};
    return kUpdate;
}

Tally updateCost(const Trainer& trainer, Bytes traffic) {
    const Kernel update{.vectorOperations = kUpdateOperationsPerByte * traffic.value, .weights = traffic};
    return tallyOf(kernelTime(update, trainer.machine), trainer.machine);
}

} // namespace rafter
