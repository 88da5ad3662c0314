#include "hardware/device.h"
#include "tests/engine/estimate/scenarios.h"

#include <algorithm>
#include <gmock/gmock.h>

namespace rafter {
namespace {

constexpr const char* kOneRequest = "load=static concurrency=1 ";

double decodeRate(const std::string& model, const std::string& device, const std::string& inputs = {}) {
    return valueOf(resultOf(model, device, kOneRequest + inputs), Metric::DecodeTokensPerS);
}

double speedOf(const std::string& model, const std::string& device, const std::string& inputs) {
    const Result result = resultOf(model, device, inputs);
    EXPECT_TRUE(result.fits()) << model << " on " << device << " with " << inputs;
    return result.throughput.value;
}

} // namespace

TEST(KnownRuns, TwoServersOnOneChipDecodeAlike) {
    for (const char* device : {"amd-mi300x", "nvidia-h100-sxm", "nvidia-a100-sxm-80gb"}) {
        EXPECT_NEAR(decodeRate("llama-3-8b", device, "runtime=sglang") /
                        decodeRate("llama-3-8b", device, "runtime=vllm"),
                    1, 0.2)
            << device;
    }
}

// Large w4a16 products in the table of kernels run at 0.9 to 1.2 of BF16's rate.
TEST(KnownRuns, FourBitWeightsPrefillALargeBatchNearlyAsFastAsSixteen) {
    const auto prefill = [](const std::string& weights) {
        return valueOf(resultOf("llama-3-8b", "nvidia-a100-sxm-80gb", "load=static concurrency=256 weights=" + weights),
                       Metric::PrefillTokensPerS);
    };
    EXPECT_NEAR(prefill("int4") / prefill("bf16"), 1, 0.2);
}

// Their makers publish 1,800 and about 250 tokens a second.
TEST(KnownRuns, MachinesWithOnlySramComeNearTheirMakersFigures) {
    EXPECT_NEAR(decodeRate("llama-3-8b", "cerebras-wse-3") / 1800, 1, 0.35);
    EXPECT_NEAR(decodeRate("llama-3-70b", "groq-lpu", "devices=576 weights=int8") / 250, 1, 0.35);
}

// Hailo measures 7 to 8 tokens a second.
TEST(KnownRuns, ASmallLanguageModelOnTheHailo10H) {
    EXPECT_NEAR(decodeRate("qwen2.5-1.5b", "hailo-10h", "workload=on-device"), 7.5, 2.5);
}

TEST(Offload, ExpertsOnTheHostsCpuBeatStreamingThemAndFollowItsMemory) {
    const auto rate = [](const std::string& inputs) {
        return decodeRate("qwen3-235b-a22b", "nvidia-rtx-4090", "workload=on-device weights=q4_k_m " + inputs);
    };
    // About 8 GB of experts are read for a token: PCIe 4.0 could bring them four times a second.
    EXPECT_GT(rate("offload=experts"), 4);
    EXPECT_LT(rate("offload=experts"), 83.2 / 7);
    EXPECT_EQ(rate("offload=yes"), rate("offload=experts"));
    EXPECT_GT(rate("offload=experts"), rate("offload=layers"));
    EXPECT_GT(rate("offload=experts host_memory_gb_per_s=460"), 2 * rate("offload=experts"));
    EXPECT_LT(rate("offload=experts host_layers=94"), rate("offload=experts"));
    EXPECT_FALSE(resultOf("qwen3-235b-a22b", "nvidia-rtx-4090",
                          "workload=on-device weights=q4_k_m offload=experts host_memory_gb=64")
                     .fits());
}

TEST(Offload, TheDevicesOfANodeShareTheirHost) {
    // A token reads 137 GB of layers, whichever device they belong to.
    EXPECT_LT(
        decodeRate(
            "llama-3-70b", "nvidia-rtx-4090",
            "devices=4 tp=4 weights=bf16 offload=layers host_layers=80 host_memory_gb_per_s=50 host_link_gb_per_s=1"),
        50.0 / 137);
}

TEST(Offload, TooFewNamedLayersAreRaisedWithAWarning) {
    const Result result =
        resultOf("llama-3-70b", "nvidia-rtx-4090", "workload=on-device weights=q4_k_m offload=layers host_layers=2");
    EXPECT_GT(result.inputs.setup.hostLayers, 30);
    EXPECT_THAT(result.warnings.back().render(), testing::HasSubstr("With only 2 layers"));
}

// NVIDIA's modes for the AGX Orin: 1,301 MHz unrestricted, 612 on half of the GPU at 30 W, 408 on three eighths at 15
// W.
TEST(PowerModes, SetClocksAndUnits) {
    const auto inMode = [](const std::string& mode) {
        return resultOf("resnet50", "nvidia-jetson-agx-orin-64gb", "workload=on-device batch_size=32 " + mode);
    };
    const Result full = inMode("");
    const Result half = inMode("power_mode_w=30");
    const Result least = inMode("power_mode_w=20");
    EXPECT_NEAR(half.roofs.front().peak / full.roofs.front().peak, 612.0 / 1301 / 2, 0.01);
    EXPECT_NEAR(least.roofs.front().peak / full.roofs.front().peak, 408.0 / 1301 * 3 / 8, 0.01);
    EXPECT_EQ(least.inputs.hardware.powerMode, Watts(15));
    EXPECT_LT(least.throughput.value, half.throughput.value);
    EXPECT_LT(half.throughput.value, full.throughput.value);
    EXPECT_LE(half.power.chip, Watts(30));
    EXPECT_EQ(inMode("power_mode_w=60").throughput.value, full.throughput.value);
    EXPECT_THAT(inMode("power_mode_w=5").warnings.at(0).render(), testing::HasSubstr("15 W"));
}

// Hailo's own figures: a Raspberry Pi 5's one lane halves YOLOv8m, which is loaded in parts.
TEST(HostLink, SlowsOnlyWhatIsReloadedOverIt) {
    const auto kept = [](const char* model) {
        return speedOf(model, "hailo-8", "workload=on-device host_link_gb_per_s=0.98") /
               speedOf(model, "hailo-8", "workload=on-device");
    };
    EXPECT_NEAR(kept("yolov8m"), 0.5, 0.2);
    EXPECT_GT(kept("resnet50"), 0.85);
}

TEST(TrainingState, TakesTheBytesOfItsFormat) {
    const auto state = [](const std::string& format) {
        return resultOf("llama-3.2-1b", "nvidia-h100-sxm", "workload=training devices=1 optimizer_state=" + format)
            .memory->optimizer;
    };
    // Two moments for each of 1.236 billion weights; FP32 keeps a master copy too.
    EXPECT_NEAR(state("fp32").value / 1.236e9, 12, 0.05);
    EXPECT_NEAR(state("bf16").value / 1.236e9, 4, 0.05);
    EXPECT_NEAR(state("int8").value / 1.236e9, 2, 0.05);
}

TEST(TrainingState, AChunkedLossSavesMemoryOnALargeVocabulary) {
    const auto used = [](const std::string& inputs) {
        return resultOf("llama-3.2-1b", "nvidia-h100-sxm",
                        "workload=training devices=1 micro_batch=2 recompute=full " + inputs)
            .memory->total();
    };
    // The logits alone are 2 × 4,096 × 128,256 × 2 bytes.
    EXPECT_GT(used("") - used("chunked_loss=yes"), Bytes(1.5e9));
}

TEST(TrainingState, TightRunsFitWithHeadroom) {
    const Result qlora = resultOf("llama-3-70b", "nvidia-rtx-a6000", "workload=training devices=1 adapter=qlora");
    ASSERT_TRUE(qlora.fits());
    EXPECT_LT(qlora.memory->total() / qlora.memory->capacity, 0.98);
    // As submitted to MLPerf Training 5.0.
    EXPECT_GT(speedOf("llama-2-70b", "amd-mi300x",
                      "workload=training devices=8 runtime=nemo compute=fp8 adapter=lora sequence=8192 global_batch=8 "
                      "tp=1 pp=1 cp=1 sharding=none"),
              0);
}

// Goto and van de Geijn 2008 reach 80% to 95% of the peak on every processor that they try.
TEST(KnownRuns, ACpuMultipliesLargeMatricesNearItsVectorPeak) {
    for (const char* device : {"intel-xeon-8380", "intel-xeon-8480", "aws-graviton-4"}) {
        const Result result = resultOf("", device, "kernel=gemm m=8192 n=8192 k=8192 format=fp32");
        EXPECT_NEAR(result.achieved / result.roofs.front().peak, 0.85, 0.1) << device;
    }
}

// DeepSeek-V3, 2024, section 3.3.2: Hopper's tensor cores hand each block's sum to the CUDA cores.
TEST(KnownRuns, BlockScalesCostTimeUnlessTheMatrixUnitAppliesThem) {
    const auto slowdownOn = [](const char* device) {
        const auto timeIn = [&](const std::string& format) {
            return valueOf(resultOf("", device, "kernel=gemm m=8192 n=8192 k=8192 format=" + format),
                           Metric::LatencyUs);
        };
        return timeIn("fp8-block") / timeIn("fp8");
    };
    EXPECT_NEAR(slowdownOn("nvidia-h100-sxm"), 1.15, 0.12);
    EXPECT_EQ(slowdownOn("nvidia-b200"), 1);
    const auto prefillOf = [](const char* model) {
        return valueOf(resultOf(model, "nvidia-h100-sxm", "weights=fp8"), Metric::PrefillTokensPerS);
    };
    EXPECT_LT(prefillOf("qwen3-32b-fp8"), 0.98 * prefillOf("qwen3-32b"));
}

TEST(KnownRuns, TrainingNamesTheOptimiserStateAndLossThatItAssumes) {
    const auto setupOf = [](const std::string& runtime) {
        return resultOf("llama-3.2-1b", "nvidia-h100-sxm", "workload=training runtime=" + runtime).inputs.setup;
    };
    EXPECT_EQ(setupOf("megatron").optimizerState, OptimizerState::Fp32);
    EXPECT_EQ(setupOf("torchtune").optimizerState, OptimizerState::Bf16);
    EXPECT_EQ(setupOf("megatron").chunkedLoss, false);
}

// A search without runners-up prunes far more.
TEST(KnownRuns, FiguresAloneChooseTheSameLayout) {
    for (const char* model : {"resnet50", "efficientnet-b0", "vit-b-16", "bert-large", "llama-3-8b", "mixtral-8x7b"}) {
        for (const char* device : {"nvidia-h100-sxm", "nvidia-rtx-4090", "google-tpu-v5e", "intel-xeon-8480"}) {
            for (const std::string batch : {"24", "512", "3000"}) {
                const Scenario scenario =
                    scenarioFrom(model, device, "workload=training devices=8 global_batch=" + batch);
                EXPECT_EQ(estimate(scenario, {}, Detail::Figures)->throughput.value,
                          estimate(scenario)->throughput.value)
                    << model << ' ' << device << ' ' << batch;
            }
        }
    }
}

} // namespace rafter
