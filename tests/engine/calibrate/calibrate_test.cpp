#include "calibrate/accuracy.h"
#include "calibrate/fit.h"
#include "calibrate/nearest.h"
#include "calibrate/prior_widths.h"
#include "estimate/bands.h"
#include "study/own_measurements.h"
#include "study/ready_made.h"
#include "study/store.h"
#include "tests/engine/estimate/scenarios.h"
#include "tests/engine/support/reference_table.h"

#include <cmath>
#include <gmock/gmock.h>

namespace rafter {
namespace {

Measurement measuredAs(const Scenario& scenario, double tokensPerSecond) {
    return {.id = "1", .table = "own", .scenario = scenario, .measured = {tokensPerSecond}, .publisher = "us"};
}

} // namespace

// Rounding may differ between processors, so estimates are compared, not digits.
// After a change to a formula or a catalog, docs/accuracy.md says how to calibrate again.
TEST(Calibration, ReproducesTheCommittedProfiles) {
    std::vector<Trial> trials = makeTrials(builtInMeasurements()).value();
    std::vector<Trial> committed = trials;
    predictWith(committed, builtInProfiles());
    const Profiles profiles = calibrate(trials);
    predictWith(trials, profiles);

    for (std::size_t index = 0; index < trials.size(); ++index) {
        const Band now = trials[index].under(Holdout::None).value_or(TrialEstimate()).metric;
        const Band then = committed[index].under(Holdout::None).value_or(TrialEstimate()).metric;
        ASSERT_NEAR(now.value, then.value, 0.02 * then.value) << trials[index].sample.row->id;
        ASSERT_NEAR(now.low, then.low, 0.05 * then.low) << trials[index].sample.row->id;
        ASSERT_NEAR(now.high, then.high, 0.05 * then.high) << trials[index].sample.row->id;
    }
    for (const Accuracy& table : accuracyBy(trials, Grouping::Table)) {
        const auto recorded = std::ranges::find(recordedAccuracy(), table.group, &Accuracy::group);
        ASSERT_NE(recorded, recordedAccuracy().end()) << table.group;
        EXPECT_EQ(table.refused, recorded->refused) << table.group;
        for (std::size_t holdout = 0; holdout < kHoldoutCount; ++holdout) {
            EXPECT_NEAR(table.speed.at(holdout).value_or(ErrorStats()).median,
                        recorded->speed.at(holdout).value_or(ErrorStats()).median, 0.01)
                << table.group;
        }
    }
}

// The test above holds the record to the code. Lower a ceiling when its table improves; never raise one.
TEST(Calibration, NoTablesErrorRises) {
    struct Ceiling {
        const char* table;
        Holdout holdout;
        double median;
        std::size_t refused;
    };
    for (const Ceiling& ceiling : std::to_array<Ceiling>({
             {"kernels", Holdout::Devices, 0.185, 0},
             {"serving", Holdout::Organisation, 0.2, 0},
             {"local-llm", Holdout::Organisation, 0.165, 2},
             {"training", Holdout::Organisation, 0.165, 0},
             {"networks", Holdout::Organisation, 0.285, 0},
             {"offload", Holdout::Organisation, 0.22, 0},
             {"disaggregated", Holdout::SetUps, 0.2, 0},
             {"speculative", Holdout::SetUps, 0.18, 0},
             {"diffusion", Holdout::Devices, 0.18, 0},
             {"recommenders-embedders-speech", Holdout::Devices, 0.22, 0},
             {"open-loop", Holdout::SetUps, 0.43, 8},
         })) {
        const auto recorded = std::ranges::find(recordedAccuracy(), ceiling.table, &Accuracy::group);
        ASSERT_NE(recorded, recordedAccuracy().end()) << ceiling.table;
        EXPECT_LE(recorded->under(ceiling.holdout).value().median, ceiling.median) << ceiling.table;
        EXPECT_LE(recorded->refused, ceiling.refused) << ceiling.table;
    }
}

TEST(Calibration, BandsHoldAboutFourInFiveOfTheRunsLeftOut) {
    for (const char* table : {"serving", "local-llm", "training", "networks", "kernels"}) {
        EXPECT_NEAR(std::ranges::find(recordedAccuracy(), table, &Accuracy::group)->bandCoverage.value(), 0.8, 0.05)
            << table;
    }
    // Each of its few rows is three points, so the nearest whole counts to 75% and 85% pass.
    const Accuracy& offload = *std::ranges::find(recordedAccuracy(), "offload", &Accuracy::group);
    EXPECT_NEAR(offload.bandCoverage.value(), 0.8, 0.05 + 0.5 / static_cast<double>(offload.rows));
}

// A chip that only its maker has measured must not be taken for a badly set-up one.
TEST(Calibration, MeetsTheRunsThatMakersPublishOfTheirOwnNpus) {
    std::vector<Trial> trials = makeTrials(builtInMeasurements()).value();
    predictWith(trials, builtInProfiles());
    const std::vector<Accuracy> publishers = accuracyBy(trials, Grouping::Publisher);
    for (const char* group : {"local-llm/hailo", "local-llm/rockchip", "local-llm/qualcomm", "networks/axera",
                              "networks/axelera", "networks/hailo", "networks/qualcomm", "networks/rockchip"}) {
        EXPECT_LT(std::ranges::find(publishers, group, &Accuracy::group)->under(Holdout::None).value().median, 0.3)
            << group;
    }
}

TEST(Calibration, FitsAtMostFourHundredNumbers) {
    std::size_t count = 2 * builtInProfiles().spreads.size();
    for (const auto& [scope, factors] : builtInProfiles().factors) {
        count += factors.size();
    }
    EXPECT_LE(count, 400U);
}

TEST(Calibration, CopiesOfThePublishedTablesAreWhole) {
    const std::filesystem::path shared = RAFTER_SHARED_DIR;
    if (!std::filesystem::exists(shared / "more/measurements")) {
        GTEST_SKIP();
    }
    for (const std::string table :
         {"serving", "local-llm", "training", "networks", "kernels", "offload", "serving-power", "edge-power",
          "disaggregated", "open-loop", "speculative", "diffusion", "recommenders-embedders-speech"}) {
        const std::size_t published = referenceTable("measurements/" + table + ".csv").size() +
                                      referenceTable("more/measurements/" + table + ".csv").size();
        EXPECT_EQ(std::ranges::count(builtInMeasurements(), table, &Measurement::table),
                  static_cast<std::ptrdiff_t>(published))
            << table;
    }
}

TEST(Calibration, RecoversAKnownProfileDespiteAWildRow) {
    Profile truth = priors().valueFor("serving");
    truth[Parameter::Bandwidth] = 0.55;
    truth[Parameter::Compute] = 0.4;
    std::vector<Measurement> rows;
    for (const char* model : {"llama-3.2-1b", "llama-3-8b", "qwen2.5-32b"}) {
        for (const char* load : {"concurrency=1", "concurrency=16", "concurrency=64 output_tokens=2"}) {
            rows.push_back(measuredAs(scenarioFrom(model, "nvidia-h100-sxm", load), 1));
            rows.back().publisher = std::string(model) + load;
            rows.back().measured.value = makeSample(rows.back(), {})->estimateUnder(truth)->throughput.value;
        }
    }
    rows.push_back(measuredAs(rows[4].scenario, *rows[4].measured.value / 10));
    std::vector<Trial> trials = makeTrials(rows).value();
    predictWith(trials, fitAll(trials));
    trials.pop_back();
    for (const Trial& trial : trials) {
        EXPECT_NEAR(trial.under(Holdout::None)->metric.value / *trial.sample.row->measured.value, 1, 0.06);
    }
}

TEST(Calibration, AFitFromThePriorsOwesNothingToTheRowsLeftOut) {
    const auto estimateOfFirst = [](double itsSpeed) {
        std::vector<Measurement> rows;
        for (const char* load : {"concurrency=1", "concurrency=16", "concurrency=64"}) {
            const Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm", load);
            rows.push_back(
                measuredAs(scenario, (rows.empty() ? itsSpeed : 0.8) * estimate(scenario)->throughput.value));
            rows.back().publisher = load;
        }
        std::vector<Trial> trials = makeTrials(rows).value();
        predictWith(trials, calibrate(trials, Start::Priors));
        return std::pair{trials[0].under(Holdout::None)->metric, trials[0].under(Holdout::Organisation)->metric};
    };
    const auto [fitted, leftOut] = estimateOfFirst(0.7);
    const auto [fittedToFaster, leftOutFaster] = estimateOfFirst(1.1);
    EXPECT_GT(fittedToFaster.value, 1.05 * fitted.value);
    EXPECT_EQ(leftOutFaster.value, leftOut.value);
    EXPECT_EQ(leftOutFaster.high, leftOut.high);
}

TEST(Calibration, WidensAPriorOnlyWhereOrganisationsAgreeThatItIsTooTight) {
    const auto widthFor = [](const std::vector<double>& speeds) {
        const Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm", "concurrency=1");
        std::vector<Measurement> rows;
        for (const double speed : speeds) {
            rows.push_back(measuredAs(scenario, speed * estimate(scenario)->throughput.value));
            rows.back().publisher = "lab " + std::to_string(rows.size());
        }
        const std::vector<Trial> trials = makeTrials(rows).value();
        Profile spread;
        spread[Parameter::Slowdown] = 0.05;
        Regression regression;
        std::vector<const Sample*> samples;
        for (const Trial& trial : trials) {
            samples.push_back(&trial.sample);
            regression.add(trial.sample, trial.sample.job.profile, {.scopes = {{{.family = "gpu"}, spread}}});
        }
        regression.estimate(true);
        regression.solveAfresh();
        return bestWidths(regression, samples).front();
    };
    EXPECT_GT(widthFor({0.9, 0.9, 0.9, 0.9, 0.9}), 1);
    EXPECT_LE(widthFor({0.95, 1.05, 0.95, 1.05, 1}), 1);
}

// A fit that swings about its optimum leaves nearly every estimate too slow. Untuned runs are left out of the estimate,
// so somewhat more lie below it than above.
TEST(Calibration, LeavesNearlyAsManyRunsAboveTheirEstimatesAsBelow) {
    std::vector<Trial> trials = makeTrials(builtInMeasurements()).value();
    std::erase_if(trials, [](const Trial& trial) { return trial.sample.row->table != "serving"; });
    predictWith(trials, builtInProfiles());
    const auto tooSlow = std::ranges::count_if(trials, [](const Trial& trial) {
        const Measurement& row = *trial.sample.row;
        return (trial.under(Holdout::None)->metric.value < *row.measured.value) == isRate(row.metric);
    });
    EXPECT_NEAR(static_cast<double>(tooSlow) / static_cast<double>(trials.size()), 0.45, 0.08);
}

TEST(Bands, WidenWhereFewPublishersMeasured) {
    const auto widthOn = [](const char* device) {
        const Band band = resultOf("llama-3.2-1b", device, "concurrency=16").metrics.at(Metric::TtftMs);
        return std::log(band.high / band.value);
    };
    EXPECT_LT(widthOn("nvidia-h100-sxm"), widthOn("intel-gaudi-3"));
    EXPECT_LT(widthOn("intel-gaudi-3"), widthOn("tenstorrent-wormhole-n150"));
}

TEST(Validation, CountsARefusalAsAMiss) {
    const std::vector rows{measuredAs(scenarioFrom("llama-3-405b", "nvidia-l4"), 100)};
    std::vector<Trial> trials = makeTrials(rows).value();
    predictWith(trials, builtInProfiles());
    const Accuracy accuracy = accuracyBy(trials, Grouping::Table).at(0);
    EXPECT_EQ(accuracy.refused, 1U);
    EXPECT_EQ(accuracy.under(Holdout::None).value().median, 1);
    EXPECT_EQ(accuracy.bandCoverage, 0);
}

TEST(OwnMeasurements, MoveOnlyTheirStudyAndRuntimeAndSurviveSaving) {
    const Scenario measured = scenarioFrom("llama-3-8b", "nvidia-h100-sxm");
    const Scenario other = scenarioFrom("llama-3-8b", "amd-mi300x");
    const double slower = 0.7 * estimate(measured)->throughput.value;
    Study study = exampleStudy("chat-service").value();
    study.measurements = withRunsAdded(study, std::vector{measuredAs(measured, slower)}).value();

    const auto path = std::filesystem::path(testing::TempDir()) / "own-measurements.rafter";
    ASSERT_TRUE(saveStudy(study, path));
    for (const Study& held : {study, openStudy(path).value().study}) {
        const Result result = estimate(measured, catalogOf(held)).value();
        EXPECT_NEAR(result.throughput.value / slower, 1, 0.03);
        EXPECT_THAT(result.warnings.at(0).render(), testing::HasSubstr("Recalibrated"));
        EXPECT_EQ(estimate(other, catalogOf(held))->throughput.value, estimate(other)->throughput.value);
        EXPECT_TRUE(estimate(other, catalogOf(held))->warnings.empty());
    }
    std::filesystem::remove(path);
    EXPECT_FALSE(withRunsAdded(study, std::vector{measuredAs(scenarioFrom("llama-3-405b", "nvidia-l4"), 1)}));
}

TEST(OwnMeasurements, OfPowerAloneLeaveTheBandOfSpeed) {
    const Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm");
    Study study = exampleStudy("chat-service").value();
    Measurement row = measuredAs(scenario, 0);
    row.measured = {.power = Watts(400)};
    study.measurements = withRunsAdded(study, std::vector{row}).value();
    const Result result = estimate(scenario, catalogOf(study)).value();
    EXPECT_NEAR(result.power.chip.value, 400, 20);
    EXPECT_EQ(result.throughput.low, estimate(scenario)->throughput.low);
}

TEST(NearestMeasurement, IsFromTheTableOfTheSameKindOfWork) {
    EXPECT_EQ(nearestMeasurement(resultOf("", "nvidia-l4", "kernel=gemm"), {})->table, "kernels");
    EXPECT_EQ(
        nearestMeasurement(resultOf("qwen3-235b-a22b", "nvidia-rtx-4090", "workload=on-device offload=experts"), {})
            ->table,
        "offload");
    EXPECT_EQ(nearestMeasurement(resultOf("llama-3-8b", "nvidia-b200", "workload=training task=rl devices=8"), {}),
              nullptr);
}

TEST(NearestMeasurement, PrefersTheSameDeviceAndModel) {
    const Measurement* row = nearestMeasurement(resultOf("llama-3-8b", "nvidia-h100-sxm", "concurrency=64"), {});
    EXPECT_EQ(row->scenario.hardware.device, "nvidia-h100-sxm");
    EXPECT_EQ(row->scenario.workload.model, "llama-3-8b");
    EXPECT_EQ(row->scenario.workload.concurrency, 64);
}

} // namespace rafter
