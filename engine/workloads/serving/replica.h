#pragma once

#include "timing/pass_time.h"
#include "workloads/serving/offload.h"

namespace rafter {

/// The mean request, in tokens.
struct Request {
    double prompt = 0; ///< Images included.
    double cached = 0; ///< Of the prompt, found in the prefix cache.
    double output = 0;
    double images = 0;

    [[nodiscard]] double fresh() const { return prompt - cached; }
    /// The prefill makes the first token, unless there is no prompt.
    [[nodiscard]] double decoded() const { return prompt > 0 && output > 0 ? output - 1 : output; }
};

/// One copy of a language model on its devices: what it holds, and what its steps take.
/// Requests are counted for the whole replica, and tallies are those of its mean device.
class Replica {
public:
    Replica(const Case& job, const Machine& machine, const Shard& shard, double stages, const Request& request);

    [[nodiscard]] const Request& request() const { return m_request; }
    [[nodiscard]] const Profile& profile() const { return m_machine.profile(); }
    [[nodiscard]] double attentionCopies() const { return m_shard.devices() / m_shard.tp; }
    /// Prompt tokens in one pass.
    [[nodiscard]] double prefillChunk() const;
    /// For each request, with speculative decoding.
    [[nodiscard]] double tokensPerStep() const;

    /// The least that it needs: one full-length request.
    [[nodiscard]] MemoryUse smallestNeed() const;
    [[nodiscard]] MemoryUse memoryWith(double running) const;
    [[nodiscard]] const Offload& offload() const { return m_offload; }
    /// True if it fits only once the default limit on its memory is raised.
    [[nodiscard]] bool raisesMemoryLimit() const { return m_raisesMemoryLimit; }
    /// The most requests that the runtime takes at a time, however many the cache holds.
    [[nodiscard]] double batchCap() const;
    /// How many requests can run, by the cache and that cap. `inStep`: they all reach their full length together.
    [[nodiscard]] double room(bool inStep) const;

    /// One step that decodes for some requests and prefills some prompt tokens; either may be 0.
    [[nodiscard]] Tally step(double decoding, double promptTokens, PhaseLog* log = nullptr) const;
    /// The vision encoder, for one request's images.
    [[nodiscard]] Tally encodeImages(PhaseLog* log = nullptr) const;
    [[nodiscard]] Bytes cacheOf(double length) const;

private:
    [[nodiscard]] Pass passOf(double decoding, double promptTokens) const;
    [[nodiscard]] Executor executor(const Shard& shard) const {
        return {m_machine, m_job.device->links, shard, m_second ? &*m_second : nullptr};
    }
    void offloadWhatDoesNotFit();
    void raiseMemoryLimitIfThatHelps();

    const Case& m_job;
    Machine m_machine;
    Offload m_offload;
    std::optional<SecondEngine> m_second;
    Shard m_shard;
    Request m_request;
    std::shared_ptr<const Model> m_vision;
    double m_stages;
    double m_prefillChunk;
    double m_layers;
    double m_fullestStage; ///< Its share of the layers.
    Bytes m_fullCache;     ///< Of one request at its full length.
    MemoryUse m_fixed;
    bool m_raisesMemoryLimit = false;
};

double tokensPerImage(const Model& model);
/// The model's own vision encoder, or the one that is assumed.
std::shared_ptr<const Model> visionEncoderOf(const Model& model);

} // namespace rafter
