#include "estimate/fields.h"
#include "tests/engine/views/charts/boards.h"
#include "tests/support/portable.h"
#include "views/board/card_view.h"
#include "views/ghost.h"
#include "views/overview.h"
#include "views/roofline.h"
#include "views/serving/load_charts.h"

#include <cmath>
#include <gmock/gmock.h>
#include <random>

namespace rafter {
namespace {

using testing::HasSubstr;

Study edited(Study study, std::string_view key, const std::string& text) {
    const Key card = study.cards.front().key;
    const Key workload = study.current.value();
    Scenario scenario = scenarioOf(study, card, workload).value();
    EXPECT_TRUE(setField(scenario, key, text));
    return withScenario(std::move(study), card, workload, scenario);
}

/// An H100 that answers one request at a time, and so waits on memory.
Study oneRequest() {
    const Study study = edited(exampleStudy("chat-service").value(), "runtime", "vllm");
    return edited(edited(study, "concurrency", "1"), "devices", "1");
}

Chart rooflineOf(const Study& study) {
    const auto board = evaluate(study);
    return rooflineChart(*board, board->cards.data());
}

std::string effectOf(const Study& before, const Study& after) {
    const auto now = evaluate(after);
    return cardView(*now, now->cards.front(), evaluate(before).get()).current.effect.text.render();
}

TEST(EditEffect, SaysWhatChangedAndWhy) {
    const Study study = oneRequest();
    EXPECT_THAT(effectOf(study, edited(study, "weights", "fp8")),
                HasMatch(R"(^\+[0-9]+%: FP8 halves bytes, doubles peak$)"));
    EXPECT_THAT(effectOf(study, edited(study, "memory_gb_per_s", "6700")), HasSubstr("2× the bandwidth"));
    EXPECT_THAT(effectOf(study, edited(study, "peak_factor", "2")), HasSubstr("still waiting on memory"));
    EXPECT_EQ(effectOf(study, edited(study, "memory_gb", "160")), "No change: still waiting on memory");
    EXPECT_THAT(effectOf(study, edited(study, "concurrency", "8")), HasSubstr("8 at once share"));
    EXPECT_THAT(effectOf(study, edited(study, "model", "llama-3.2-1b")), HasSubstr("now Llama 3.2 1B"));
    EXPECT_THAT(effectOf(edited(study, "memory_gb", "8"), study), HasSubstr("Runs now"));
    EXPECT_EQ(effectOf(study, edited(study, "max_tpot_ms", "1")), "Same speed; it is now ruled out");
    EXPECT_THAT(effectOf(study, edited(study, "years", "5")), HasSubstr("it cost $"));
    EXPECT_THAT(effectOf(study, edited(study, "weights", "int4")), HasSubstr("INT4 reads 0.25× the bytes"));
    EXPECT_THAT(effectOf(study, edited(study, "input_tokens", "8000")), HasSubstr("more time on prefill"));
    EXPECT_EQ(effectOf(study, study), "");
}

TEST(EditEffect, NamesNoCauseThatWorkedAgainstTheChange) {
    const Study study = oneRequest();
    EXPECT_THAT(effectOf(study, edited(edited(study, "peak_factor", "0.5"), "memory_gb_per_s", "6700")),
                HasSubstr("2× the bandwidth"));
    EXPECT_THAT(effectOf(study, edited(study, "sparse", "yes")), HasSubstr("fewer weights to read"));
    const Study tiny = edited(edited(exampleStudy("five-chips").value(), "model", "ds-cnn"), "batch_size", "1");
    EXPECT_THAT(effectOf(tiny, edited(tiny, "batch_size", "256")), HasSubstr("256 at once share"));
}

TEST(CardCause, IsNotComputeOnACardThatWaitsOnMemory) {
    const auto ready = std::ranges::find(readyWorkloads(), "recommendations", &ReadyWorkload::id);
    const auto board = evaluate(withWorkload(withCard({}, "nvidia-l4").value(), ready->workload));
    const OutcomeView view = cardView(*board, board->cards.front(), nullptr).current;
    ASSERT_THAT(view.status.render(), HasSubstr("Memory-bound"));
    EXPECT_THAT(view.cause.render(), HasSubstr("goes to memory"));
}

TEST(Ghosts, StayWhereTheMarksWereAndOnlyOnTheCardThatMoved) {
    const Chart before = rooflineOf(oneRequest());
    const Chart now = withGhosts(rooflineOf(edited(oneRequest(), "memory_gb_per_s", "6700")), before);
    EXPECT_EQ(now.lines.front().before, before.lines.front().points);
    EXPECT_EQ(std::ranges::count_if(now.lines, [](const ChartLine& line) { return !line.before.empty(); }), 1);
    for (std::size_t index = 0; index < now.points.size(); ++index) {
        EXPECT_EQ(now.points[index].before.value_or(before.points[index].at), before.points[index].at);
    }
    EXPECT_NEAR(onTheWay(now, 0.5).lines.front().points[1].x * std::sqrt(2), before.lines.front().points[1].x, 1e-6);
}

TEST(Ghosts, ShowTheOldCostBesideTheNew) {
    const Study study = exampleStudy("chat-service").value();
    const DataTable table = overviewCostTable(*evaluate(edited(study, "concurrency", "16")), evaluate(study).get());
    const auto arrows = [&](std::size_t row) {
        return std::ranges::count_if(table.rows.at(row).cells, [](const DataCell& cell) {
            return cell.text.render().find("→") != std::string::npos;
        });
    };
    EXPECT_EQ(arrows(0), 1);
    EXPECT_EQ(arrows(table.rows.size() - 1), 0) << "paying by the token costs the same";
}

TEST(HeldAxes, MoveOnlyTheEndThatAMarkWouldPass) {
    std::mt19937 random(18);
    const auto any = [&] { return std::exp(std::uniform_real_distribution(-3.0, 3.0)(random)); };
    const auto chartWith = [](ChartXy at) {
        return Chart{.x = {.log = true}, .y = {.log = true}, .points = {{.at = at}}};
    };
    Chart shown = chartWith({1, 1});
    int held = 0;
    for (int round = 0; round < 200; ++round) {
        const ChartXy at{any(), any()};
        const ChartSpan was = fittedRange(shown, ChartDirection::Y);
        shown = withAxesOf(chartWith(at), shown);
        const ChartSpan is = fittedRange(shown, ChartDirection::Y);
        EXPECT_TRUE(is.low < at.y && at.y < is.high);
        EXPECT_TRUE(is.low == was.low || at.y < 1.1 * was.low);
        EXPECT_TRUE(is.high == was.high || at.y > was.high / 1.1);
        held += is.low == was.low && is.high == was.high ? 1 : 0;
    }
    EXPECT_GT(held, 180);
}

TEST(RoofControls, PutTheMarkWhereItIsDragged) {
    const Study study = edited(oneRequest(), "concurrency", "16");
    const Chart chart = rooflineOf(study);
    const auto dragged = [&](Grip grip, double factor) { return firstGrip(chart, grip)->control.apply(study, factor); };
    const ChartXy ridge = chart.lines.front().points[1];
    EXPECT_NEAR(rooflineOf(dragged(Grip::Slope, 2)).lines.front().points[1].x, ridge.x / 2, 0.01 * ridge.x);
    EXPECT_NEAR(rooflineOf(dragged(Grip::Ceiling, 2)).lines.front().points[1].y, 2 * ridge.y, 0.01 * ridge.y);
    EXPECT_NEAR(firstGrip(rooflineOf(dragged(Grip::Point, 3)), Grip::Point)->at.x / firstGrip(chart, Grip::Point)->at.x,
                3, 0.3);
    EXPECT_EQ(dragged(Grip::Slope, 1.01), study) << "it snaps to the real device";
}

TEST(RoofControls, TakeSmallStepsWhereTheCacheIsMostOfTheBytes) {
    const Study study = edited(edited(oneRequest(), "input_tokens", "16000"), "concurrency", "24");
    const Study moved = firstGrip(rooflineOf(study), Grip::Point)->control.apply(study, 1.5);
    EXPECT_THAT(moved.workloads.front().workload.concurrency.value(), testing::AllOf(testing::Gt(24), testing::Le(54)));
}

TEST(Ghosts, DoNotCrossUnitsOfWork) {
    EXPECT_FALSE(isEditOf(*evaluate(edited(oneRequest(), "model", "resnet50")), *evaluate(oneRequest())));
}

TEST(OverviewCosts, HoldTheApiWhereEveryCardIsOut) {
    const DataTable table =
        overviewCostTable(*evaluate(edited(exampleStudy("chat-service").value(), "max_power_w", "10")));
    EXPECT_EQ(table.rows.back().cells.front().text.render(), "Paid by use");
    EXPECT_TRUE(withoutWaysOfPaying(table).rows.back().cells.at(1).value);
}

TEST(Roofline, LeavesOutAnUnknownDevice) {
    Study study = oneRequest();
    study.cards.back().hardware.device = "absent";
    const Chart chart = rooflineOf(study);
    EXPECT_TRUE(std::isfinite(chart.y.max.value()) && chart.y.min > 0 && chart.regions.empty());
}

TEST(Roofline, HasARoofBeforeThereIsAWorkload) {
    const Study study = withCard({}, "nvidia-h100-sxm").value();
    const auto board = evaluate(study);
    const Chart chart = rooflineChart(*board, board->cards.data(), {.memoryLevels = true});
    EXPECT_NEAR(chart.lines.at(0).points[1].x, 989.0 / 3.35, 1);
    std::vector<std::string> labels;
    std::ranges::transform(chart.lines, std::back_inserter(labels),
                           [](const ChartLine& line) { return line.label.render(); });
    EXPECT_THAT(labels, testing::IsSupersetOf({"SRAM (assumed), 5.36 TB/s", "host's memory, 64 GB/s", "3.35 TB/s"}));
#ifdef _WIN32
    EXPECT_DOUBLE_EQ(firstGrip(chart, Grip::Ceiling)->control.apply(study, 2).cards.front().hardware.peakFactor.value(),
                     2);
#else
    EXPECT_EQ(firstGrip(chart, Grip::Ceiling)->control.apply(study, 2).cards.front().hardware.peakFactor, 2);
#endif
}

TEST(Roofline, NamesWhatKeepsAPointFromItsRoof) {
    const Evaluation board = test::handMadeBoard();
    const ChartGap gap = rooflineChart(board, board.cards.data()).points.front().gap.value();
    EXPECT_DOUBLE_EQ(gap.roof, 16);
    EXPECT_EQ(gap.cause.render(), "50% of its roof: some operators wait on compute instead");
}

TEST(LoadChart, MarksThePlanAtTheTargetAndAtTheTablesCost) {
    const auto board = evaluate(exampleStudy("chat-service").value());
    const Analyses analyses = analyze(*board, nullptr, {Analysis::LoadCurves});
    const Cost& cost = *board->cards[1].outcomes.front().cost;
    const auto plannedOn = [&](const Chart& chart) {
        return std::ranges::find_if(chart.points,
                                    [&](const ChartPoint& point) {
                                        return point.info.card == board->cards[1].card.key &&
                                               point.label.render() == "planned";
                                    })
            ->at;
    };
    const Chart speed = loadThroughputChart(*board, analyses);
    EXPECT_DOUBLE_EQ(speed.guides.at(0).value, 20);
    EXPECT_GE(plannedOn(speed).x, 20);
    EXPECT_DOUBLE_EQ(plannedOn(speed).y, cost.fleet.ratePerDevice);
    EXPECT_NEAR(plannedOn(loadThroughputChart(*board, analyses, LoadAxis::CostPerToken)).y, headlineCost(cost).value,
                1e-9);
}

} // namespace
} // namespace rafter
