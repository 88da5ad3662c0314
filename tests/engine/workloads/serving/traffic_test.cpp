#include "cost/day.h"
#include "tests/engine/estimate/scenarios.h"
#include "workloads/serving/serving_detail.h"
#include "workloads/serving/tails.h"

#include <gmock/gmock.h>
#include <numeric>

namespace rafter {
namespace {

ServingDetail servedWith(const std::string& inputs) {
    return *resultOf("llama-3-8b", "nvidia-h100-sxm", "input_tokens=6000 " + inputs).serving;
}

double hitRateWith(const std::string& inputs) {
    const ServingDetail detail = servedWith(inputs);
    return detail.cachedTokens / detail.promptTokens;
}

TEST(SharedPrefix, IsStoredOnce) {
    const ServingDetail shared = servedWith("shared_prefix_tokens=5000 prefixes=1");
    const double tokens = shared.pools.front().cacheTokens;
    EXPECT_NEAR(shared.room, (tokens - 5000) / (1000 + 128), 1);
    EXPECT_NEAR(servedWith("").room, tokens / (6000 + 128), 1);
    EXPECT_EQ(shared.cachedTokens, 5000);
}

TEST(SharedPrefix, IsEvictedWhenMemoryIsShortUnlessRoutingOrTheHostHelps) {
    const std::string many = "shared_prefix_tokens=5000 prefixes=320 devices=8 tp=1 concurrency=64 ";
    EXPECT_LT(hitRateWith(many + "routing=random"), 0.25);
    EXPECT_GT(hitRateWith(many + "routing=cache-aware"), 0.75);
    EXPECT_GT(hitRateWith(many + "routing=random host_cache_gb=1000"), 0.8);
}

// Four turns of 2,400 tokens make prompts of 6,000 on average, of which 2,400 are new.
TEST(Sessions, FindTheirEarlierTurnsUntilTheyAreEvicted) {
    EXPECT_NEAR(hitRateWith("turns=4 turn_interval_s=1 arrival_rate=1"), 0.6, 0.001);
    EXPECT_LT(hitRateWith("turns=4 turn_interval_s=3600 arrival_rate=1"), 0.05);
}

TEST(Demand, FollowsFromUsersAndTheirDay) {
    const Targets targets =
        resultOf("llama-3-8b", "nvidia-h100-sxm", "users=86400 requests_per_user=3 output_tokens=100 daily_curve=flat")
            .inputs.workload.targets;
    EXPECT_NEAR(*targets.demand, 300, 1e-9);

    Scenario scenario =
        scenarioFrom("llama-3-8b", "nvidia-h100-sxm", "users=86400 requests_per_user=3 output_tokens=100");
    ASSERT_TRUE(setField(scenario, "daily_curve", "1 1 1 5"));
    const Targets peaked = estimate(scenario)->inputs.workload.targets;
    EXPECT_NEAR(*peaked.utilization, 0.4, 1e-9);
    EXPECT_NEAR(*peaked.demand, 750, 1e-9);
    for (const char* bad : {"night", "5", "0 0", "1 -1"}) {
        EXPECT_FALSE(setField(scenario, "daily_curve", bad)) << bad;
    }
}

TEST(Demand, ACurveIsBentToATypedUtilisation) {
    for (const std::string& curve : dailyCurveNames()) {
        for (const double utilization : {0.01, 0.3, 0.6, 0.95, 1.0}) {
            const DailyLoads loads = dailyLoadsOf({.utilization = utilization, .dailyCurve = curve});
            EXPECT_NEAR(std::accumulate(loads.begin(), loads.end(), 0.0) / 24, utilization, 1e-6) << curve;
            EXPECT_LE(std::ranges::max(loads), 1 + 1e-6);
        }
    }
}

// A fifth of the fleet is busy all day, and the rest for one hour.
TEST(Demand, TheBaseIsOwnedAndABriefPeakRented) {
    Scenario scenario = scenarioFrom("llama-3-8b", "nvidia-h100-sxm", "demand=4e6");
    ASSERT_TRUE(setField(scenario, "daily_curve", "5 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"));
    const auto device = builtInDevice("nvidia-h100-sxm");
    const Cost cost = costOf(estimate(scenario).value(), *device);
    const BaseAndPeak split = baseAndPeakOf(cost, *device, {}).value();
    EXPECT_NEAR(split.owned, cost.fleet.devices / 5, 8);
    const Dollars byTheHour = cost.rent.at(RentalPlan::OnDemand).total;
    EXPECT_NEAR(split.total / (cost.own->total / 5 + byTheHour * 4 / 28), 1, 0.06);
    EXPECT_LT(split.total, std::min(cost.own->total, byTheHour));
}

TEST(Tails, MatchTheKnownPercentiles) {
    // M/M/1 at a load of 0.5: the wait exceeds t with a chance of 0.5 e^(-t/2).
    const Distribution queued = FirstToken{.forPrompts = {0.5, Seconds(1)}}.distribution();
    EXPECT_NEAR(queued.p90.value, 2 * std::log(5), 0.01);
    EXPECT_NEAR(queued.p99.value, 2 * std::log(50), 0.01);
    // A log-normal with a mean of 1 and a standard deviation of 1 has its median at 1 ÷ √2.
    const Distribution spread = FirstToken{.prompt = Seconds(1), .spread = 1}.distribution();
    EXPECT_NEAR(spread.p50.value, 0.7071, 0.01);
    EXPECT_NEAR(spread.p99.value, 4.905, 0.1);
}

TEST(Tails, ALimitIsKeptFromItsPercentileOn) {
    const FirstToken first{.fixed = Seconds(0.2),
                           .step = Seconds(0.1),
                           .prompt = Seconds(1),
                           .spread = 0.5,
                           .missChance = 0.2,
                           .missed = Seconds(2),
                           .forPrompts = {0.5, Seconds(1)},
                           .forRoom = {0.05, Seconds(0.3)}};
    for (const Statistic statistic : {Statistic::Mean, Statistic::P50, Statistic::P90, Statistic::P99}) {
        EXPECT_TRUE(first.keeps(statistic, 1.001 * first.at(statistic)));
        EXPECT_FALSE(first.keeps(statistic, 0.999 * first.at(statistic)));
        EXPECT_FALSE(first.keeps(statistic, Seconds(0.1)));
    }
}

TEST(Tails, APercentileAsksForRandomArrivalsAndIsWhatTheLimitIsHeldAgainst) {
    const std::string inputs = "demand=3000 input_spread=1 max_ttft_ms=150 ttft_percentile=";
    const Result median = resultOf("llama-3-8b", "nvidia-h100-sxm", inputs + "p50");
    EXPECT_EQ(median.inputs.workload.load, Load::Poisson);
    EXPECT_TRUE(median.missedTargets.empty());
    const Result tail = resultOf("llama-3-8b", "nvidia-h100-sxm", inputs + "p99");
    EXPECT_DOUBLE_EQ(1000 * tail.missedTargets.at(0).estimate.value, valueOf(tail, Metric::TtftP99Ms));
}

} // namespace
} // namespace rafter
