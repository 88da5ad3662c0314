#include "estimate/case.h"
#include "hardware/device.h"
#include "hardware/figure_spec.h"
#include "tests/engine/estimate/scenarios.h"
#include "timing/pass_memo.h"

#include <gtest/gtest.h>
#include <random>

namespace rafter {
namespace {

Result figuresOf(const Scenario& scenario, const Catalog& catalog = {}) {
    return estimate(scenario, catalog, Detail::Figures).value();
}

Catalog withEveryBasis(const std::string& deviceId, Basis basis) {
    std::vector<Figure> figures = builtInDevice(deviceId)->figures;
    for (Figure& figure : figures) {
        figure.provenance = {basis, "a datasheet"};
    }
    Catalog catalog;
    catalog.add(std::make_shared<const Device>(deviceFromFigures(figures).value()));
    return catalog;
}

} // namespace

TEST(Relations, AFiguresProvenanceWidensTheBandAndChangesNoValue) {
    for (const std::string& device : builtInDeviceIds()) {
        const Catalog read = withEveryBasis(device, Basis::Read);
        const Catalog assumed = withEveryBasis(device, Basis::Assumed);
        for (const Scenario& scenario : {scenarioFrom("llama-3.2-1b", device), scenarioFrom("resnet50", device),
                                         scenarioFrom("llama-3-8b", device, "workload=training devices=8")}) {
            const Result sure = figuresOf(scenario, read);
            const Result unsure = figuresOf(scenario, assumed);
            ASSERT_EQ(unsure.throughput.value, sure.throughput.value) << device;
            ASSERT_EQ(unsure.power.system, sure.power.system) << device;
            ASSERT_TRUE(!sure.fits() || unsure.throughput.low < sure.throughput.low) << device;
        }
    }
}

TEST(Relations, ThePassesThatAPlanRemembersChangeNoValue) {
    std::mt19937 random(18);
    const auto pick = [&](const auto& choices) { return std::string(choices[random() % choices.size()]) + " "; };
    const Catalog catalog;
    PassMemo memo;
    int compared = 0;
    for (int round = 0; round < 600; ++round) {
        std::string inputs = pick(std::array{"devices=8", "devices=16 tp=4", "devices=16 pp=2"});
        inputs += pick(std::array{"weights=fp8", "weights=fp8 kv_cache=fp8", "weights=fp8 year=2023", "weights=bf16"});
        inputs += pick(std::array{"concurrency=1", "concurrency=64", "load=poisson arrival_rate=2"});
        inputs += pick(std::array{"", "input_tokens=9000", "speculation=mtp draft_tokens=2", "tdp_w=400"});
        const Scenario scenario = scenarioFrom(random() % 2 == 0 ? "llama-3-70b" : "deepseek-v3",
                                               random() % 2 == 0 ? "nvidia-h200-sxm" : "amd-mi300x", inputs);
        const Result fresh = figuresOf(scenario, catalog);
        const Result remembered = estimateForPlan(scenario, catalog, {&memo}).value();
        ASSERT_EQ(remembered.throughput.value, fresh.throughput.value) << inputs;
        ASSERT_EQ(remembered.power.system, fresh.power.system) << inputs;
        compared += fresh.fits() ? 1 : 0;
    }
    EXPECT_GT(compared, 300);
}

TEST(Relations, OneMoreTokenChangesLittle) {
    std::mt19937 random(16);
    const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
    const std::vector<std::string> devices = builtInDeviceIds();
    int compared = 0;
    for (int round = 0; round < 1500; ++round) {
        Scenario scenario = scenarioFrom(pick(std::array{"llama-3.2-1b", "llama-3-8b", "gpt-oss-20b"}), pick(devices),
                                         pick(std::array{"load=static", "load=closed"}));
        Workload& workload = scenario.workload;
        workload.concurrency = pick(std::array{1, 4, 32});
        // Tiles, chunks and windows end at powers of two.
        workload.inputTokens = pick(std::array{128, 256, 512, 1000, 1024, 2048, 4096, 8192});
        workload.outputTokens = pick(std::array{128, 256, 1024});
        const Result before = figuresOf(scenario);
        ++*(random() % 2 == 0 ? workload.inputTokens : workload.outputTokens);
        const Result after = figuresOf(scenario);
        // A request more or less in a small cache is a real step.
        if (before.fits() && after.fits() && before.memory->total() < 0.85 * before.memory->capacity) {
            ++compared;
            EXPECT_NEAR(after.throughput.value / before.throughput.value, 1, 0.05)
                << workload.model << " on " << scenario.hardware.device << ": " << *workload.concurrency << " × "
                << *workload.inputTokens << " + " << *workload.outputTokens;
        }
    }
    EXPECT_GT(compared, 500);
}

TEST(Relations, ANetworksLatencyAndRateBandsAreEachOthersInverse) {
    for (const std::string& device : builtInDeviceIds()) {
        for (const char* model : {"resnet50", "mobilenet-v2", "bert-base"}) {
            if (const Result result = figuresOf(scenarioFrom(model, device, "workload=on-device")); result.fits()) {
                const Band rate = result.metrics.at(Metric::ImagesPerS);
                const Band latency = result.metrics.at(Metric::LatencyMs);
                EXPECT_NEAR(rate.low / rate.value, latency.value / latency.high, 1e-9) << model << " on " << device;
                EXPECT_NEAR(rate.high / rate.value, latency.value / latency.low, 1e-9) << model << " on " << device;
            }
        }
    }
}

TEST(Relations, NoTypedTrainingLayoutBeatsTheChosenOne) {
    std::mt19937 random(17);
    const auto pick = [&](const auto& choices) { return choices[random() % choices.size()]; };
    int compared = 0;
    for (const std::string& device : builtInDeviceIds()) {
        Scenario scenario = scenarioFrom(pick(std::array{"llama-3.2-1b", "llama-3-8b", "mixtral-8x7b"}), device,
                                         "workload=training global_batch=256");
        scenario.setup.devices = pick(std::array{8, 16, 64});
        const Result chosen = figuresOf(scenario);
        for (int round = 0; round < 25 && chosen.fits(); ++round) {
            Scenario typed = scenario;
            typed.setup.tp = pick(std::array{1, 1, 2, 4, 8});
            typed.setup.pp = pick(std::array{1, 1, 2, 4});
            typed.setup.cp = pick(std::array{1, 1, 2});
            typed.setup.microBatch = pick(std::array{1, 2, 3, 4, 8});
            typed.setup.recompute = pick(std::array{Recompute::None, Recompute::Selective, Recompute::Full});
            if (const auto result = estimate(typed, {}, Detail::Figures); result && result->fits()) {
                ++compared;
                EXPECT_LE(result->throughput.value, 1.03 * chosen.throughput.value)
                    << scenario.workload.model << " on " << device << ", round " << round;
            }
        }
    }
    EXPECT_GT(compared, 300);
}

} // namespace rafter
