#include "workloads/inputs/conditions.h"
#include "workloads/inputs/field_line.h"
#include "workloads/schedule.h"
#include "workloads/serving/defaults.h"
#include "workloads/serving/kind.h"

namespace rafter {
namespace {

constexpr std::array kLoadWords{"static", "closed", "offline", "poisson"};

Condition attentionCache() {
    const auto holds = [](const InputContext& context) {
        return condition::hasOperator(*context.model.graph,
                                      [](const Operator& op) { return op.attention.has_value(); });
    };
    return {holds, Message::tr("The model has no attention, so it keeps no keys and values.")};
}

Condition countedLoad() {
    const auto holds = [](const InputContext& context) {
        const Load load = loadOf(context.asked.workload);
        return load == Load::Static || load == Load::Closed;
    };
    return {holds, Message::tr("Under this load, the number of requests in flight is a result.")};
}

Condition poissonLoad() {
    const auto holds = [](const InputContext& context) { return loadOf(context.asked.workload) == Load::Poisson; };
    return {holds, Message::tr("Requests arrive at a set rate only under Poisson load.")};
}

Condition severalRequests() {
    const auto holds = [](const InputContext& context) {
        const Workload& workload = context.asked.workload;
        const Load load = loadOf(workload);
        return load == Load::Poisson || load == Load::Offline ||
               (workload.concurrency ? *workload.concurrency > 1 : workload.kind != WorkloadKind::OnDevice);
    };
    return {holds, Message::tr("Only one request is in flight.")};
}

Condition promptToCache() {
    const auto holds = [](const InputContext& context) {
        const std::optional<Count> tokens = context.asked.workload.inputTokens;
        return !tokens || *tokens > 1;
    };
    return {holds, Message::tr("The prompt is too short for any of it to be cached.")};
}

Condition decoding() {
    const auto holds = [](const InputContext& context) {
        const Workload& workload = context.asked.workload;
        const bool hasPrompt = workload.inputTokens != 0 || workload.images > 0;
        return !workload.outputTokens || *workload.outputTokens > (hasPrompt ? 1 : 0);
    };
    return {holds, Message::tr("The answer is so short that no token is decoded.")};
}

Condition drafting() {
    const auto holds = [](const InputContext& context) { return context.asked.setup.draftTokens > 0; };
    return {holds, Message::tr("No draft tokens are proposed.")};
}

Condition inAProduct() {
    return {condition::onDevice().holds, Message::tr("A language model takes it only in an on-device workload.")};
}

Condition workOnHost() {
    const auto holds = [](const InputContext& context) {
        const Result* result = context.result;
        return offloads(context.asked.setup) &&
               (result == nullptr || !result->fits() || result->inputs.setup.hostLayers > 0);
    };
    return {holds, Message::tr("The host's CPU runs no part of the model.")};
}

} // namespace

std::vector<FieldLine> servingInputs() {
    return {
        makeField<&Setup::kvCache>("kv_cache", Message::tr("KV cache"),
                                   Message::tr("The format of the keys and values kept for each earlier token."))
            .needs(attentionCache()),
        makeField<&Workload::inputTokens>("input_tokens", Message::tr("Input tokens"),
                                          Message::tr("The mean length of a prompt."), 0, 1e8),
        makeField<&Workload::outputTokens>("output_tokens", Message::tr("Output tokens"),
                                           Message::tr("The mean length of an answer."), 0, 1e8),
        makeField<&Workload::load, kLoadWords>(
            "load", Message::tr("Load"),
            Message::tr("Static: one batch. Closed: each user asks again at once. Offline: as "
                        "many as fit. Poisson: random arrivals.")),
        makeField<&Workload::concurrency>("concurrency", Message::tr("Concurrent requests"),
                                          Message::tr("Requests in flight on all devices together."), 1, 1e8)
            .needs(countedLoad())
            .planned(Planning::Load)
            .onSlider(1, 4096, SliderSteps::Binary)
            .sweptFirst(),
        makeField<&Workload::arrivalRate>("arrival_rate", Message::tr("Requests a second"),
                                          Message::tr("The mean rate of arrivals under Poisson load."), 1e-6, 1e8)
            .needs(poissonLoad())
            .planned(Planning::Load)
            .onSlider(0.1, 1000, SliderSteps::Round),
        makeField<&Setup::maxBatch>(
            "max_batch", Message::tr("Batch cap"),
            Message::tr("The most requests that each copy of the model runs at a time; the others wait."), 1, 1e6)
            .needs(severalRequests()),
        makeField<&Workload::prefixHitRate>(
            "prefix_hit_rate", Message::tr("Prefix hit rate"),
            Message::tr("The share of each prompt that is already in the cache, from 0 to 1."))
            .neutralAt(0.0)
            .needs(promptToCache()),
        makeField<&Workload::images>("images", Message::tr("Images in a prompt"),
                                     Message::tr("Each passes through a vision encoder and adds tokens to the prompt."),
                                     0, 1e4)
            .neutralAt(0.0),
        makeField<&Setup::draftTokens>(
            "draft_tokens", Message::tr("Draft tokens"),
            Message::tr("Speculative decoding: tokens that a small draft head proposes in each step."), 0, 32)
            .neutralAt(0.0)
            .needs(decoding()),
        makeField<&Setup::draftAcceptance>("draft_acceptance", Message::tr("Draft acceptance"),
                                           Message::tr("The chance that a proposed token is kept, from 0 to 1."))
            .needs(decoding())
            .needs(drafting()),
        makeField<&Targets::maxTtft, kMillisecond>("max_ttft_ms", Message::tr("First token within (ms)"),
                                                   Message::tr("The longest acceptable wait for the first token."),
                                                   1e-3, 1e9)
            .asLimit(),
        makeField<&Targets::maxTpot, kMillisecond>("max_tpot_ms", Message::tr("Each token within (ms)"),
                                                   Message::tr("The longest acceptable time between tokens."), 1e-3,
                                                   1e9)
            .asLimit()
            .needs(decoding()),

        sharedField("model"),
        sharedField("sensor_w").needs(inAProduct()),
        sharedField("battery_wh"),
        sharedField("cooling_w").needs(inAProduct()),
        sharedField("tp"),
        sharedField("pp"),
        sharedField("ep").needs(condition::experts()),
        sharedField("offload").needs(condition::exceedsMemory()),
        sharedField("host_layers"),
        sharedField("host_memory_gb"),
        sharedField("host_memory_gb_per_s").needs(workOnHost()),
        sharedField("host_peak_int8_tops").needs(workOnHost()),
        sharedField("host_link_gb_per_s"),
        sharedField("demand"),
        sharedField("max_latency_ms"),
    };
}

} // namespace rafter
