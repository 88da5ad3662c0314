#pragma once

#include "timing/pass_memo.h"
#include "workloads/serving/offload.h"
#include "workloads/serving/serving_detail.h"
#include "workloads/serving/speculation.h"

namespace rafter {

/// The mean request, in tokens.
struct Request {
    double prompt = 0; ///< Images included.
    double cached = 0; ///< Of the prompt, found in the prefix cache.
    double output = 0;
    double images = 0;
    double spread = 0; ///< Of the prompts' lengths: standard deviation ÷ mean.
    double outputSpread = 0;

    double shared = 0;     ///< Of the prompt, what is stored once for all who begin alike.
    double prefixes = 1;   ///< The different such beginnings that one replica sees.
    double missChance = 0; ///< That what could have been cached is not.
    double evicted = 0;    ///< The mean of what is computed again for that.
    double fromHost = 0;   ///< Of the cached, what comes back from the host's memory.

    [[nodiscard]] double fresh() const { return prompt - cached; }
    /// Long answers stay longer, so those under way are longer than the mean.
    [[nodiscard]] double outputUnderWay() const { return output * (1 + outputSpread * outputSpread); }
    /// The prefill makes the first token, unless there is no prompt.
    [[nodiscard]] double decoded() const { return prompt > 0 && output > 0 ? output - 1 : output; }
};

/// What one step works on. The prompts' figures are those of one copy of the attention.
struct StepShape {
    double decoding = 0; ///< Requests, on the whole replica.
    double context = 0;  ///< The mean of theirs.
    Segment prompts;
};

/// Assumed: copies of the attention hold a prompt back for at most so many steps, so that each may have one.
inline constexpr double kMostHeldSteps = 30;

/// One copy of a language model on its devices: what it holds, and what its steps take.
/// Requests are counted for the whole replica, and tallies are those of its mean device.
class Replica {
public:
    Replica(const Case& job, const Machine& machine, const ServingLayout& layout, const Request& request,
            PoolRole role);

    [[nodiscard]] const Case& job() const { return m_job; }
    [[nodiscard]] PoolRole role() const { return m_role; }
    /// What a request takes outside the steps: parsing, scheduling, and any hand-over between pools.
    [[nodiscard]] Seconds overhead() const {
        return (profile()[Parameter::RequestUs] + (m_hasPartner ? profile()[Parameter::HandOverUs] : 0)) * kMicrosecond;
    }
    [[nodiscard]] const Request& request() const { return m_request; }
    /// For one of the same lengths.
    void setRequest(const Request& request) { m_request = request; }
    [[nodiscard]] const Machine& machine() const { return m_machine; }
    [[nodiscard]] const Profile& profile() const { return m_machine.profile(); }
    /// How many parts a step of so many sequences is cut into, one for each stage of a pipeline.
    [[nodiscard]] double partsOfStep(double sequences) const;
    [[nodiscard]] double attentionCopies() const { return m_shard.devices() / m_shard.tp; }
    /// Prompt tokens in one pass of one copy of the attention.
    [[nodiscard]] double prefillChunk() const { return m_prefillChunk; }
    /// For each request, with speculative decoding.
    [[nodiscard]] double tokensPerStep() const { return m_drafting.gained; }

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
    /// The share of an answer's cache that a running request holds on average.
    [[nodiscard]] double grownShare(bool inStep) const;
    /// What all its devices hold, and their hosts, at the mean request's bytes for a token.
    [[nodiscard]] double cacheTokens() const;
    [[nodiscard]] double hostCacheTokens() const;
    /// To bring so many tokens of the cache back from the host.
    [[nodiscard]] Seconds reloadTime(double tokens) const;

    /// One step that decodes for some requests and prefills some prompt tokens; either may be 0.
    [[nodiscard]] Tally step(double decoding, double promptTokens, PhaseLog* log = nullptr) const;
    [[nodiscard]] Tally step(const StepShape& shape, PhaseLog* log = nullptr) const;
    /// Whether such a step runs as two halves, each hiding the other's dispatch and combine.
    [[nodiscard]] bool overlapsExperts(double decoding, double promptTokens) const;
    /// The vision encoder, for one request's images.
    [[nodiscard]] Tally encodeImages(PhaseLog* log = nullptr) const;
    [[nodiscard]] Bytes cacheOf(double length) const;

private:
    [[nodiscard]] StepShape shapeOf(double decoding, double promptTokens) const;
    [[nodiscard]] Pass passOf(const StepShape& shape, double parts) const;
    [[nodiscard]] PassTime timeOf(const Pass& pass, const PassOptions& options = {}) const;
    /// Nothing where the runtime cannot, or it would gain nothing on the `whole` pass.
    [[nodiscard]] std::optional<PassTime> inTwoHalves(const Pass& pass, const PassTime& whole) const;
    [[nodiscard]] Tally drafts(const Pass& pass) const;
    [[nodiscard]] Bytes cachePerToken() const;
    [[nodiscard]] Bytes sharedCache() const;
    /// What so many requests hold on one device, each with a cache of `each` but for what they share.
    [[nodiscard]] Bytes heldBy(double requests, Bytes each, Bytes shared) const;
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
    PoolRole m_role;
    bool m_hasPartner; ///< It is in one of two pools.
    Drafting m_drafting;
    std::shared_ptr<const Model> m_vision;
    double m_stages;
    double m_prefillChunk;
    double m_layers;
    double m_fullestStage; ///< Its share of the layers.
    Bytes m_fullCache;     ///< Of one request at its full length.
    MemoryUse m_fixed;
    PassMemo::Passes* m_passes = nullptr;
    bool m_raisesMemoryLimit = false;
};

double tokensPerImage(const Model& model);
/// The model's own vision encoder, or the one that is assumed.
std::shared_ptr<const Model> visionEncoderOf(const Model& model);

} // namespace rafter
