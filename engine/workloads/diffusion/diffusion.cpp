#include "model/diffusion/diffusion.h"

#include "timing/collective.h"
#include "units/recent.h"
#include "workloads/diffusion/kind.h"
#include "workloads/layout_rules.h"
#include "workloads/staged/stage_run.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rafter {
namespace {

Clip clipOf(const Workload& workload) {
    return {static_cast<double>(*workload.width), static_cast<double>(*workload.height),
            static_cast<double>(*workload.frames)};
}

// Each device has a part of the tokens, and around every attention they trade those for a part of the heads: queries,
// keys, values and results (Jacobs et al. 2023, Ulysses).
Seconds sequenceExchange(const Case& job, const Graph& denoiser, Bytes perElement, double devices) {
    constexpr double kTensors = 4;
    Seconds time;
    for (const Block& block : denoiser.blocks) {
        for (const Operator& op : block.operators) {
            if (op.split == Split::Heads) {
                time += block.repeats * kTensors *
                        collectiveTime(Collective::AllToAll, op.outputs * perElement, {devices}, job.device->links,
                                       job.profile);
            }
        }
    }
    return time;
}

/// Where the parts do not fit together, they may take turns, as the passes of guidance always can.
bool placeParts(StageRun& run, const Case& job, const PipelineGraphs& graphs, double samples) {
    // Assumed: tensors alive beside those of the widest operator, and how fast a phone's or laptop's storage reads.
    constexpr double kAlive = 1.5;
    constexpr BytesPerSecond kStorage = 2 * kGigabytePerSecond;
    // A large picture is decoded in tiles.
    const Bytes decoding = std::min(kAlive * run.widestTensorsOf(*graphs.decoder), 0.05 * run.room());
    const Bytes text = run.weightsOf(*graphs.text);
    const Bytes rest = run.weightsOf(*graphs.denoiser) + run.weightsOf(*graphs.decoder);
    MemoryUse need{.weights = text + rest,
                   .activations = std::max(kAlive * samples * run.widestTensorsOf(*graphs.denoiser), decoding)};
    if (need.total() > run.room() && (offloads(job.inputs.setup) || job.runtime->swapsParts)) {
        need.weights = std::max(text, rest);
        need.offloaded = std::min(text, rest);
        const Device& device = *job.device;
        const BytesPerSecond rate =
            device.memory.shared ? kStorage : job.profile[Parameter::HostLinkShare] * device.links.host;
        // The text encoders come in, and push out what then has to come back.
        const Bytes displaced = need.total() + need.offloaded - run.room();
        run.addWait(Message::tr("loading parts"), (text + std::min(displaced, rest)) / rate, Cause::Host, Loss::Host);
        run.result.warnings.push_back(Message::tr(
            "The text encoders and the denoiser do not fit together, so they are loaded in turn for each batch."));
    }
    return run.holds(need);
}

/// The passes of guidance go to different devices first, and then the heads of each pass.
std::optional<Message> sharingObjection(const Case& job) {
    const DiffusionShape& shape = *job.model->diffusion;
    Count heads = std::llround(shape.heads);
    for (const double ofLevel : shape.levelHeads) {
        heads = std::gcd(heads, static_cast<Count>(ofLevel));
    }
    const Count sharing = *job.inputs.setup.sp;
    const Count passes = *job.inputs.workload.guidancePasses;
    if (heads * passes % sharing != 0) {
        return Message::tr("%1 devices cannot share %2 attention heads in %3 passes evenly.")
            .with(sharing, heads, passes);
    }
    return clusterObjection(*job.device, sharing);
}

Scheduled generate(const Case& job) {
    const DiffusionShape& shape = *job.model->diffusion;
    const Workload& workload = job.inputs.workload;
    const Clip clip = clipOf(workload);
    const PipelineGraphs graphs = graphsOf(job.model->diffusion, clip);
    const auto batch = static_cast<double>(*workload.batchSize);
    const auto steps = static_cast<double>(*workload.steps);
    const auto sharing = static_cast<double>(*job.inputs.setup.sp);
    const double prompts = batch * static_cast<double>(*workload.guidancePasses);
    StageRun run(job);
    run.needsGenerating();
    if (auto objection = sharingObjection(job)) {
        run.result.refusal = {RefusalCode::Unsupported, std::move(*objection)};
    }
    if (run.refused() || !placeParts(run, job, graphs, batch / sharing)) {
        return run.refusal();
    }
    if (!graphs.text->blocks.empty()) {
        run.addPasses(PhaseKind::Encoder, Message::tr("text encoders"), graphs.text, {.samples = prompts});
    }
    const Seconds step = run.addPasses(
        PhaseKind::Denoiser, Message::tr("denoiser"), graphs.denoiser, {.samples = prompts / sharing}, steps,
        sequenceExchange(job, *graphs.denoiser, prompts / sharing * run.machine().activationBytes(), sharing));
    run.addPasses(PhaseKind::Decoder, Message::tr("decoder"), graphs.decoder, {.samples = 1},
                  batch * shape.latentOf(clip).frames);

    const double each = shape.isVideo() ? clip.frames / shape.framesPerSecond : 1;
    run.result.metrics[Metric::StepsPerS].value = 1 / step.value;
    run.result.metrics[Metric::LatencyS].value = run.round().value;
    run.detail.billedUnits = clip.width * clip.height / (shape.width * shape.height) * steps / shape.steps;
    run.detail.facts = {{Message::tr("One denoising step"), Message::of(step)},
                        {Message::tr("Devices on one image or clip"), Message::of(*job.inputs.setup.sp)}};
    Scheduled scheduled = run.finish(batch, batch * each, *job.inputs.setup.sp);
    if (shape.isVideo()) {
        scheduled.result.metrics[Metric::VideoSPerS].value = scheduled.result.throughput.value;
    }
    return scheduled;
}

} // namespace

PipelineGraphs graphsOf(const std::shared_ptr<const DiffusionShape>& shape, const Clip& clip) {
    static Recent<std::pair<std::shared_ptr<const DiffusionShape>, Clip>, PipelineGraphs> built;
    return built.get(std::pair{shape, clip}, [&] {
        return PipelineGraphs{std::make_shared<const Graph>(textEncodersGraph(*shape)),
                              std::make_shared<const Graph>(denoiserGraph(*shape, clip)),
                              std::make_shared<const Graph>(decoderGraph(*shape, clip))};
    });
}

Clip fillClipDefaults(Workload& workload, const DiffusionShape& shape) {
    workload.width = workload.width.value_or(std::llround(shape.width));
    workload.height = workload.height.value_or(std::llround(shape.height));
    workload.frames = workload.frames.value_or(std::llround(shape.frames));
    return clipOf(workload);
}

// Sharing a clip costs throughput, so it takes no more devices than its latency or memory needs.
Expected<Scheduled> scheduleDiffusion(const Case& given) {
    Case job = given;
    const DiffusionShape& shape = *job.model->diffusion;
    Workload& workload = job.inputs.workload;
    fillClipDefaults(workload, shape);
    workload.steps = workload.steps.value_or(std::llround(shape.steps));
    workload.guidancePasses = workload.guidancePasses.value_or(std::llround(shape.guidancePasses));
    if (workload.kind == WorkloadKind::OnDevice && !workload.targets.demand && !workload.targets.maxLatency) {
        // Assumed: what the owner of a product will wait for a picture, or for a clip.
        workload.targets.maxLatency = Seconds(shape.isVideo() ? 1800 : 60);
    }
    Setup& setup = job.inputs.setup;
    const Count devices = *(setup.devices = setup.devices.value_or(setup.sp.value_or(1)));
    // Assumed: a step of so many multiply-adds fills any device, and a larger batch would only make everyone wait.
    constexpr double kFullStep = 6e13;
    const double ofOne = macsOf(*job.model->graph) * shape.guidancePasses;
    const Count most = shape.isVideo() ? 1 : std::llround(std::clamp(kFullStep / ofOne, 1.0, 8.0));
    if (setup.sp) {
        return devices % *setup.sp == 0
                   ? Expected<Scheduled>(withUsualBatch(job, most, generate))
                   : fail(Message::tr("sp: %1 does not divide the %2 devices").with(*setup.sp, devices));
    }
    constexpr Count kMostSharing = 64;
    std::optional<Scheduled> best;
    for (Count sharing = 1; sharing <= std::min(devices, kMostSharing); ++sharing) {
        if (devices % sharing != 0) {
            continue;
        }
        setup.sp = sharing;
        Scheduled run = withUsualBatch(job, most, generate);
        if (!best ||
            (run.result.fits() && (!best->result.fits() || run.result.staged->round < best->result.staged->round))) {
            best = std::move(run);
        }
        if (best->result.fits() && best->result.staged->round <= workload.targets.maxLatency.value_or(kYear)) {
            break;
        }
    }
    return std::move(*best);
}

} // namespace rafter
