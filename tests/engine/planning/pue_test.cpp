#include "rafter/search.h"
#include "study/ready_made.h"
#include "study/sweep.h"
#include "tests/engine/estimate/scenarios.h"

#include <gtest/gtest.h>

namespace rafter {
namespace {

void expectPue(const Result& result, double pue) {
    for (const PowerDraw& draw :
         {result.power, result.idlePower, result.ratedPower, result.powerAtDemand.value_or(result.power)}) {
        EXPECT_NEAR(draw.facility / draw.system, pue, 1e-12);
    }
}

TEST(Pue, DrivesWattsEnergyAndSweepsAlike) {
    Study study = exampleStudy("chat-service").value();
    study.assumptions["pue"] = 1;
    const auto ideal = evaluate(study);
    study.assumptions["pue"] = 2;
    const auto wasteful = evaluate(study, {}, ideal.get());
    const Outcome& before = ideal->cards[0].outcomes[0];
    const Outcome& after = wasteful->cards[0].outcomes[0];
    expectPue(*before.result, 1);
    expectPue(*after.result, 2);
    EXPECT_DOUBLE_EQ(achievedTopsPerWatt(*after.result, PowerScope::Facility),
                     achievedTopsPerWatt(*before.result, PowerScope::Facility) / 2);
    EXPECT_DOUBLE_EQ(after.cost->energy / before.cost->energy, 2);
    expectPue(*sweep(*wasteful, *findField("concurrency"), {1, 2}).series.at(0).points.at(0).result, 2);
}

TEST(Pue, ReachesASearch) {
    const SearchRequest request{.scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm", "demand=100"),
                                .assumptions = {{"pue", 1.7}}};
    expectPue(search(request).value().candidates.at(0).result, 1.7);
}

TEST(Pue, CountsForWhatDesktopCardsDrawBeyondAnOffice) {
    expectPue(resultOf("llama-3-8b", "nvidia-rtx-6000-ada"), 1);
    const Result many = resultOf("llama-3-8b", "nvidia-rtx-6000-ada", "devices=16");
    const double beyond = 1 - 2000 / many.ratedPower.system.value;
    expectPue(many, 1 + 0.25 * beyond);
    EXPECT_DOUBLE_EQ(costOf(many, *builtInDevice("nvidia-rtx-6000-ada")).fleet.datacenterShare, beyond);
}

} // namespace
} // namespace rafter
