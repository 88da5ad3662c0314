#include "cost/cost.h"
#include "hardware/device.h"
#include "planning/advice.h"
#include "planning/plan.h"
#include "rafter/estimate.h"
#include "study/ready_made.h"
#include "tests/engine/estimate/scenarios.h"

#include <cmath>
#include <gtest/gtest.h>
#include <random>
#include <set>

namespace rafter {
namespace {

constexpr double kSlack = 1 + 1e-9;

std::string nameOf(const Scenario& scenario) {
    std::string name;
    for (const Field& field : scenarioFields()) {
        const std::string text = fieldText(field.get(scenario));
        name += text.empty() ? "" : std::string(field.key) + "=" + text + " ";
    }
    return name;
}

/// Every device with every ready workload, on few enough devices for layouts to be searched quickly.
std::vector<Scenario> everyPairing() {
    std::vector<Scenario> all;
    for (const std::string& device : builtInDeviceIds()) {
        for (const ReadyWorkload& ready : readyWorkloads()) {
            all.push_back({ready.workload.workload, {device}, ready.workload.start});
            all.back().setup.devices = std::min<Count>(all.back().setup.devices.value_or(1), 8);
        }
    }
    return all;
}

/// A seeded choice of those, with formats and loads varied.
std::vector<Scenario> variedPairings(std::size_t count) {
    std::vector<Scenario> all = everyPairing();
    std::mt19937 random(7);
    const auto pick = [&](const auto& choices) { return *(choices.begin() + random() % choices.size()); };
    std::vector<Scenario> varied;
    while (varied.size() < count) {
        Scenario scenario = pick(all);
        scenario.workload.targets = {};
        if (scenario.workload.kind != WorkloadKind::Training) {
            scenario.setup.weights = pick(std::array{Format::Fp32, Format::Bf16, Format::Fp8, Format::Fp4, Format::Int8,
                                                     Format::Int4, Format::Q4KM});
            scenario.setup.compute.reset();
            scenario.setup.devices = pick(std::array{1, 1, 2, 8});
            scenario.setup.sparse = random() % 4 == 0;
            scenario.workload.load = pick(std::array{Load::Static, Load::Closed, Load::Offline});
            scenario.workload.concurrency = pick(std::array{1, 3, 40, 700});
        }
        varied.push_back(scenario);
    }
    return varied;
}

/// With more bandwidth, a higher peak, more memory or a higher power limit.
std::vector<Scenario> improvedHardware(const Scenario& scenario) {
    const auto device = builtInDevice(scenario.hardware.device);
    std::vector<Scenario> better(4, scenario);
    better[0].hardware.bandwidth = 1.3 * device->memory.bandwidth;
    better[1].hardware.peakFactor = 1.3;
    better[2].hardware.memory = 1.3 * device->memory.capacity;
    better[3].hardware.powerLimit = 1.3 * device->power.limit;
    return better;
}

void expectSoundCost(const Cost& cost) {
    EXPECT_TRUE(cost.fleetDevices.value > 0 && std::isfinite(cost.fleetDevices.high + cost.energy.value));
    if (cost.own) {
        Dollars items;
        for (const auto& [item, dollars] : cost.own->items) {
            items += dollars;
        }
        EXPECT_NEAR(items / cost.own->total, 1, 1e-9);
    }
    for (const auto& [plan, rent] : cost.rent) {
        EXPECT_TRUE(rent.cheapest <= rent.total && rent.total <= rent.dearest && std::isfinite(rent.dearest.value));
    }
}

void expectUnder(const Roof& roof, Operations operations, Bytes bytes, Seconds time, const std::string& what) {
    EXPECT_LE(operations.value, kSlack * (roof.peak * time).value) << what;
    EXPECT_LE(bytes.value, kSlack * (roof.bandwidth * time).value) << what;
}

void expectSound(const Result& result) {
    for (const auto& [metric, band] : result.metrics) {
        EXPECT_TRUE(band.low > 0 && band.low <= band.value && band.value <= band.high && std::isfinite(band.high))
            << metricId(metric);
    }
    double phases = 0;
    for (const Phase& phase : result.phases) {
        phases += phase.share;
    }
    EXPECT_NEAR(phases, 1, 1e-6);
    double causes = 0;
    for (const auto& [cause, share] : result.causes) {
        causes += share;
    }
    EXPECT_NEAR(causes, 1, 1e-6);
    const auto devices = static_cast<double>(*result.inputs.setup.devices);
    double peakShares = result.achieved / (devices * result.roofs.front().peak);
    EXPECT_LE(peakShares, 1);
    for (const auto& [loss, share] : result.losses) {
        peakShares += share;
    }
    EXPECT_NEAR(peakShares, 1, 0.01);
    for (const Phase& phase : result.phases) {
        expectUnder(result.roofs.front(), phase.operations, phase.bytes, phase.time, "a phase");
        for (const OperatorCost& op : phase.operators) {
            expectUnder(result.roofs.at(op.roof), op.operations, op.bytes, op.time, op.name);
        }
    }
    EXPECT_LE(result.memory->total().value, kSlack * result.memory->capacity.value);
    EXPECT_TRUE(result.idlePower.chip <= result.power.chip && result.power.chip <= kSlack * result.ratedPower.chip);
    EXPECT_TRUE(result.power.chip <= result.power.system && result.power.system <= result.power.facility);
}

} // namespace

TEST(EveryEstimate, IsFiniteAddsUpAndStaysUnderItsRoofs) {
    std::vector<Scenario> scenarios = everyPairing();
    std::ranges::copy(variedPairings(600), std::back_inserter(scenarios));
    std::size_t fitting = 0;
    for (const Scenario& scenario : scenarios) {
        SCOPED_TRACE(nameOf(scenario));
        const auto brief = estimate(scenario, {}, Detail::Figures);
        ASSERT_TRUE(brief) << brief.error().render();
        if (brief->fits()) {
            const Result full = estimate(scenario).value();
            EXPECT_EQ(full.throughput.value, brief->throughput.value);
            expectSound(full);
            expectSoundCost(costOf(full, *builtInDevice(scenario.hardware.device)));
            ++fitting;
        }
        ASSERT_FALSE(HasFailure());
    }
    EXPECT_GT(fitting, scenarios.size() / 2);
}

TEST(EveryKernel, IsSoundOnEveryDevice) {
    const Field& kernel = *findField("kernel");
    for (const std::string& device : builtInDeviceIds()) {
        for (const std::string& id : kernel.choices) {
            Scenario scenario{.hardware = {device}};
            kernel.set(scenario, id);
            SCOPED_TRACE(nameOf(scenario));
            const auto result = estimate(scenario);
            ASSERT_TRUE(result) << result.error().render();
            if (result->fits()) {
                expectSound(*result);
                expectSoundCost(costOf(*result, *builtInDevice(device)));
            }
        }
    }
}

TEST(EveryEstimate, IsNeverSlowerOnBetterHardware) {
    std::vector<Scenario> scenarios = everyPairing();
    std::ranges::copy(variedPairings(600), std::back_inserter(scenarios));
    for (const Scenario& scenario : scenarios) {
        const Result before = estimate(scenario, {}, Detail::Figures).value();
        for (Scenario better : before.fits() ? improvedHardware(scenario) : std::vector<Scenario>()) {
            // Faster decode steps hide less of a prompt, so the wait for a first token can grow by a hair.
            if (auto& limit = better.workload.targets.maxTtft;
                limit && before.missedTargets.empty() && before.metrics.contains(Metric::TtftMs)) {
                limit = std::max(*limit, 1.01 * valueOf(before, Metric::TtftMs) * kMillisecond);
            }
            const Result after = estimate(better, {}, Detail::Figures).value();
            // A slower layout wins once it keeps a latency target that none kept before.
            if (after.missedTargets.size() < before.missedTargets.size()) {
                continue;
            }
            // More memory admits more requests, whose prompts may fill passes and stages a little less evenly.
            const double slack = better.hardware.memory && after.serving ? 1.01 : kSlack;
            EXPECT_GE(slack * after.throughput.value, before.throughput.value) << nameOf(better);
        }
    }
}

TEST(EveryRefusal, GivesAReasonAndRemediesThatWork) {
    std::set<RefusalCode> codes;
    for (const Scenario& scenario : variedPairings(250)) {
        const Result result = estimate(scenario).value();
        if (result.refusal) {
            codes.insert(result.refusal->code);
            EXPECT_FALSE(result.refusal->reason.empty());
            EXPECT_FALSE(result.refusal->remedies.empty()) << nameOf(scenario);
            for (const Remedy& remedy : result.refusal->remedies) {
                EXPECT_TRUE(estimate(remedy.scenario).value().fits()) << remedy.label.render();
            }
        }
    }
    EXPECT_EQ(codes, (std::set{RefusalCode::DoesNotFit, RefusalCode::CannotTrain, RefusalCode::Unsupported}));
}

TEST(Advice, GainsWhatItPromises) {
    const Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm");
    const auto speed = [](const Scenario& asked) { return plan({asked}, {}).cost->fleet.ratePerDevice; };
    const std::vector<Advice> advice = adviceFor({scenario}, *plan({scenario}, {}).result, {});
    ASSERT_EQ(advice.size(), 3U);
    for (const Advice& step : advice) {
        EXPECT_NEAR(speed(step.scenario) / speed(scenario), 1 + step.gain, 1e-9);
        EXPECT_TRUE(!step.scenario.setup.weights || !step.caveat.empty()) << "a lower precision comes with its loss";
    }
}

} // namespace rafter
