#include "workloads/serving/replica.h"

#include "workloads/layout_rules.h"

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

Replica::Replica(const Case& job, const Machine& machine, const Shard& shard, double stages, const Request& request)
    : m_job(job), m_machine(machine), m_shard(shard), m_request(request), m_stages(stages),
      m_prefillChunk(batchingOf(*job.runtime, *job.device).prefillChunk),
      m_layers(static_cast<double>(layersOf(*job.graph))), m_fullestStage(std::ceil(m_layers / stages) / m_layers),
      m_fullCache(cacheOf(request.prompt + request.output)) {
    const Precision& precision = m_machine.precision();
    m_fixed.weights = m_fullestStage * weightBytes(*job.graph, precision, m_shard);
    if (request.images > 0) {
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

double Replica::prefillChunk() const {
    return m_prefillChunk * attentionCopies();
}

// Each draft token is kept only if all before it were (Leviathan et al. 2023, equation 1).
double Replica::tokensPerStep() const {
    const auto drafts = static_cast<double>(m_job.inputs.setup.draftTokens.value_or(0));
    const double kept = m_job.inputs.setup.draftAcceptance.value_or(0);
    return kept < 1 ? (1 - std::pow(kept, drafts + 1)) / (1 - kept) : drafts + 1;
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
    return own * m_fullestStage * (cache * m_machine.precision().cacheBytes() + state * kStateBytes);
}

MemoryUse Replica::smallestNeed() const {
    return memoryWith(1);
}

MemoryUse Replica::memoryWith(double running) const {
    MemoryUse use = m_fixed;
    use.kvCache =
        std::max(m_fullCache, std::min(running / attentionCopies() * m_fullCache, m_fixed.capacity - m_fixed.total()));
    return use;
}

double Replica::batchCap() const {
    const std::optional<Count> cap = m_job.inputs.setup.maxBatch;
    return attentionCopies() * (cap ? static_cast<double>(*cap) : kUnboundedBatch);
}

double Replica::room(bool inStep) const {
    // Paged caches grow with each answer, so requests of mixed ages hold only half of their output on average.
    const double grown = m_job.runtime->reservesFullLength ? 1 : inStep ? 0.75 : 0.5;
    const Bytes each = cacheOf(m_request.prompt + grown * m_request.output);
    const double cached = std::max(std::floor((m_fixed.capacity - m_fixed.total()) / std::max(each, Bytes(1))), 1.0);
    return std::min(attentionCopies() * cached, batchCap());
}

Pass Replica::passOf(double decoding, double promptTokens) const {
    Pass pass{.sourceTokens =
                  m_job.model->encoderTokens ? static_cast<double>(*m_job.model->encoderTokens) : m_request.prompt};
    if (promptTokens > 0) {
        // A chunk of a long prompt follows, on average, half of the rest of it.
        const double each = std::min(promptTokens, m_request.fresh());
        pass.prefill = {std::max(promptTokens / each / attentionCopies(), 1.0), each,
                        m_request.cached + (m_request.fresh() - each) / 2};
        pass.logits = pass.prefill.sequences;
        pass.encoded = pass.prefill.total() * pass.sourceTokens / m_request.prompt;
    }
    if (decoding > 0) {
        const auto drafts = static_cast<double>(m_job.inputs.setup.draftTokens.value_or(0));
        pass.decode = {std::max(decoding / attentionCopies(), 1.0), 1 + drafts,
                       m_request.prompt + m_request.output / 2};
        pass.logits += pass.decode.total();
    }
    return pass;
}

Tally Replica::step(double decoding, double promptTokens, PhaseLog* log) const {
    // A pipeline cuts the step into as many parts as it has stages, where there are that many sequences.
    const double sequences = decoding + (promptTokens > 0 ? promptTokens / m_request.fresh() : 0);
    const double parts = m_job.runtime->stagesTakeTurns ? 1 : std::clamp(sequences, 1.0, m_stages);
    const Pass pass = passOf(decoding / parts, promptTokens / parts);
    Tally through = passTime(*m_job.graph, pass, executor(m_shard), {.log = log}).whole();
    if (pass.decode.tokens > 1) {
        // The draft head is one more layer and the output head, run once for each draft token (Li et al. 2024, EAGLE).
        const Pass draft{.decode = {pass.decode.sequences, 1, pass.decode.context}, .logits = pass.decode.sequences};
        through.add(passTime(*m_job.graph, draft, executor(m_shard), {.shares = {1, 1 / m_layers, 1}}).whole(),
                    pass.decode.tokens - 1);
    }
    if (promptTokens > 0) {
        // Decode steps replay a recorded graph; a prefill's shapes vary, so its kernels are launched one by one.
        through.wait(dispatchWait(through.time, through.kernels, profile()), Cause::Host, Loss::Host);
    }
    // Copies of the attention meet at every layer's experts, so each waits for the one with the most tokens.
    const double waited = profile()[Parameter::Straggling] * std::log(attentionCopies());
    through.wait(waited * through.time, Cause::Bubble, Loss::Bubble);
    const Bytes handedOn =
        (pass.prefill.total() + pass.decode.total()) * m_job.model->hidden * m_machine.activationBytes();
    const Seconds hop =
        collectiveTime(Collective::Send, handedOn, {m_stages, m_shard.devices()}, m_job.device->links, profile());
    through.wait((m_stages - 1) * hop, Cause::Network, Loss::Network);

    Tally device;
    device.add(through, parts / m_stages);
    device.wait(std::max(1.0, parts * m_fullestStage) * through.time - device.time, Cause::Bubble, Loss::Bubble);
    const double sampled = pass.prefill.sequences + pass.decode.sequences;
    device.wait((profile()[Parameter::StepUs] + sampled * profile()[Parameter::SequenceUs]) * kMicrosecond, Cause::Host,
                Loss::Host);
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
