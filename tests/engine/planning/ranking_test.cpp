#include "planning/ranking.h"

#include "cost/rent.h"
#include "planning/sensitivity.h"
#include "study/contenders.h"
#include "study/ready_made.h"
#include "study/sweep.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <random>

namespace rafter {
namespace {

Study chatStudy() {
    return exampleStudy("chat-service").value();
}

TEST(Evaluation, CostsEveryCardForTheSameWorkEvenWithoutADemand) {
    Study study = chatStudy();
    study.workloads.front().workload.targets = {};
    const auto evaluation = evaluate(study);
    const std::vector<Contender> contenders = contendersOf(*evaluation);
    ASSERT_GE(contenders.size(), 3U);
    for (const Contender& each : contenders) {
        EXPECT_EQ(each.cost().work, contenders.front().cost().work);
    }
}

TEST(Evaluation, ReusesPlansUntilAnAssumptionChanges) {
    Study study = chatStudy();
    const auto before = evaluate(study);
    const Outcome& old = before->cards.front().outcomes.front();
    study.title = "Another";
    EXPECT_EQ(evaluate(study, {}, before.get())->cards.front().outcomes.front().result->serving, old.result->serving);
    study.assumptions["pue"] = 2.5;
    EXPECT_NEAR(evaluate(study, {}, before.get())->cards.front().outcomes.front().cost->energy / old.cost->energy, 2,
                1e-9);
    EXPECT_EQ(evaluate(study, [] { return true; }), nullptr);
}

TEST(Ranking, KeepsExactlyThePointsThatNothingBeats) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> any(0, 1);
    std::vector<ParetoPoint> points(200);
    std::ranges::generate(points, [&] { return ParetoPoint{std::round(10 * any(random)), any(random)}; });
    const std::vector<std::size_t> front = paretoFront(points);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const bool isBeaten = std::ranges::any_of(
            points, [&](const ParetoPoint& other) { return other.x >= points[index].x && other.y > points[index].y; });
        EXPECT_EQ(std::ranges::count(front, index), isBeaten ? 0 : 1);
    }
}

TEST(Sensitivity, TheTippingPriceReallyChangesTheWinner) {
    Study study = chatStudy();
    const auto evaluation = evaluate(study);
    const std::vector<Contender> ranked = rankedByCost(*evaluation);
    const Contender& rival = ranked.at(1);
    const TippingPrice price = tippingPrice(rival.costed(), Dollars(ranked[0].cost().best->total.value), {}).value();
    const Device& device = *rival.card->device;
    const auto winnerAt = [&](double factor) {
        study.assumptions[price.plan ? rentKey(device, *price.plan) : purchasePrice(device).key] =
            factor * price.dollars;
        return rankedByCost(*evaluate(study)).front().label() == rival.label();
    };
    EXPECT_TRUE(winnerAt(0.99));
    EXPECT_FALSE(winnerAt(1.01));
}

TEST(Sensitivity, EveryRangeSpansThePresentCost) {
    const auto evaluation = evaluate(chatStudy());
    for (const Contender& each : rankedByCost(*evaluation)) {
        const double now = headlineCost(each.cost()).value;
        const std::vector<CostSensitivity> sensitivities = costSensitivities(each.costed(), {});
        ASSERT_GE(sensitivities.size(), 3U);
        for (const CostSensitivity& sensitivity : sensitivities) {
            // A reservation is paid for whole terms, so a service that is shorter and one that is longer both lose.
            if (sensitivity.input.render() != "Years of service") {
                EXPECT_LE(std::min(sensitivity.atLow, sensitivity.atHigh), now * (1 + 1e-9))
                    << sensitivity.input.render();
            }
            EXPECT_GE(std::max(sensitivity.atLow, sensitivity.atHigh), now * (1 - 1e-9)) << sensitivity.input.render();
        }
    }
}

TEST(Sweep, PassesThroughEachCardsOwnResultForEveryInput) {
    Study study = chatStudy();
    study.cards.resize(1);
    const auto evaluation = evaluate(study);
    const double throughput = evaluation->cards.front().outcomes.front().result->throughput.value;
    for (const char* key : {"concurrency", "input_tokens", "memory_gb", "memory_gb_per_s", "devices", "utilization"}) {
        const Field& input = *findField(key);
        EXPECT_EQ(std::ranges::count(sweepInputs(*evaluation), &input), 1) << key;
        const SweepSeries series = sweep(*evaluation, input, defaultRange(*evaluation, input)).series.at(0);
        const auto here = std::ranges::find(series.points, series.present.value(), &SweepPoint::input);
        ASSERT_NE(here, series.points.end()) << key;
        EXPECT_NEAR(here->result->throughput.value / throughput, 1, 1e-9) << key;
    }
}

TEST(Sweep, OffersOnlyTheInputThatSetsTheChosenLoad) {
    Study study = exampleStudy("chat-service").value();
    const auto offers = [&](const char* key) {
        return std::ranges::count(sweepInputs(*evaluate(study)), findField(key)) > 0;
    };
    EXPECT_TRUE(offers("concurrency"));
    EXPECT_FALSE(offers("arrival_rate"));
    EXPECT_FALSE(offers("draft_acceptance"));
    study.workloads.front().workload.load = Load::Poisson;
    EXPECT_FALSE(offers("concurrency"));
    EXPECT_TRUE(offers("arrival_rate"));
}

} // namespace
} // namespace rafter
