#include "planning/plan.h"
#include "planning/system/ledger.h"
#include "planning/system/solver/solve.h"
#include "study/ready_made.h"
#include "tests/engine/planning/system/support.h"

#include <bit>
#include <random>

namespace rafter {
namespace {

using testing::HasSubstr;

const std::string kH100 = "nvidia-h100-sxm";

Workload chat(double demand) {
    return {.model = "llama-3-8b",
            .inputTokens = 1000,
            .outputTokens = 250,
            .targets = {.demand = demand, .utilization = 0.6, .maxTpot = 50 * kMillisecond}};
}

Workload ranking(const char* model, double demand) {
    return {.model = model, .targets = {.demand = demand, .utilization = 0.5, .maxLatency = 100 * kMillisecond}};
}

Workload tuning(double tokens) {
    return {.kind = WorkloadKind::Training,
            .model = "llama-3.2-1b",
            .sequence = 2048,
            .globalBatch = 256,
            .targets = {.trainingTokens = tokens, .deadline = 20 * kDay, .runsPerYear = 12}};
}

SystemRequest owned(SystemRequest request) {
    request.settings.venue = Venue::OwnServers;
    return request;
}

TEST(Fleets, OneNeedCostsWhatItsCardDoes) {
    for (const char* device : {"nvidia-h100-sxm", "nvidia-l4", "amd-mi300x", "google-tpu-v6e"}) {
        const Deployment alone = plan({{chat(50'000), {device}}}, {});
        const SystemPlan system = bestOf(systemOf({chat(50'000)}, {device}));
        EXPECT_NEAR(system.cost.value / alone.cost->best->total.value, 1, 1e-9) << device;
        EXPECT_EQ(system.needs.at(0).devices, alone.cost->fleet.devices) << device;
    }
}

TEST(Fleets, TrainingRunsInTheTroughOfServing) {
    const SystemPlan serving = bestOf(owned(systemOf({chat(400'000)}, {kH100})));
    const SystemPlan both = bestOf(owned(systemOf({chat(400'000), tuning(1e12)}, {kH100})));
    EXPECT_TRUE(both.needs.at(1).isAtNight);
    EXPECT_GT(both.needs.at(1).devices, 8);
    EXPECT_EQ(both.pools.at(0).devices, serving.pools.at(0).devices);
    EXPECT_GT(both.cost.value, serving.cost.value) << "its energy is not free";
    EXPECT_LT(both.cost.value, both.apart.value);
}

TEST(Fleets, SmallModelsShareOneDevice) {
    for (const Venue venue : {Venue::OwnServers, Venue::Cloud}) {
        SystemRequest request =
            systemOf({ranking("resnet50", 100), ranking("bert-base", 50), ranking("mobilenet-v2", 100)}, {"nvidia-l4"});
        request.settings.venue = venue;
        const SystemPlan shared = bestOf(request);
        ASSERT_EQ(shared.pools.size(), 1U);
        EXPECT_EQ(shared.pools[0].devices, 1);
        for (const PlannedNeed& need : shared.needs) {
            EXPECT_LE(need.latency, 100 * kMillisecond);
        }
    }
}

TEST(Fleets, AFurtherTypeMustEarnItsStaff) {
    SystemRequest request = owned(systemOf({chat(400'000), ranking("resnet50", 3e6)}, {kH100, "nvidia-l4"}));
    // At this price the small network is cheaper on the small card.
    request.assumptions["purchase_usd.nvidia-h100-sxm"] = 45000;
    request.assumptions["type_staff"] = 0;
    EXPECT_EQ(bestOf(request).pools.size(), 2U);
    request.assumptions["type_staff"] = 10;
    EXPECT_EQ(bestOf(request).pools.size(), 1U);
}

TEST(Fleets, NamesTheLimitThatBindsAndWhatIsNearest) {
    SystemRequest request =
        owned(systemOf({chat(400'000), ranking("resnet50", 300'000)}, {kH100, "amd-mi300x", "nvidia-b200"}));
    const SystemPlan free = bestOf(request);
    request.settings.limits = {{Limit::FacilityPower, 5000}};
    const SystemOutlook cramped = planned(request);
    EXPECT_THAT(cramped.reason.render(), HasSubstr("Facility power"));
    EXPECT_LE(cramped.plans.at(0).plan->used.at(Limit::FacilityPower), free.used.at(Limit::FacilityPower));

    request.settings.limits = {{Limit::Suppliers, 2}, {Limit::FacilityPower, 2e6}};
    const SystemOutlook two = planned(request);
    const SystemPlan& plan = *two.plans.at(0).plan;
    EXPECT_NE(plan.pools.at(0).device->vendor, plan.pools.at(1).device->vendor);
    EXPECT_NEAR(two.worth.at(1).saving.value, plan.cost.value - free.cost.value, 1);
    EXPECT_DOUBLE_EQ(two.worth.at(0).moreDemand.value(), 1e6 / plan.used.at(Limit::FacilityPower));
}

TEST(Fleets, ANeedThatRunsNowhereIsNamed) {
    const SystemOutlook outlook = planned(systemOf({chat(1000), tuning(1e9)}, {"aws-inferentia-1"}));
    EXPECT_TRUE(outlook.plans.empty());
    EXPECT_THAT(outlook.reason.render(), HasSubstr("No device serves “need 1”"));
}

TEST(Fleets, PlacementsByHandAreKeptAndLeaveThePlannersOwnAlone) {
    SystemRequest request = systemOf({chat(50'000), ranking("resnet50", 50'000)}, {kH100, "nvidia-l4", "hailo-8"});
    const SystemOutlook first = planned(request);
    request.settings.placements = {{0, "nvidia-l4"}, {1, kH100}};
    const SystemOutlook moved = planned(request, {&first});
    EXPECT_EQ(moved.plans.at(0).plan, first.plans.at(0).plan);
    EXPECT_EQ(moved.byHand->pools.at(moved.byHand->needs.at(0).pool).site.id, "nvidia-l4");
    EXPECT_GT(moved.byHand->cost.value, first.plans.at(0).plan->cost.value);
    request.settings.placements[1] = "hailo-8";
    EXPECT_THAT(planned(request).handNotes.at(0).render(), HasSubstr("cannot go on hailo-8"));
}

TEST(Fleets, CanBeCancelled) {
    EXPECT_EQ(planSystem(systemOf({chat(1000)}, {kH100}), {}, {.progress = [](double) { return false; }}).value(),
              nullptr);
}

double leastByEnumeration(const Portfolio& portfolio, Ledger& ledger, Picks& picks) {
    if (picks.size() == portfolio.open.size()) {
        return ledger.scoreOf(picks);
    }
    double least = HUGE_VAL;
    for (const Pick& pick : portfolio.open[picks.size()]) {
        picks.push_back(pick);
        least = std::min(least, leastByEnumeration(portfolio, ledger, picks));
        picks.pop_back();
    }
    return least;
}

TEST(Fleets, TheSolverFindsWhatEnumerationDoes) {
    const std::vector<std::string> devices{kH100, "nvidia-l4", "amd-mi300x", "intel-gaudi-3"};
    const std::vector<Workload> workloads{chat(3000),
                                          chat(300'000),
                                          ranking("resnet50", 200),
                                          ranking("bert-base", 80'000),
                                          tuning(1e11),
                                          ranking("vit-b-16", 100'000)};
    std::mt19937 random(7);
    OptionCache cache;
    for (int round = 0; round < 40; ++round) {
        std::vector<Workload> some;
        std::ranges::sample(workloads, std::back_inserter(some), 3, random);
        SystemRequest request = systemOf(some, devices);
        request.settings.venue = round % 2 == 0 ? Venue::Anywhere : Venue::OwnServers;
        const std::vector<Stage> stages = stagesOf(request, {}).value();
        const CellTable cells = planCells(request, stages, {}, cache, {}).value();
        Portfolio portfolio = portfolioOf(request, stages, cells, {}).value();
        const Limits used = solve(portfolio).plan->used;
        const std::array<Limits, 5> limits{Limits(),
                                           {{Limit::FacilityPower, 0.9 * used.at(Limit::FacilityPower)}},
                                           {{Limit::DeviceTypes, 1}},
                                           {{Limit::Suppliers, 2}},
                                           {{Limit::Racks, std::max(used.at(Limit::Racks) - 1, 1.0)}}};
        portfolio.limits = limits.at(round % limits.size());
        Ledger ledger(portfolio);
        Picks picks;
        EXPECT_NEAR(solve(portfolio).score / leastByEnumeration(portfolio, ledger, picks), 1, 0.002) << round;
    }
}

// Too many combinations to go through; but with three types allowed, the best plan is that of the best three.
TEST(Fleets, ALargePortfolioGetsTheBestOfAllSetsOfTypes) {
    constexpr std::size_t kNeeds = 12;
    constexpr int kTypes = 3;
    std::vector<Workload> workloads;
    for (const ReadyWorkload& ready : readyWorkloads()) {
        const Workload& workload = ready.workload.workload;
        if (workload.kind != WorkloadKind::OnDevice && workload.model != "deepseek-v3" &&
            !ready.id.starts_with("pretrain")) {
            workloads.push_back(workload);
        }
    }
    std::mt19937 random(3);
    OptionCache cache;
    for (int round = 0; round < 3; ++round) {
        std::vector<Workload> some;
        std::ranges::sample(workloads, std::back_inserter(some), kNeeds, random);
        SystemRequest request = systemOf(some, {kH100, "nvidia-b200", "nvidia-l40s", "amd-mi300x", "amd-mi350x",
                                                "intel-gaudi-3", "google-tpu-v6e", "aws-trainium-2"});
        request.settings.limits = {{Limit::Suppliers, kTypes}, {Limit::DeviceTypes, kTypes}};
        const std::vector<Stage> stages = stagesOf(request, {}).value();
        const CellTable cells = planCells(request, stages, {}, cache, {}).value();
        const Portfolio portfolio = portfolioOf(request, stages, cells, {}).value();
        double least = HUGE_VAL;
        for (unsigned set = 0; set < 1U << request.sites.size(); ++set) {
            const auto isOutside = [&](std::size_t, const Pick& pick) { return (set >> pick.site & 1U) == 0; };
            if (const auto few = std::popcount(set) == kTypes ? narrowed(portfolio, isOutside) : std::nullopt) {
                least = std::min(least, solve(*few).score);
            }
        }
        EXPECT_NEAR(solve(portfolio).score / least, 1, 0.002) << round;
    }
}

/// Each limit is set a hair below the last plan's draw, where a small breach is most tempting.
void expectNoCheaperPlanUnderLessPower(const std::vector<Workload>& workloads, const Limits& limits) {
    SystemRequest request = systemOf(workloads, {kH100, "nvidia-b200", "nvidia-l40s", "nvidia-h100-nvl", "amd-mi300x",
                                                 "amd-mi350x", "intel-gaudi-3", "nvidia-rtx-pro-6000-server"});
    request.settings.limits = limits;
    const SystemOutlook first = planned(request);
    double& allowed = request.settings.limits.at(Limit::FacilityPower);
    double cost = 0;
    int served = 0;
    for (int step = 0; step < 6; ++step) {
        const SystemPlan plan = *planned(request, {&first}).plans.at(0).plan;
        const double now = plan.serves() ? plan.cost.value : HUGE_VAL;
        EXPECT_GE(1.005 * now, cost) << allowed;
        cost = now;
        allowed = plan.serves() ? 0.9999 * plan.used.at(Limit::FacilityPower) : 0.995 * allowed;
        served += plan.serves() ? 1 : 0;
    }
    EXPECT_GE(served, 2);
}

TEST(Fleets, ATighterLimitNeverGetsACheaperPlan) {
    const auto serve = [](const char* model, double demand, Count input, double tpotMs) {
        return Workload{.model = model,
                        .inputTokens = input,
                        .outputTokens = 300,
                        .targets = {.demand = demand, .maxTpot = tpotMs * kMillisecond}};
    };
    const auto classify = [](const char* model, double demand) {
        return Workload{.model = model, .targets = {.demand = demand, .maxLatency = 100 * kMillisecond}};
    };
    const auto train = [](const char* model, double tokens, double days, double runs) {
        return Workload{.kind = WorkloadKind::Training,
                        .model = model,
                        .targets = {.trainingTokens = tokens, .deadline = days * kDay, .runsPerYear = runs}};
    };
    expectNoCheaperPlanUnderLessPower(
        {serve("qwen3-30b-a3b", 100'000, 500, 50), serve("gemma-3-27b", 500'000, 2000, 100),
         serve("gemma-3-27b", 20'000, 500, 100), train("qwen3-4b", 1e12, 14, 2), train("qwen3-4b", 1e12, 14, 2),
         train("llama-3-8b", 1e12, 30, 6), classify("bert-large", 5000), classify("resnet50", 100)},
        {{Limit::Suppliers, 2}, {Limit::FacilityPower, 392e3}});
    // Small pools of cards cost more than a line through their prices says.
    expectNoCheaperPlanUnderLessPower({serve("qwen3-32b", 20'000, 500, 30), serve("gpt-oss-120b", 100'000, 500, 50),
                                       serve("llama-3-8b", 100'000, 500, 30), serve("qwen3-4b", 20'000, 2000, 30),
                                       classify("bert-large", 100), classify("yolov8m", 5000),
                                       train("llama-3.2-1b", 1e11, 30, 2), train("llama-3.2-1b", 1e12, 30, 6),
                                       train("qwen3-4b", 1e11, 14, 6), train("qwen3-4b", 1e11, 30, 2)},
                                      {{Limit::DeviceTypes, 2}, {Limit::FacilityPower, 37e3}});
}

TEST(Fleets, ABreachTooSmallToShowIsSaidInWords) {
    const SystemPlan plan{.used = {{Limit::FacilityPower, 391'300}}, .broken = {Limit::FacilityPower}};
    EXPECT_EQ(whyNot(plan, {{Limit::FacilityPower, 391'250}}).render(),
              "Facility power: just over the limit of 391 kW.");
}

TEST(Futures, AFleetThatBreaksALimitStillServesLessDemand) {
    SystemRequest request = owned(systemOf({chat(400'000)}, {kH100}));
    request.settings.limits = {{Limit::Racks, 1}};
    request.settings.futures = {{.kind = FutureKind::Demand, .amount = 0.5}};
    const SystemOutlook outlook = planned(request, {.pricesFutures = true});
    ASSERT_FALSE(outlook.plans.at(0).plan->serves());
    EXPECT_TRUE(outlook.regrets->futures.at(1).costs.at(0));
}

SystemRequest retrievalPipeline() {
    SystemRequest request = systemOf({{.model = "bge-large", .inputTokens = 32, .targets = {.demand = 32 * 400}},
                                      {.model = "bert-base", .inputSize = 256},
                                      {.model = "llama-3-8b", .inputTokens = 2000, .outputTokens = 50}},
                                     {kH100, "nvidia-l4"});
    request.settings.links = {{1, {0, 20}}, {2, {1, 0.05}}};
    return request;
}

TEST(Pipelines, FanOutSetsEachStagesDemand) {
    const std::vector<Stage> stages = stagesOf(retrievalPipeline(), {}).value();
    EXPECT_DOUBLE_EQ(stages.at(0).requests, 400);
    EXPECT_DOUBLE_EQ(*stages.at(1).need.scenario.workload.targets.demand, 8000);
    EXPECT_DOUBLE_EQ(*stages.at(2).need.scenario.workload.targets.demand, 400 * 50);
}

TEST(Pipelines, OneLatencyIsSharedOutAndATighterOneCostsMore) {
    SystemRequest request = retrievalPipeline();
    double cost = 0;
    for (const double limit : {4.0, 1.0, 0.5}) {
        request.settings.limits = {{Limit::Latency, limit}};
        const SystemPlan plan = bestOf(request);
        Seconds sum;
        for (const PlannedNeed& stage : plan.needs) {
            sum += stage.handOver + stage.latency;
        }
        EXPECT_TRUE(plan.serves()) << limit;
        EXPECT_NEAR(sum.value, plan.used.at(Limit::Latency), 1e-9);
        EXPECT_LE(sum.value, limit);
        EXPECT_GT(plan.cost.value, std::exchange(cost, plan.cost.value)) << limit;
    }
}

TEST(Pipelines, CrossingToOtherDevicesTakesTimeAndMoney) {
    SystemRequest request = retrievalPipeline();
    request.settings.placements = {{0, "nvidia-l4"}, {1, "nvidia-l4"}, {2, kH100}};
    const SystemPlan plan = *planned(request).byHand;
    EXPECT_EQ(plan.needs.at(1).handOver, Seconds());
    EXPECT_GT(plan.needs.at(2).handOver, Seconds());
    // 400 prompts a second of 8 kB, at the usual utilisation, for three years at $0.02 a GB.
    EXPECT_NEAR(plan.transfers.value, 400 * 8e-6 * assumed("utilization", {}) * 3 * kYear.value * 0.02, 1e-6);
}

TEST(Pipelines, ACycleIsRefusedByName) {
    SystemRequest request = retrievalPipeline();
    request.settings.links[0] = {2};
    EXPECT_THAT(planSystem(request, {}).error().render(), HasSubstr("need 0 → need 1 → need 2 → need 0"));
    request.settings.links = {{1, {1}}};
    EXPECT_THAT(planSystem(request, {}).error().render(), HasSubstr("need 1 → need 1"));
}

TEST(Futures, RegretIsTheCostBeyondTheCheapestFleet) {
    const Regrets regrets{
        .futures = {{{}, {Dollars(10), Dollars(12), Dollars(11)}}, {{}, {Dollars(30), Dollars(20), std::nullopt}}}};
    EXPECT_EQ(regrets.worstRegret(0), Dollars(10));
    EXPECT_EQ(regrets.worstRegret(1), Dollars(2));
    EXPECT_TRUE(std::isinf(regrets.worstRegret(2).value));
}

TEST(Futures, WhatWasBoughtStaysPaidFor) {
    SystemRequest request = owned(systemOf({chat(400'000), ranking("resnet50", 300'000)}, {kH100, "amd-mi300x"}));
    request.settings.futures = {{FutureKind::Demand, 2},
                                {FutureKind::Demand, 0.5},
                                {FutureKind::LateSupplier, 6, 0, "AMD"},
                                {FutureKind::Model, 1, 0, "llama-3-70b"}};
    const Regrets regrets = planned(request, {.pricesFutures = true}).regrets.value();
    ASSERT_GE(regrets.fleets.size(), 2U);
    for (std::size_t fleet = 0; fleet < regrets.fleets.size(); ++fleet) {
        const auto times = [&](std::size_t future) {
            return *regrets.futures[future].costs[fleet] / *regrets.futures[0].costs[fleet];
        };
        const auto isAmd = [](const SystemPool& pool) { return pool.device->vendor == "AMD"; };
        EXPECT_THAT(times(1), testing::AllOf(testing::Gt(1.5), testing::Le(2.02)));
        EXPECT_THAT(times(2), testing::AllOf(testing::Gt(0.85), testing::Lt(1)));
        EXPECT_EQ(times(3) > 1, std::ranges::any_of(regrets.fleets[fleet].plan->pools, isAmd));
        EXPECT_GT(times(4), 3);
    }
}

} // namespace
} // namespace rafter
