#include "calibrate/cross_validation.h"
#include "tests/engine/estimate/scenarios.h"
#include "units/band.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace rafter {

TEST(Bands, AreReachedAtTheirEndsOnceInTenTimes) {
    const Band band{100, 40, 130};
    EXPECT_NEAR(chanceOfReaching(band, band.high), 0.1, 1e-12);
    EXPECT_NEAR(chanceOfReaching(band, band.low), 0.9, 1e-12);
    EXPECT_DOUBLE_EQ(chanceOfReaching(band, band.value), 0.5);
}

TEST(Bands, OfAFitDoNotWidenForWhatItLeavesOut) {
    std::vector<Measurement> rows;
    const auto publish = [&](const std::string& publisher, double factor) {
        for (const char* load : {"concurrency=1", "concurrency=8", "concurrency=64"}) {
            const Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm", load);
            rows.push_back({.id = "1", .table = "own", .scenario = scenario, .publisher = publisher});
            rows.back().measured.value =
                factor * makeSample(rows.back(), {})->estimateUnder(priors().valueFor("serving"))->throughput.value;
        }
    };
    for (const double factor : {0.9, 0.95, 1.0, 1.05, 1.1}) {
        publish(std::to_string(factor), factor);
    }
    publish("wild", 0.2);
    const std::vector<Trial> trials = makeTrials(rows).value();
    std::vector<const Sample*> samples;
    std::ranges::transform(trials, std::back_inserter(samples), [](const Trial& trial) { return &trial.sample; });
    const Calibration calibration(samples);
    const auto lowWithout = [&](std::string_view leftOut) {
        return calibration.fit([&](const Sample& sample) { return sample.organisation != leftOut; })
            .spreads.at("serving")
            .low;
    };
    EXPECT_GT(lowWithout("wild"), 0.8);
    EXPECT_LT(lowWithout("nobody"), 0.4);
}

} // namespace rafter
