#include "timing/placement/precision_choice.h"
#include "workloads/layout_rules.h"
#include "workloads/training/goodput.h"
#include "workloads/training/input.h"
#include "workloads/training/kind.h"
#include "workloads/training/layout.h"
#include "workloads/training/search.h"

#include <algorithm>

namespace rafter {
namespace {

/// One micro-batch through the whole model, on the devices that it meets.
struct WholePasses {
    PassTime forward;
    PassTime backward;
    PassTime repeated;
};

WholePasses wholePasses(const Trainer& trainer, const LayoutSearch& search) {
    WholePasses passes;
    for (const PartCost* part : {&search.cost.front, &search.cost.layers, &search.cost.back}) {
        passes.forward.add(part->forward);
        passes.backward.add(part->backward);
    }
    if (const Repeats& repeats = search.best.memory.repeats; repeats.cheap > 0) {
        passes.repeated = microBatchPass(trainer, microShapeOf(trainer, search.best.layout),
                                         TrainingPass::Direction::Recompute, ModelPart::Layers, repeats);
        passes.backward.add(passes.repeated);
    }
    return passes;
}

/// How many times the mean device does the work of a whole micro-batch in a step.
double passesPerDevice(const Trainer& trainer, const TrainingLayout& layout) {
    return trainer.globalBatch / static_cast<double>(layout.copies * layout.microBatch * layout.pp);
}

/// A checkpoint holds what is trained, and the optimiser's state for it.
Bytes checkpointBytes(const Trainer& trainer) {
    return trainedParameters(trainer) * (trainer.optimizerBytes + trainer.machine.activationBytes());
}

bool chunksLossInVain(const Trainer& trainer, const TrainingStep& step) {
    if (!trainer.inputs.setup.chunkedLoss.value_or(false)) {
        return false;
    }
    Trainer whole = trainer;
    whole.inputs.setup.chunkedLoss = false;
    const auto search = searchLayouts(whole);
    return search && search->best.time() == step.time() && search->best.memory.use.total() == step.memory.use.total();
}

TrainingDetail detailOf(const Trainer& trainer, const LayoutSearch& search, const WholePasses& passes) {
    const TrainingStep& step = search.best;
    const double times = passesPerDevice(trainer, step.layout);
    const InputTimes input = inputTimes(trainer);
    TrainingDetail detail{.layout = step.layout,
                          .runnersUp = search.runnersUp,
                          .plansTried = search.plansTried,
                          .step = step.time(),
                          .microBatches = step.pipeline.microBatches,
                          .mfu = times * (passes.forward.kernels.operations + passes.backward.kernels.operations) /
                                 step.time() / trainer.machine.referencePeak(),
                          .recomputed = step.memory.repeats.rest,
                          .recomputing = times * passes.repeated.time(),
                          .awaitingInput = step.awaitingInput,
                          .storageLimits = input.reading > input.preparing,
                          .offloading = step.offloading,
                          .idleShare = 1 - times * step.pipeline.stages / step.pipeline.microBatches,
                          .chunksLossInVain = chunksLossInVain(trainer, step),
                          .goodput = clusterGoodput(trainer.inputs.setup, checkpointBytes(trainer))};
    detail.exposed.add(passes.forward.exposed, times);
    detail.exposed.add(passes.backward.exposed, times);
    detail.exposed[Exchange::Stages] = times * step.sending;
    detail.exposed[Exchange::Copies] = step.copies;
    detail.exposed[Exchange::Stragglers] = step.stragglers;
    return detail;
}

Tally meanDevice(const Trainer& trainer, const TrainingStep& step, const WholePasses& passes,
                 const TrainingDetail& detail) {
    const double times = passesPerDevice(trainer, step.layout);
    Tally tally = updateCost(trainer, step.updateTraffic);
    tally.add(passes.forward.kernels, times);
    tally.add(passes.backward.kernels, times);
    tally.wait(detail.exposed.total(), Cause::Network, Loss::Network);
    tally.wait(times * step.launching + step.host + step.offloading + step.awaitingInput, Cause::Host, Loss::Host);
    // What is left is the pipeline filling and draining, uneven stages and empty micro-batches.
    if (const Seconds idle = step.time() - tally.time; idle > 1e-9 * step.time()) {
        tally.wait(idle, Cause::Bubble, Loss::Bubble);
    }
    return tally;
}

void reportTrainingPhases(Result& result, const Trainer& trainer, const TrainingStep& step, const WholePasses& passes) {
    PhaseLog phaseLog(result.roofs);
    PhaseLog* log = trainer.job.logsOperators ? &phaseLog : nullptr;
    result.phases.reserve(3);
    const double times = passesPerDevice(trainer, step.layout);
    const Seconds busy = times * (passes.forward.time() + passes.backward.time()) + step.update;
    for (const PhaseKind kind : {PhaseKind::Forward, PhaseKind::Backward}) {
        const bool forward = kind == PhaseKind::Forward;
        const Tally pass = (forward ? passes.forward : passes.backward).whole();
        for (const ModelPart part : {ModelPart::Front, ModelPart::Layers, ModelPart::Back}) {
            if (log != nullptr) {
                microBatchPass(trainer, microShapeOf(trainer, step.layout),
                               forward ? TrainingPass::Direction::Forward : TrainingPass::Direction::Backward, part,
                               forward ? Repeats() : step.memory.repeats, log);
            }
        }
        result.phases.push_back(makePhase(kind, pass, times * pass.time / busy, log));
    }
    const Tally update = updateCost(trainer, step.updateTraffic);
    if (log != nullptr) {
        const std::vector<Block>& blocks = trainer.job.graph->blocks;
        log->addKernel(updateOperator(), {blocks.size() - 1, blocks.back().operators.size() - 1}, update,
                       trainer.machine.vectorRoof(), false);
    }
    result.phases.push_back(makePhase(PhaseKind::Optimizer, update, step.update / busy, log));
}

void reportSpeed(Result& result, const Trainer& trainer) {
    const double rate = trainer.globalBatch * trainer.pass.sequence / result.training->step.value;
    if (trainer.language) {
        result.metrics[Metric::TokensPerSPerDevice].value = rate / static_cast<double>(*result.inputs.setup.devices);
    } else {
        result.metrics[Metric::ImagesPerS].value = rate;
    }
    result.throughput.value = rate * result.training->goodput.share;
}

void warnAboutTraining(Result& result, const Trainer& trainer) {
    const TrainingDetail& detail = *result.training;
    const std::optional<Count> maxContext = trainer.job.model->maxContext;
    if (maxContext && trainer.pass.sequence > static_cast<double>(*maxContext)) {
        result.warnings.push_back(
            Message::tr("The sequence is longer than the %1 tokens that the model was made for.").with(*maxContext));
    }
    if (const auto asked = trainer.job.inputs.setup.weights; asked && asked != result.inputs.setup.weights) {
        result.warnings.push_back(Message::tr("QLoRA keeps the frozen weights in %1, so weights in %2 have no effect.")
                                      .with(formatName(*result.inputs.setup.weights), formatName(*asked)));
    }
    std::vector<Message>& warnings = result.warnings;
    for (const auto& objection :
         {tensorObjection(trainer.job, detail.layout.tp), expertObjection(trainer.job, 1, detail.layout.ep)}) {
        if (objection) {
            warnings.push_back(*objection);
        }
    }
    constexpr double kNoticeableIdleShare = 0.05;
    if (detail.idleShare > kNoticeableIdleShare) {
        warnings.push_back(
            Message::tr("A global batch of %1 cannot feed this many devices: %2 of their micro-batches stay empty.")
                .with(*trainer.inputs.workload.globalBatch, Amount(detail.idleShare, Unit::Percent)));
    }
    if (shardingOf(detail.layout) != detail.layout.sharding) {
        warnings.push_back(
            Message::tr("In a pipeline only the optimiser's state is sharded: each stage keeps its weights and "
                        "gradients whole between micro-batches."));
    }
    if (detail.recomputed > 1) {
        warnings.push_back(Message::tr("Not even the layers' inputs fit, so some of them are recomputed too. "
                                       "Offloading them to the host may be faster."));
    }
    if (result.memory->offloaded > Bytes()) {
        warnings.push_back(Message::tr("%1 for each device stay in the host's memory and cross its link in every step.")
                               .with(result.memory->offloaded));
    }
    if (const Format compute = trainer.machine.precision().compute;
        nominalBits(compute) < 16 && !isFloatingPoint(compute)) {
        warnings.push_back(
            Message::tr("Training in integers is experimental; the speed says nothing of whether it converges."));
    }
}

Refusal trainingDoesNotFit(const MemoryUse& need) {
    return {RefusalCode::DoesNotFit,
            Message::tr(
                "Needs %1 on each device, which has %2; weights, gradients and the optimiser's state alone take %3.")
                .with(need.total(), need.capacity, need.weights + need.gradients + need.optimizer)};
}

/// Nothing unless the runtime offers it, the user has not named the state's format, and the job then fits.
std::optional<Scheduled> withNarrowState(const Case& job) {
    if (!job.runtime->narrowsOptimizer || job.inputs.setup.optimizerState) {
        return std::nullopt;
    }
    Case lean = job;
    lean.inputs.setup.optimizerState = OptimizerState::Bf16;
    lean.inputs.setup.chunkedLoss = lean.inputs.setup.chunkedLoss.value_or(true);
    auto run = scheduleTraining(lean);
    if (!run || !run->result.fits()) {
        return std::nullopt;
    }
    run->result.warnings.push_back(
        Message::tr("The optimiser's state does not fit in FP32, so %1 keeps it in BF16.").with(job.runtime->name));
    return std::move(*run);
}

} // namespace

Expected<Scheduled> scheduleTraining(const Case& job) {
    const Device& device = *job.device;
    Result result{.inputs = job.inputs};
    fillTrainingDefaults(result.inputs, *job.model, device);
    if (!device.trains) {
        result.refusal = {RefusalCode::CannotTrain,
                          Message::tr("%1 is made for inference; its software cannot train.").with(device.shortName)};
        return Scheduled{std::move(result)};
    }
    if (auto objection = clusterObjection(device, *result.inputs.setup.devices)) {
        result.refusal = {RefusalCode::Unsupported, std::move(*objection)};
        return Scheduled{std::move(result)};
    }
    const auto precision = choosePrecision(result.inputs.setup, WorkloadKind::Training, *job.model, device,
                                           device.engine, *job.runtime, result.warnings);
    if (!precision) {
        result.refusal = {RefusalCode::Unsupported, precision.error()};
        return Scheduled{std::move(result)};
    }
    std::optional<OptimizerState>& state = result.inputs.setup.optimizerState;
    state = state.value_or(usualOptimizerState(*job.runtime, *precision));
    const Trainer trainer = makeTrainer(job, result.inputs, *precision);
    const auto search = searchLayouts(trainer);
    if (!search) {
        return fail(search.error());
    }
    if (auto objection = job.model->kind == ModelKind::Language ? impossibleLayout(job) : std::nullopt) {
        result.refusal = {RefusalCode::Unsupported, std::move(*objection)};
        return Scheduled{std::move(result)};
    }
    const TrainingStep& step = search->best;
    result.inputs.setup = withLayout(result.inputs.setup, step.layout);
    result.memory = step.memory.use;
    if (!step.memory.fits()) {
        result.refusal = trainingDoesNotFit(*result.memory);
        return withNarrowState(job).value_or(Scheduled{std::move(result)});
    }

    const WholePasses passes = wholePasses(trainer, *search);
    result.training = std::make_shared<TrainingDetail>(detailOf(trainer, *search, passes));
    result.roofs = {trainer.machine.mainRoof()};
    reportTrainingPhases(result, trainer, step, passes);
    reportSpeed(result, trainer);
    warnAboutTraining(result, trainer);
    const Tally tally = meanDevice(trainer, step, passes, *result.training);
    return Scheduled{std::move(result), tally};
}

} // namespace rafter
