#include "estimate/trace/trace_file.h"
#include "hardware/profiles.h"
#include "planning/plan.h"
#include "rafter/search.h"
#include "study/analyses.h"
#include "study/contenders.h"
#include "study/ready_made.h"
#include "study/shortlist.h"
#include "study/store.h"
#include "study/traces.h"
#include "tests/engine/estimate/scenarios.h"
#include "views/accuracy/benchmark_command.h"
#include "workloads/serving/kind.h"

#include <gmock/gmock.h>

// Large services: what the planner makes of them, and whether a simulation agrees.
namespace rafter {
namespace {

using testing::HasSubstr;

Deployment planned(const char* model, const char* device, const std::string& inputs) {
    return plan({scenarioFrom(model, device, inputs)}, {}, Detail::Full);
}

// DeepSeek, "DeepSeek-V3/R1 Inference System Overview", 2025: 226.75 nodes of eight on average.
TEST(Services, DeepSeeksDayTakesAboutWhatItDid) {
    const Deployment day =
        planned("deepseek-v3", "nvidia-h800-sxm",
                "weights=fp8 input_tokens=4400 output_tokens=1200 prefix_hit_rate=0.56 demand=1944000 max_tpot_ms=50");
    EXPECT_NEAR(std::log(day.cost->fleet.devices / 1814), 0, std::log(1.4));
    ASSERT_TRUE(day.result->serving->isSeparate());
    EXPECT_GE(day.result->inputs.setup.decodeEp, 16);
}

TEST(Services, GetSeparatePoolsOnlyWhereTheyWin) {
    for (const auto& [model, inputs] : {std::pair{"llama-3-8b", "demand=20000 max_tpot_ms=50"},
                                        {"llama-3-70b", "demand=100000 input_tokens=8000 max_tpot_ms=25"},
                                        {"qwen3-235b-a22b", "demand=200000 max_tpot_ms=40"}}) {
        const auto costWith = [&, name = model, need = std::string(inputs)](const char* pools) {
            return planned(name, "nvidia-h200-sxm", need + pools).cost->best->total.value;
        };
        const double shared = costWith(" pools=shared");
        const double separate = costWith(" pools=separate");
        EXPECT_EQ(costWith(""), separate < 0.898 * shared ? separate : shared) << model;
    }
    EXPECT_FALSE(planned("llama-3-8b", "nvidia-h100-sxm", "demand=20000 max_tpot_ms=50").result->serving->isSeparate());
}

TEST(Services, KeepTheRuntimeThatTheUserTimedEvenFarFromTheirTarget) {
    const Need need{scenarioFrom("llama-3-8b", "nvidia-h100-sxm", "devices=1 demand=100 max_tpot_ms=1")};
    ASSERT_EQ(plan(need, {}).result->inputs.setup.runtime, "vllm");
    Profiles profiles = builtInProfiles();
    profiles.timedByUser.emplace_back(ScopeView{servingKind().id, "sglang", "gpu/nvidia/hopper"});
    Catalog catalog;
    catalog.setProfiles(std::make_shared<const Profiles>(std::move(profiles)));
    EXPECT_EQ(plan(need, catalog).result->inputs.setup.runtime, "sglang");
}

TEST(Services, KeepAHostCacheThatGivesHeadroomAtTheSameCost) {
    const std::string need = "input_tokens=1000 output_tokens=250 demand=20000 max_tpot_ms=50 turns=8";
    const auto rateWith = [](const std::string& inputs) {
        return planned("llama-3-8b", "nvidia-h100-sxm", inputs).cost->fleet.ratePerDevice;
    };
    EXPECT_GT(rateWith(need), 0.97 * rateWith(need + " host_cache_gb=128"));
}

TEST(Services, InPoolsNeedTheDevicesThatTheirCardShows) {
    const auto hall = evaluate(exampleStudy("company-hall").value());
    int pooled = 0;
    for (const Contender& card : contendersOf(*hall)) {
        if (!card.cost().fleet.pools.empty()) {
            ++pooled;
            EXPECT_EQ(card.cost().fleet.devices, *card.result().inputs.setup.devices) << card.label();
        }
    }
    EXPECT_GT(pooled, 0);
}

TEST(Services, FindALayoutWithMoreRoomThanTheQuickestHas) {
    for (const auto& [model, device, need, typed] :
         {std::tuple{"deepseek-v3", "nvidia-rtx-pro-6000",
                     "weights=fp8 output_tokens=8000 demand=50000 max_tpot_ms=100", " devices=16 tp=2 pp=2 ep=8"},
          {"deepseek-v3", "google-tpu-v5e", "weights=fp8 output_tokens=8000 demand=50000 max_tpot_ms=100",
           " devices=128"}}) {
        const auto costWith = [&, name = model, on = device](const std::string& inputs) {
            return planned(name, on, inputs).cost->best->total.value;
        };
        EXPECT_LT(costWith(need), 1.1 * costWith(std::string(need) + typed)) << device;
    }
}

TEST(Services, KeepATailThatTheLayoutWithTheMostThroughputMissesEvenWhenIdle) {
    const Deployment found = planned("deepseek-v3", "nvidia-h20",
                                     "input_tokens=20000 output_tokens=500 shared_prefix_tokens=16000 max_ttft_ms=2000 "
                                     "ttft_percentile=p99 max_tpot_ms=25 pools=shared runtime=vllm demand=10");
    EXPECT_EQ(found.whyNot.render(), "");
}

TEST(Services, DraftOnlyWithALayerThatTheModelHas) {
    const std::string need = "demand=20000 max_tpot_ms=20";
    EXPECT_EQ(planned("deepseek-v3", "nvidia-b200", need).result->inputs.setup.speculation, Speculation::Mtp);
    EXPECT_FALSE(planned("deepseek-v3", "nvidia-b200", need + " speculation=none").result->inputs.setup.draftTokens);
    EXPECT_FALSE(planned("llama-3-70b", "nvidia-b200", need).result->inputs.setup.draftTokens);
}

TEST(Services, GetAHostCacheOnlyWhereItPays) {
    const std::string need = "demand=50000 input_tokens=20000 output_tokens=200 max_tpot_ms=50 ";
    EXPECT_TRUE(
        planned("llama-3-8b", "nvidia-h100-sxm", need + "turns=20 turn_interval_s=30").result->inputs.setup.hostCache);
    EXPECT_FALSE(planned("llama-3-8b", "nvidia-h100-sxm", need + "shared_prefix_tokens=16000 prefixes=1")
                     .result->inputs.setup.hostCache);
}

TEST(Services, AreNotDrawnOutIntoPipelinesForALargerCache) {
    const Deployment found = planned("llama-3-70b", "amd-mi300x",
                                     "demand=30000 input_tokens=10000 shared_prefix_tokens=9000 prefixes=5000 "
                                     "routing=random max_ttft_ms=2000");
    for (const PoolDetail& pool : found.result->serving->pools) {
        EXPECT_EQ(pool.layout.pp, 1);
    }
}

TEST(Services, DoNotPileUsersUpBeforeThePrefillPool) {
    const Deployment found =
        planned("llama-3-70b", "nvidia-b200", "pools=separate demand=50000 speculation=eagle3 max_tpot_ms=10");
    EXPECT_LT(valueOf(*found.result, Metric::TtftMs), 3000);
}

TEST(Services, WithSessionsOrOneHotPrefixAreConfirmed) {
    for (const char* traffic : {"turns=10", "shared_prefix_tokens=7000 prefixes=1"}) {
        const Deployment found =
            planned("llama-3-70b", "nvidia-h100-sxm",
                    std::string("demand=10000 input_tokens=8000 max_ttft_ms=3000 max_tpot_ms=50 ttft_percentile=p99 ") +
                        traffic);
        const auto device = builtInDevice("nvidia-h100-sxm");
        EXPECT_TRUE(confirm(found.scenario, found.scenario, {*found.result, *device, *found.cost}, {}).value().holds())
            << traffic;
    }
}

TEST(Services, NeedNoMoreDevicesForBeingSimulated) {
    const Result result = resultOf("llama-3-8b", "nvidia-h100-sxm", "devices=8 demand=5000 requests=200");
    EXPECT_EQ(costOf(result, *builtInDevice("nvidia-h100-sxm")).fleet.devices, 8);
}

TEST(Services, InAPipelineAreConfirmedToo) {
    const Deployment found = planned("llama-3-70b", "cerebras-wse-3", "demand=10000 input_tokens=8000 max_tpot_ms=2");
    ASSERT_GT(found.result->inputs.setup.pp, 1);
    const auto device = builtInDevice("cerebras-wse-3");
    EXPECT_TRUE(confirm(found.scenario, found.scenario, {*found.result, *device, *found.cost}, {}).value().holds());
}

TEST(Services, TheCodingAgentsPlansAreConfirmedAndTheSearchAgrees) {
    const Study study = exampleStudy("coding-agent").value();
    const auto board = evaluate(study);
    const Analyses analyses = analyze(*board, nullptr, {Analysis::Confirmations});
    const std::vector<Contender> ranked = rankedAsChoices(*board);
    ASSERT_EQ(ranked.size(), study.cards.size());
    for (const Contender& card : ranked) {
        const Confirmation& confirmation = *analyses.confirmations.at(card.card->card.key);
        EXPECT_TRUE(confirmation.holds()) << card.label();
        EXPECT_LT(confirmation.simulated.ttft.p99, Seconds(2)) << card.label();
    }
    SearchRequest request = searchRequestFor(study);
    request.scenario.hardware.device = ranked.front().card->device->id;
    const Candidate found = search(request).value().candidates.at(0);
    EXPECT_EQ(found.cost->best->total.value, ranked.front().cost().best->total.value);
    EXPECT_EQ(found.result.inputs.setup.devices, ranked.front().cost().fleet.devices);
}

TEST(Services, APlanThatIsTooSmallIsNotConfirmed) {
    const Deployment deployment =
        planned("llama-3-8b", "nvidia-h100-sxm", "demand=40000 max_ttft_ms=500 ttft_percentile=p99");
    Cost halved = *deployment.cost;
    halved.fleet.devices = std::ceil(0.6 * halved.fleet.replicas()) * halved.fleet.replica;
    const auto device = builtInDevice("nvidia-h100-sxm");
    const Confirmation found =
        confirm(deployment.scenario, deployment.scenario, {*deployment.result, *device, halved}, {}).value();
    EXPECT_FALSE(found.holds());
    EXPECT_GT(found.devicesThatDo, halved.fleet.devices);
}

TEST(Services, EachPoolHasItsOwnCommand) {
    const Result result = resultOf("deepseek-v3", "nvidia-h200-sxm",
                                   "runtime=sglang prefill_devices=16 prefill_tp=8 prefill_workers=2 decode_devices=32 "
                                   "decode_ep=32 speculation=mtp draft_tokens=2");
    EXPECT_THAT(launchCommandOf(result, {}, "m", 0).command,
                testing::AllOf(HasSubstr("--tp-size 8 "), HasSubstr("--disaggregation-mode prefill")));
    EXPECT_THAT(launchCommandOf(result, {}, "m", 1).command,
                testing::AllOf(HasSubstr("--tp-size 32 --ep-size 32 --dp-size 32 --enable-dp-attention"),
                               HasSubstr("--disaggregation-mode decode"), HasSubstr("--speculative-num-steps 2")));
}

/// 40 requests a second, in bursts of 200, whose first halves are one of ten prefixes.
Study studyWithBurstyTrace() {
    std::string text = "time,input,output,hash_ids\n";
    for (int request = 0; request < 4000; ++request) {
        text += std::to_string(request / 200 * 5) + ",1024,100," + std::to_string(request % 10) + " " +
                std::to_string(100 + request) + "\n";
    }
    Study study = exampleStudy("chat-service").value();
    study.cards.resize(1);
    study.workloads.front().workload.targets.maxTtft = Seconds(1);
    return withTrace(study, *study.current, traceToKeep(readTraceText(text, "log.csv").value()));
}

TEST(Traces, SetTheDemandAndAreConfirmedByReplay) {
    const auto board = evaluate(studyWithBurstyTrace());
    const Contender card = rankedAsChoices(*board).at(0);
    EXPECT_NEAR(*card.cost().targets.demand, 4000, 250);
    EXPECT_GT(card.cost().targets.burst, 5);
    EXPECT_EQ(card.result().inputs.workload.prefixHitRate, 0.5);
    const Confirmation confirmation =
        *analyze(*board, nullptr, {Analysis::ConfirmedChoice}).confirmations.begin()->second;
    EXPECT_EQ(confirmation.simulated.requests, 4000);
    EXPECT_TRUE(confirmation.holds());
}

TEST(Traces, AreCutAroundTheirPeakAndKeepTheDaysUtilisation) {
    std::string text = "time,input,output\n";
    for (int request = 0; request < 1000; ++request) {
        text += std::to_string(request < 100 ? request : 80'000 + 7 * request) + ",100,10\n";
    }
    const Trace whole = readTraceText(text, "day").value();
    const Trace kept = busiestStretchOf(whole, 500, 1);
    EXPECT_EQ(kept.summary.peakRate, whole.summary.peakRate);
    EXPECT_EQ(kept.summary.utilization, 0.03);
}

TEST(Traces, AreKeptInTheStudyUntilTheyAreRemoved) {
    const Study study = studyWithBurstyTrace();
    const auto path = std::filesystem::path(testing::TempDir()) / "traced.rafter";
    ASSERT_TRUE(saveStudy(study, path));
    const OpenedStudy opened = openStudy(path).value();
    std::filesystem::remove(path);
    EXPECT_TRUE(opened.notices.empty());
    EXPECT_EQ(opened.study.traces.at(0)->requests, study.traces.at(0)->requests);
    EXPECT_EQ(opened.study.traces.at(0)->blocks, study.traces.at(0)->blocks);

    const Study plain = withoutTrace(opened.study, *study.current);
    EXPECT_TRUE(plain.traces.empty());
    EXPECT_EQ(plain.workloads.front().workload.inputTokens, 1024);
}

TEST(PlannedPools, UnderAPinnedLoadCostAboutWhatSharedOnesDo) {
    const auto devicesWith = [](Pools pools) {
        const Workload load{.model = "llama-3-70b",
                            .inputTokens = 8000,
                            .outputTokens = 250,
                            .concurrency = 128,
                            .targets = {.demand = 20'000}};
        return plan({{load, {"nvidia-h100-sxm"}, {.weights = Format::Fp8, .pools = pools}}}, {})
            .cost.value()
            .fleet.devices;
    };
    EXPECT_LT(devicesWith(Pools::Separate), 1.4 * devicesWith(Pools::Shared));
}

} // namespace
} // namespace rafter
