#include "workloads/serving/replica.h"

#include "timing/exchange.h"
#include "workloads/layout_rules.h"
#include "workloads/serving/defaults.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kUnboundedBatch = 1e9;

/// The largest input and output that a token has alive at once, on top of the residual stream.
double widestToken(const Graph& graph, const Shard& shard) {
    const Pass oneToken{.prefill = {1, 1}, .encoded = 1};
    double widest = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            const double ways = op.split == Split::None ? 1 : shard.tp;
            widest = std::max(widest, itemsOf(op, oneToken) * (op.inputs + op.outputs) / ways);
        }
    }
    return widest;
}

} // namespace

std::shared_ptr<const Model> visionEncoderOf(const Model& model) {
    return model.visionEncoder ? model.visionEncoder : builtInModel("clip-vit-l-14");
}

double tokensPerImage(const Model& model) {
    // An encoder begins by embedding its patches, each of which becomes a token.
    static const double kAssumedPatches = visionEncoderOf({})->graph->blocks.front().operators.front().product.rows;
    return model.tokensPerImage > 0 ? model.tokensPerImage : kAssumedPatches;
}

Replica::Replica(const Case& job, const Machine& machine, const ServingLayout& layout, const Request& request,
                 PoolRole role)
    : m_job(job),
      m_machine(machine), m_shard{static_cast<double>(layout.tp), static_cast<double>(layout.ep),
                                  job.profile[Parameter::ExpertSpread], job.inputs.setup.expertSkew.value_or(0)},
      m_request(request), m_role(role),
      m_hasPartner(role != PoolRole::Both && lonePoolOf(job.inputs.setup) == PoolRole::Both),
      m_drafting(role == PoolRole::Prefill ? Drafting() : draftingOf(job)), m_stages(static_cast<double>(layout.pp)),
      m_prefillChunk(batchingOf(*job.runtime, *job.device).prefillChunk),
      m_layers(static_cast<double>(layersOf(*job.graph))), m_fullestStage(std::ceil(m_layers / m_stages) / m_layers),
      m_fullCache(cacheOf(request.prompt + request.output)) {
    const Precision& precision = m_machine.precision();
    const Bytes ofAllStages = weightBytes(*job.graph, precision, m_shard);
    m_fixed.weights = m_fullestStage * ofAllStages;
    if (m_drafting.tokens > 0) {
        m_fixed.weights += m_drafting.memoryShare * ofAllStages / m_layers;
    }
    if (request.images > 0 && role != PoolRole::Decode) {
        m_vision = visionEncoderOf(*job.model);
        m_fixed.weights += weightBytes(*m_vision->graph, precision, {});
    }
    // Assumed: on a very small memory, chunks shrink until their activations take a quarter of it.
    const Bytes perToken = (widestToken(*job.graph, m_shard) + 2 * job.model->hidden) * precision.activationBytes();
    m_prefillChunk = std::clamp(std::floor(job.device->memory.capacity / 4 / perToken), 1.0, m_prefillChunk);
    m_fixed.activations = std::min(m_prefillChunk, std::max(request.fresh(), 1.0)) * perToken;
    m_fixed.reserved = reservedMemory(*job.device, *job.runtime);
    m_fixed.capacity = job.device->memory.capacity;
    m_machine.place(std::min(m_fixed.weights, m_fixed.capacity));
    if (offloads(job.inputs.setup) && !job.device->memory.shared) {
        offloadWhatDoesNotFit();
    }
    const double devices =
        std::max(static_cast<double>(job.inputs.setup.devices.value_or(1)), m_shard.devices() * m_stages);
    const double onOneHost = std::min(devices, job.device->links.devicesPerNode);
    m_second =
        helperOf(job, m_machine, m_offload, std::max(onOneHost / (job.runtime->stagesTakeTurns ? m_stages : 1), 1.0));
    raiseMemoryLimitIfThatHelps();
    if (job.shortcuts.passes != nullptr && !m_second) {
        m_passes = &job.shortcuts.passes->of(job.graph, job.device, m_machine, m_shard);
    }
}

/// Only as far as one request needs, so that a larger memory, which needs no raise, never holds fewer.
void Replica::raiseMemoryLimitIfThatHelps() {
    const Bytes excess = smallestNeed().total() - m_fixed.capacity;
    if (excess > Bytes() && m_fixed.reserved - excess > leastReservedMemory(*m_job.device, *m_job.runtime)) {
        m_fixed.reserved -= excess + Bytes(1);
        m_raisesMemoryLimit = true;
    }
}

void Replica::offloadWhatDoesNotFit() {
    m_offload = planOffload(m_job, m_machine.precision(), m_shard, m_fullestStage, smallestNeed());
    if (!m_offload.part) {
        const double streamed = m_offload.weights / m_fixed.weights;
        m_machine.setResidency({1 - streamed, streamed, m_machine.residency().spillSize});
    }
    m_fullCache = cacheOf(m_request.prompt + m_request.output);
    m_fixed.offloaded = m_offload.weights;
    m_fixed.weights -= m_offload.weights;
}

Bytes Replica::cacheOf(double length) const {
    double cache = 0;
    double state = 0;
    for (const Block& block : m_job.graph->blocks) {
        for (const Operator& op : block.operators) {
            cache += op.attention ? block.repeats * cachedElements(op, length, m_shard) : 0;
            state += op.state > 0 ? block.repeats * stateElements(op, m_shard) : 0;
        }
    }
    // A whole layer in the host keeps its cache there.
    const double own = m_offload.part == HostPart::Layers ? 1 - m_offload.share : 1;
    const double ofDraft = m_drafting.tokens > 0 ? 1 / m_layers : 0;
    return own * (m_fullestStage + ofDraft) * (cache * m_machine.precision().cacheBytes() + state * kStateBytes);
}

MemoryUse Replica::smallestNeed() const {
    return memoryWith(1);
}

MemoryUse Replica::memoryWith(double running) const {
    MemoryUse use = m_fixed;
    use.kvCache = std::max(m_fullCache,
                           std::min(heldBy(running, m_fullCache, sharedCache()), m_fixed.capacity - m_fixed.total()));
    return use;
}

double Replica::batchCap() const {
    const std::optional<Count> cap = m_job.inputs.setup.maxBatch;
    return attentionCopies() * (cap ? static_cast<double>(*cap) : kUnboundedBatch);
}

// Paged caches grow with each answer, so requests of mixed ages hold only half of their output on average.
double Replica::grownShare(bool inStep) const {
    return m_job.runtime->reservesFullLength ? 1 : inStep ? 0.75 : 0.5;
}

Bytes Replica::sharedCache() const {
    return m_request.shared > 0 ? cacheOf(m_request.shared) - cacheOf(0) : Bytes();
}

Bytes Replica::heldBy(double requests, Bytes each, Bytes shared) const {
    const double copies = attentionCopies();
    if (m_request.shared <= 0) {
        return requests / copies * each;
    }
    const double prefixes = std::max(m_request.prefixes / copies, 1.0);
    const double distinct = std::min(prefixes * (1 - std::pow(1 - 1 / prefixes, requests / copies)), requests / copies);
    return requests / copies * (each - shared) + distinct * shared;
}

double Replica::room(bool inStep) const {
    const Bytes each = std::max(cacheOf(m_request.prompt + grownShare(inStep) * m_request.outputUnderWay()), Bytes(1));
    const Bytes free = m_fixed.capacity - m_fixed.total();
    const double copies = attentionCopies();
    double fitting = std::max(std::floor(free / each), 1.0);
    if (m_request.shared > 0 && copies * fitting < batchCap()) {
        // At most, all share one beginning, and the runtime takes them all.
        const Bytes shared = sharedCache();
        const double most = std::min(free / std::max(each - shared, Bytes(1)), batchCap() / copies);
        for (double stride = std::exp2(std::ilogb(std::max(most - fitting, 1.0)) + 1); stride >= 1; stride /= 2) {
            fitting += heldBy(copies * (fitting + stride), each, shared) <= free ? stride : 0;
        }
    }
    return std::min(copies * fitting, batchCap());
}

Bytes Replica::cachePerToken() const {
    return std::max(m_fullCache / std::max(m_request.prompt + m_request.output, 1.0), Bytes(1e-3));
}

double Replica::cacheTokens() const {
    return attentionCopies() * (m_fixed.capacity - m_fixed.total()) / cachePerToken();
}

double Replica::hostCacheTokens() const {
    return attentionCopies() * m_job.inputs.setup.hostCache.value_or(Bytes()) / cachePerToken();
}

Seconds Replica::reloadTime(double tokens) const {
    return tokens > 0 ? tokens * cachePerToken() / (profile()[Parameter::HostLinkShare] * m_job.device->links.host)
                      : Seconds();
}

StepShape Replica::shapeOf(double decoding, double promptTokens) const {
    StepShape shape{decoding, m_request.prompt + m_request.outputUnderWay() / 2};
    if (promptTokens > 0) {
        // A chunk of a long prompt follows, on average, half of the rest of it. Most tokens are in the longer prompts.
        const double own = m_request.prompt - m_request.shared;
        const double ofLonger = m_request.spread * m_request.spread * own *
                                (m_request.shared > 0 ? own / m_request.fresh() / 2 : 1 - m_request.fresh() / own / 2);
        const double each = std::min({promptTokens, m_request.fresh(), m_prefillChunk});
        shape.prompts = {std::max(promptTokens / each / attentionCopies(), 1.0), each,
                         m_request.cached + (m_request.fresh() - each) / 2 +
                             std::min(ofLonger, m_request.spread * m_request.spread * own)};
    }
    return shape;
}

Pass Replica::passOf(const StepShape& shape, double parts) const {
    Pass pass{.sourceTokens =
                  m_job.model->encoderTokens ? static_cast<double>(*m_job.model->encoderTokens) : m_request.prompt};
    if (const Segment& prompts = shape.prompts; prompts.total() > 0) {
        const double each = std::min(prompts.tokens, prompts.total() / parts);
        pass.prefill = {std::max(prompts.sequences / parts, 1.0), each, prompts.context + (prompts.tokens - each) / 2};
        pass.logits = pass.prefill.sequences;
        pass.encoded = pass.prefill.total() * pass.sourceTokens / m_request.prompt;
    }
    if (shape.decoding > 0) {
        pass.decode = {std::max(shape.decoding / parts / attentionCopies(), 1.0), 1 + m_drafting.tokens, shape.context};
        pass.logits += pass.decode.total();
    }
    return pass;
}

PassTime Replica::timeOf(const Pass& pass, const PassOptions& options) const {
    return m_passes != nullptr && options.log == nullptr
               ? m_passes->timeOf(*m_job.graph, pass, executor(m_shard), options)
               : passTime(*m_job.graph, pass, executor(m_shard), options);
}

// While one half of the batch is at its attention and experts, the other's tokens travel; but each half reads the
// weights (DeepSeek-V3, 2024, section 3.4).
std::optional<PassTime> Replica::inTwoHalves(const Pass& pass, const PassTime& whole) const {
    // Assumed: what is left shows at the ends of each layer, and in the units that the transfers take up.
    constexpr double kHidden = 0.9;
    // The second half launches every kernel again, so hiding less than that gains nothing.
    if (!m_job.runtime->overlapsExperts || whole.exposed[Exchange::Experts] <= whole.kernels[Cause::Host] ||
        pass.prefill.total() + pass.decode.sequences < 2) {
        return std::nullopt;
    }
    Pass half = pass;
    half.decode.sequences /= 2;
    half.prefill.sequences /= 2;
    half.logits /= 2;
    half.encoded /= 2;
    PassTime both;
    both.add(timeOf(half), 2);
    both.exposed[Exchange::Experts] = exposedTime(both.exposed[Exchange::Experts], both.kernels.time, kHidden);
    return both.time() < whole.time() ? std::optional(both) : std::nullopt;
}

bool Replica::overlapsExperts(double decoding, double promptTokens) const {
    if (!m_job.runtime->overlapsExperts || attentionCopies() <= 1) {
        return false;
    }
    const Pass pass = passOf(shapeOf(decoding, promptTokens), 1);
    return inTwoHalves(pass, timeOf(pass)).has_value();
}

// The draft is one more layer and an output head, run once for each draft token (Li et al. 2024, EAGLE).
Tally Replica::drafts(const Pass& pass) const {
    const Pass draft{.decode = {pass.decode.sequences, 1, pass.decode.context}, .logits = pass.decode.sequences};
    Tally each = timeOf(draft, {.shares = {1, 1 / m_layers, m_drafting.headShare}}).whole();
    each.wait(profile()[Parameter::DraftUs] * kMicrosecond, Cause::Host, Loss::Host);
    Tally all;
    all.add(each, m_drafting.tokens);
    return all;
}

double Replica::partsOfStep(double sequences) const {
    return m_job.runtime->stagesTakeTurns ? 1 : std::clamp(sequences, 1.0, m_stages);
}

Tally Replica::step(double decoding, double promptTokens, PhaseLog* log) const {
    return step(shapeOf(decoding, promptTokens), log);
}

Tally Replica::step(const StepShape& shape, PhaseLog* log) const {
    const double sequences =
        shape.decoding + (shape.prompts.total() > 0 ? shape.prompts.total() / std::max(m_request.fresh(), 1.0) : 0);
    const double parts = partsOfStep(sequences);
    const Pass pass = passOf(shape, parts);
    const PassTime whole = timeOf(pass, {.log = log});
    Tally through = inTwoHalves(pass, whole).value_or(whole).whole();
    if (pass.decode.tokens > 1) {
        through.add(drafts(pass));
    }
    if (shape.prompts.total() > 0) {
        // Decode steps replay a recorded graph; a prefill's shapes vary, so its kernels are launched one by one.
        through.wait(dispatchWait(through.time, through.kernels, profile()), Cause::Host, Loss::Host);
    }
    // Copies of the attention meet at every layer's experts, so each waits for the one with the most tokens.
    // They differ far less where none has a prompt beside its answers, and not at all in a pool that is timed alone.
    const double straggling = m_role == PoolRole::Both ? profile()[Parameter::Straggling]
                              : m_hasPartner           ? profile()[Parameter::PoolStraggling]
                                                       : 0;
    through.wait(straggling * std::log(attentionCopies()) * through.time, Cause::Idle, Loss::Idle);
    const Bytes handedOn =
        (pass.prefill.total() + pass.decode.total()) * m_job.model->hidden * m_machine.activationBytes();
    const Seconds hop =
        collectiveTime(Collective::Send, handedOn, {m_stages, m_shard.devices()}, m_job.device->links, profile());
    through.wait((m_stages - 1) * hop, Cause::Network, Loss::Network);

    Tally device;
    device.add(through, parts / m_stages);
    device.wait(std::max(1.0, parts * m_fullestStage) * through.time - device.time, Cause::Bubble, Loss::Bubble);
    const double sampled = pass.prefill.sequences + pass.decode.sequences;
    device.wait((profile()[Parameter::StepUs] + (m_hasPartner ? profile()[Parameter::PoolStepUs] : 0) +
                 sampled * profile()[Parameter::SequenceUs]) *
                    kMicrosecond,
                Cause::Host, Loss::Host);
    return device;
}

Tally Replica::encodeImages(PhaseLog* log) const {
    if (!m_vision) {
        return {};
    }
    // Every device of the replica holds the encoder, and they share out the images.
    const Pass pass{.samples = std::ceil(m_request.images / m_shard.devices())};
    return passTime(*m_vision->graph, pass, executor({}), {.log = log}).whole();
}

} // namespace rafter
