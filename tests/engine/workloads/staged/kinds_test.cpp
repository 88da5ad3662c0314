#include "cost/api.h"
#include "planning/plan.h"
#include "planning/ranking.h"
#include "tests/engine/estimate/scenarios.h"
#include "units/list.h"
#include "workloads/staged/staged_detail.h"

#include <gmock/gmock.h>

namespace rafter {
namespace {

using testing::HasSubstr;

constexpr const char* kHopper = "nvidia-h100-sxm";

Seconds stageOf(const Result& result, std::string_view name) {
    const std::vector<StageTime>& stages = result.staged->stages;
    const auto stage = std::ranges::find_if(stages, [&](const StageTime& each) { return each.name.render() == name; });
    return stage == stages.end() ? Seconds() : stage->time;
}

Deployment planned(const std::string& model, const std::string& device, const std::string& inputs,
                   const Assumptions& assumptions = {}) {
    return plan({scenarioFrom(model, device, inputs), assumptions}, {});
}

TEST(StagedKinds, StagesAddUpAndTheFilledInInputsGiveTheSameResult) {
    for (const auto& [model, inputs] : std::vector<std::pair<std::string, std::string>>{
             {"sdxl", ""},
             {"wan2.1-1.3b", "devices=4 sp=2"},
             {"whisper-small", ""},
             {"whisper-small", "update_s=1"},
             {"bge-large", ""},
             {"qwen3-embedding-8b", ""},
             {"bge-reranker-v2-m3", ""},
             {"dlrm-dcnv2", "memory_gb=16"},
             {"dlrm-dcnv2", "workload=training devices=8"},
             {"llama-3-8b", "workload=training task=rl devices=8"},
             {"llama-3-8b", "workload=training task=rl devices=16 rollout_share=0.5"},
             {"pi0", ""}}) {
        SCOPED_TRACE(testing::Message() << model << " " << inputs);
        const Result result = resultOf(model, kHopper, inputs);
        ASSERT_TRUE(result.fits()) << result.refusal->reason.render();
        Seconds sum;
        for (const StageTime& stage : result.staged->stages) {
            sum += stage.time;
        }
        EXPECT_NEAR(sum / result.staged->round, 1, 1e-9);
        EXPECT_NEAR(estimate(result.inputs)->throughput.value / result.throughput.value, 1, 1e-9);
        EXPECT_LT(result.achieved / result.roofs.front().peak, static_cast<double>(*result.inputs.setup.devices));
    }
}

TEST(Diffusion, OnlyTheDenoiserFollowsTheSteps) {
    const Result few = resultOf("sdxl", kHopper, "steps=10 batch_size=1");
    const Result many = resultOf("sdxl", kHopper, "steps=30 batch_size=1");
    EXPECT_NEAR(stageOf(many, "denoiser") / stageOf(few, "denoiser"), 3, 1e-9);
    EXPECT_EQ(stageOf(many, "decoder"), stageOf(few, "decoder"));
}

TEST(Diffusion, AClipOfTwiceTheFramesTakesMoreThanTwiceAsLong) {
    const auto seconds = [](const char* frames) {
        return valueOf(resultOf("wan2.1-1.3b", kHopper, frames), Metric::LatencyS);
    };
    EXPECT_THAT(seconds("frames=161 batch_size=1") / seconds("frames=81 batch_size=1"),
                testing::AllOf(testing::Gt(2.5), testing::Lt(4)));
}

TEST(Diffusion, ThePlannerSharesAClipOnlyToMeetItsLatency) {
    EXPECT_EQ(planned("wan2.1-14b", kHopper, "demand=1").result->inputs.setup.sp, 1);
    const Deployment quick = planned("wan2.1-14b", kHopper, "demand=1 max_latency_ms=120000");
    EXPECT_GT(quick.result->inputs.setup.sp, 1);
    EXPECT_TRUE(quick.cost->serves());
}

TEST(Diffusion, IsRefusedWhereTheSoftwareTakesOnlyPlainNetworks) {
    EXPECT_EQ(resultOf("sd-1.5", "hailo-8", "workload=on-device").refusal.value().code, RefusalCode::Unsupported);
}

TEST(Speech, LiveStreamsCostFarMoreThanRecordings) {
    const Result live = resultOf("whisper-large-v3", kHopper, "update_s=1");
    EXPECT_LT(live.staged->round, Seconds(1));
    EXPECT_GT(resultOf("whisper-large-v3", kHopper).throughput.value, 5 * live.throughput.value);
    EXPECT_EQ(resultOf("whisper-large-v3", "raspberry-pi-5", "workload=on-device update_s=1").refusal.value().code,
              RefusalCode::Overloaded);
}

TEST(Embedding, KeepsNoCacheAndPaysForPaddingWhereShapesAreCompiled) {
    EXPECT_EQ(resultOf("qwen3-embedding-8b", kHopper).memory->kvCache, Bytes());
    const auto gain = [](const char* device) {
        return resultOf("bge-large", device, "input_tokens=128 input_size=128 batch_size=64").throughput.value /
               resultOf("bge-large", device, "input_tokens=128 input_size=512 batch_size=64").throughput.value;
    };
    EXPECT_EQ(gain(kHopper), 1);
    EXPECT_GT(gain("google-tpu-v6e"), 3);
}

// 204,184,588 rows of 128 numbers.
TEST(Recommenders, TablesAreShardedOrKeptInTheHostWhereTheyDoNotFit) {
    constexpr double kTables = 204'184'588.0 * 128 * 2;
    EXPECT_NEAR(resultOf("dlrm-dcnv2", kHopper).memory->weights.value, kTables, 0.002 * kTables);
    const Result sharded = resultOf("dlrm-dcnv2", "nvidia-l4", "devices=4 table_shards=4");
    EXPECT_NEAR(sharded.memory->weights.value, kTables / 4, 0.002 * kTables);
    EXPECT_GT(stageOf(sharded, "all-to-all"), Seconds());
    const Result hosted = resultOf("dlrm-dcnv2", "nvidia-l4");
    EXPECT_NEAR((hosted.memory->weights + hosted.memory->offloaded).value, kTables, 0.002 * kTables);
    EXPECT_FALSE(resultOf("dlrm-dcnv2", "nvidia-l4", "host_tables=no").fits());
}

TEST(Recommenders, TrainingTouchesOnlyTheRowsThatItLooksUp) {
    const Result result = resultOf("dlrm-dcnv2", kHopper, "workload=training devices=8");
    EXPECT_GT(result.achieved / result.roofs.front().peak / 8, 0.03);
}

TEST(Reinforcement, TheLongestRolloutHoldsUpTheStep) {
    const auto step = [](const std::string& longest) {
        return resultOf("llama-3-8b", kHopper,
                        "workload=training task=rl devices=32 output_tokens=1000 max_output_tokens=" + longest);
    };
    EXPECT_EQ(stageOf(step("1000"), "longest rollouts"), Seconds());
    EXPECT_GT(step("7000").staged->round, 1.5 * step("1000").staged->round);
    EXPECT_EQ(stageOf(step("7000"), "update"), stageOf(step("1000"), "update"));
}

TEST(StagedKinds, ThoseWithoutMeasurementsSaySoAndHaveAWideBand) {
    for (const Result& result : {resultOf("llama-3-8b", kHopper, "workload=training task=rl devices=8"),
                                 resultOf("dlrm-dcnv2", kHopper, "workload=training devices=8"),
                                 resultOf("pi0", "nvidia-jetson-thor-t5000", "workload=on-device"),
                                 resultOf("bevdet-r50", "nvidia-drive-orin", "workload=on-device")}) {
        EXPECT_THAT(sentences(result.warnings).render(), HasSubstr("No published run checks"));
        EXPECT_LE(result.throughput.low, result.throughput.value / 2);
    }
}

// dexmal/realtime-vla: 39.2 ms with tuned kernels on an RTX 4090, for three cameras and 20 tokens.
TEST(Robots, APolicyPlansInAboutItsPublishedTime) {
    const Band latency =
        resultOf("pi0", "nvidia-rtx-4090", "workload=on-device input_tokens=20").metrics.at(Metric::LatencyMs);
    EXPECT_THAT(39.2, testing::AllOf(testing::Gt(latency.low), testing::Lt(latency.high)));
}

TEST(Robots, EachCameraAddsTheSameWork) {
    const auto work = [](const std::string& cameras) {
        return resultOf("bevdet-r50", "nvidia-drive-orin", "workload=on-device cameras=" + cameras)
            .phases.front()
            .operations.value;
    };
    EXPECT_NEAR((work("6") - work("1")) / (work("2") - work("1")), 5, 1e-6);
}

TEST(StagedKinds, AreCostedByTheirOwnUnitAgainstTheirApi) {
    const Deployment images = planned("flux.1-dev", kHopper, "demand=2 utilization=0.5 years=1");
    EXPECT_NEAR(headlineCost(*images.cost).value, images.cost->best->total.value / kYear.value, 1e-9);
    EXPECT_NEAR(apiCostOf(*images.result, *images.cost, {}).value().total.value, 0.025 * kYear.value, 1);
    const Deployment speech = planned("whisper-large-v3", kHopper, "demand=3600 utilization=1 years=1");
    EXPECT_NEAR(apiCostOf(*speech.result, *speech.cost, {}).value().total.value, 60 * 0.00185 * kYear.value, 1);
    // RunPod asks $0.30 for five seconds at this size.
    const Deployment video =
        planned("wan2.1-14b", kHopper, "width=1280 height=720 steps=30 demand=1 utilization=1 years=1");
    EXPECT_NEAR(apiCostOf(*video.result, *video.cost, {}).value().total.value / kYear.value, 0.30 / 5, 1e-4);
}

TEST(StagedKinds, ThatABoardCannotRunAreSentToAnotherBoard) {
    for (const char* model : {"pi0", "whisper-small", "llama-3.2-1b"}) {
        const Result refused = resultOf(model, "hailo-8", "workload=on-device");
        ASSERT_FALSE(refused.refusal.value().remedies.empty()) << model;
        for (const Remedy& remedy : refused.refusal->remedies) {
            EXPECT_NE(Catalog().device(remedy.scenario.hardware.device).value()->platform, Platform::Datacenter)
                << model;
        }
    }
}

TEST(AnnouncedDevices, HaveAWideBandAndAreRecommendedOnlyIfAllowed) {
    const auto low = [](const char* device) {
        const Band rate = resultOf("llama-3-70b", device).throughput;
        return rate.low / rate.value;
    };
    EXPECT_LT(low("nvidia-rubin"), 0.7 * low("nvidia-gb300"));
    EXPECT_EQ(planned("llama-3-8b", "nvidia-rubin", "demand=1000").cost->objection.value().kind,
              ObjectionKind::Announced);
    EXPECT_FALSE(
        stands(planned("llama-3-8b", "nvidia-rubin", "demand=1000", {{allowKey("nvidia-rubin"), 1}}).cost->objection));
}

TEST(AnnouncedDevices, TheTrainingTpuTrainsFasterAndTheInferenceTpuDecodesFaster) {
    const auto ratio = [](const char* model, const char* inputs) {
        return resultOf(model, "google-tpu-8t", inputs).throughput.value /
               resultOf(model, "google-tpu-8i", inputs).throughput.value;
    };
    EXPECT_GT(ratio("llama-3-70b", "workload=training devices=1024 sequence=8192 global_batch=2048"), 1.05);
    EXPECT_LT(ratio("deepseek-v3", "devices=8 output_tokens=8000 concurrency=128"), 0.95);
}

Result estimated(const std::string& model, const std::string& device, const std::string& inputs) {
    return estimate(scenarioFrom(model, device, inputs)).value();
}

TEST(StagedKinds, AClipIsSharedOnlyAsItsHeadsDivide) {
    EXPECT_TRUE(estimated("wan2.1-14b", kHopper, "sp=8").fits());
    EXPECT_THAT(estimated("wan2.1-14b", kHopper, "sp=7").refusal->reason.render(), HasSubstr("40 attention heads"));
}

TEST(StagedKinds, ABatchThatGainsNextToNothingIsNotTaken) {
    EXPECT_LE(estimated("flux.1-dev", kHopper, "").inputs.workload.batchSize, 2);
}

TEST(StagedKinds, NobodyWaitsHalfAnHourForAPicture) {
    EXPECT_FALSE(planned("sd-1.5", "raspberry-pi-4", "workload=on-device").whyNot.empty());
}

TEST(StagedKinds, ADenoiserTrainsAtItsPicturesSizeAndWithAnAdapter) {
    const Result whole = estimated("sdxl", kHopper, "workload=training micro_batch=1");
    const Result small = estimated("sdxl", kHopper, "workload=training micro_batch=1 width=512 height=512");
    const Result lora = estimated("sdxl", kHopper, "workload=training micro_batch=1 adapter=lora");
    EXPECT_LT(small.memory->activations, whole.memory->activations / 3);
    EXPECT_LT(lora.memory->optimizer, whole.memory->optimizer / 20);
    EXPECT_GT(lora.memory->optimizer, Bytes());
    EXPECT_THAT(sentences(whole.warnings).render(), HasSubstr("No published run checks"));
    EXPECT_EQ(estimated("pi0", kHopper, "workload=training").refusal->code, RefusalCode::CannotTrain);
}

TEST(StagedKinds, TablesNeedRoomInTheHostToo) {
    EXPECT_TRUE(estimated("dlrm-dcnv2", "nvidia-l4", "").fits());
    EXPECT_FALSE(estimated("dlrm-dcnv2", "nvidia-l4", "host_memory_gb=8").fits());
}

TEST(StagedKinds, ARecommendersTrainingGainsFromAFasterChip) {
    const auto rate = [](const char* device) {
        return estimated("dlrm-dcnv2", device, "workload=training devices=8").throughput.value;
    };
    EXPECT_GT(rate(kHopper), 3 * rate("nvidia-v100-sxm-32gb"));
}

TEST(StagedKinds, RolloutsFollowTheUpdateIntoEightBits) {
    const auto rollouts = [](const std::string& formats) {
        return stageOf(estimated("llama-3-8b", kHopper, "workload=training task=rl devices=8 " + formats),
                       "longest rollouts");
    };
    EXPECT_LT(rollouts("compute=fp8"), 0.9 * rollouts(""));
}

TEST(StagedKinds, ACloudsPodIsNotPaidForWhole) {
    EXPECT_LT(planned("llama-3-8b", "google-tpu-8i", "demand=1000").cost->fleet.installed, 9);
}

} // namespace
} // namespace rafter
