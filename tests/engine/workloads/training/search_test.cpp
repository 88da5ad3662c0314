#include "job.h"
#include "planning/scaling.h"
#include "rafter/estimate.h"

#include <gmock/gmock.h>

namespace rafter {
namespace {

/// Names each layout in turn, so that nothing is pruned or shared between them.
Seconds fastestOfAll(const Scenario& scenario, const std::vector<Count>& expertGroups) {
    const Count devices = *scenario.setup.devices;
    std::vector<TrainingLayout> splits;
    for (Count tp = 1; tp <= devices; tp *= 2) {
        for (Count cp = 1; tp * cp <= devices; cp *= 2) {
            for (Count pp = 1; tp * cp * pp <= devices; pp *= 2) {
                for (const Count ep : expertGroups) {
                    if (ep * pp <= devices) {
                        splits.push_back({.tp = tp, .cp = cp, .pp = pp, .ep = ep, .copies = devices / (tp * cp * pp)});
                    }
                }
            }
        }
    }
    Seconds fastest = kYear;
    for (TrainingLayout layout : splits) {
        for (layout.microBatch = 1; layout.microBatch <= *scenario.workload.globalBatch / layout.copies;
             layout.microBatch *= 2) {
            for (layout.virtualStages = 1; layout.virtualStages <= (layout.pp > 1 ? 8 : 1); layout.virtualStages *= 2) {
                for (int choice = 0; choice < 12; ++choice) {
                    layout.sharding = static_cast<Sharding>(choice / 3);
                    layout.recompute = static_cast<Recompute>(choice % 3);
                    const Result result = estimated(laidOut(scenario, layout));
                    fastest = result.fits() ? std::min(fastest, result.training->step) : fastest;
                }
            }
        }
    }
    return fastest;
}

TEST(LayoutSearch, AgreesWithAnExhaustiveOneOnADenseModel) {
    const Scenario scenario = trainingJob("llama-3-8b", "nvidia-a100-sxm-40gb", 8, 8192, 8);
    EXPECT_DOUBLE_EQ(trained(scenario).training->step.value, fastestOfAll(scenario, {1}).value);
}

TEST(LayoutSearch, AgreesWithAnExhaustiveOneOnExperts) {
    const Scenario scenario = trainingJob("mixtral-8x7b", "amd-mi325x", 4, 4096, 8);
    EXPECT_DOUBLE_EQ(trained(scenario).training->step.value, fastestOfAll(scenario, {1, 2, 4}).value);
}

TEST(LayoutSearch, RunnersUpAreSlowerAndGiveWhatTheyPromise) {
    const Scenario scenario = trainingJob("llama-3-70b", "nvidia-h100-sxm", 64, 4096, 256);
    const Result best = estimate(scenario).value();
    EXPECT_EQ(trained(best.inputs).training->step, best.training->step);
    ASSERT_EQ(best.training->runnersUp.size(), 5U);
    Seconds previous = best.training->step;
    for (const RankedLayout& ranked : best.training->runnersUp) {
        EXPECT_GE(ranked.step, previous);
        EXPECT_EQ(trained(laidOut(scenario, ranked.layout)).training->step, ranked.step);
        previous = ranked.step;
    }
}

TEST(LayoutSearch, KeepsWhatIsNamedAndFindsTheRest) {
    Scenario scenario = trainingJob("llama-3-70b", "nvidia-h100-sxm", 96, 4096, 384);
    scenario.setup.pp = 3;
    scenario.setup.recompute = Recompute::Full;
    const auto setup = trained(scenario).inputs.setup;
    EXPECT_EQ(setup.pp, 3);
    EXPECT_EQ(setup.recompute, Recompute::Full);
    EXPECT_EQ(96 % (*setup.tp * *setup.cp * 3), 0);
    scenario.setup.tp = 5;
    EXPECT_THAT(estimate(scenario).error().render(), testing::HasSubstr("96 cannot be shared out as tp 5, pp 3"));
}

Scenario llamaWithin(Seconds deadline) {
    Scenario scenario = trainingJob("llama-3.2-1b", "nvidia-h100-sxm", 8, 2048, 256);
    scenario.workload.targets = {.trainingTokens = 1e12, .deadline = deadline};
    return scenario;
}

TEST(Deadline, FindsTheFewestDevicesAndTheirChance) {
    const Scenario scenario = llamaWithin(10 * kDay);
    const Result own = trained(scenario);
    ASSERT_EQ(own.missedTargets.size(), 1U);
    EXPECT_EQ(own.missedTargets.front().kind, TargetKind::Deadline);
    EXPECT_LT(wholeRun(own)->chanceInTime, 0.1);

    TrainingScaling scaling(scenario, own, {});
    const DeadlineAnswer answer = scaling.forDeadline();
    ASSERT_TRUE(answer.likely && answer.safe);
    const Count devices = *answer.likely->inputs.setup.devices;
    EXPECT_TRUE(answer.likely->missedTargets.empty());
    EXPECT_FALSE(scaling.on(devices - 8)->missedTargets.empty());
    EXPECT_GE(answer.safe->inputs.setup.devices, devices);
    EXPECT_LE(wholeRun(*answer.safe)->latest, 10.001 * kDay);
}

TEST(Deadline, TheChanceIsEvenAtTheEstimateAndNineInTenAtTheEndOfItsBand) {
    const TrainingRun run = *wholeRun(trained(llamaWithin(kDay)));
    EXPECT_NEAR(*wholeRun(trained(llamaWithin(run.time)))->chanceInTime, 0.5, 1e-6);
    EXPECT_NEAR(*wholeRun(trained(llamaWithin(run.latest)))->chanceInTime, 0.9, 1e-3);
    EXPECT_NEAR(*wholeRun(trained(llamaWithin(run.soonest)))->chanceInTime, 0.1, 1e-3);
}

TEST(Deadline, NoCountHelpsOnceTheGlobalBatchIsUsedUp) {
    Scenario scenario = trainingJob("resnet50", "nvidia-h100-sxm", 8, {}, 256);
    scenario.workload.targets = {.trainingTokens = 1e9, .deadline = kHour};
    const DeadlineAnswer answer = TrainingScaling(scenario, trained(scenario), {}).forDeadline();
    EXPECT_FALSE(answer.likely);
    EXPECT_LE(answer.fastest->inputs.setup.devices, 256);
    scenario.setup.devices = 1024;
    EXPECT_THAT(trained(scenario).warnings.front().render(), testing::HasSubstr("cannot feed this many devices: 75%"));
}

} // namespace
} // namespace rafter
