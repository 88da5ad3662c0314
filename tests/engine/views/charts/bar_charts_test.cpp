#include "tests/engine/views/charts/boards.h"
#include "views/breakdown.h"
#include "views/decision/cost_tables.h"
#include "views/efficiency.h"
#include "views/overview.h"
#include "views/spreadsheet.h"

#include <cmath>
#include <gmock/gmock.h>

namespace rafter {
namespace {

std::vector<std::string> barTexts(const Chart& chart) {
    std::vector<std::string> texts;
    texts.reserve(chart.bars.size());
    for (const ChartBar& bar : chart.bars) {
        texts.push_back(bar.info.name.render() + ": " + bar.text.render());
    }
    return texts;
}

TEST(TopsPerWatt, FollowsTheScopeAndNamesFormatAndScope) {
    Evaluation board = test::handMadeBoard();
    EXPECT_THAT(barTexts(topsPerWattChart(board)), testing::ElementsAre("Chip: 0.08 achieved, 0.5 peak"));
    board.study.powerScope = PowerScope::Facility;
    const Chart chart = topsPerWattChart(board);
    EXPECT_THAT(barTexts(chart), testing::ElementsAre("Chip: 0.04 achieved, 0.25 peak"));
    EXPECT_EQ(chart.caption.render(), "TOPS for each watt, BF16 dense, power at the facility");
}

TEST(TopsPerWatt, NamesEachFormatWhereTheyDifferAndSaysWhoIsLeftOut) {
    Evaluation board = test::handMadeBoard();
    board.cards.resize(3, CardEvaluation(board.cards[0]));
    board.cards[1].label = "Twin";
    board.cards[1].outcomes[0].result->roofs[0].sparse = true;
    board.cards[2].label = "Small";
    board.cards[2].outcomes[0].result->refusal = Refusal();
    const Chart chart = topsPerWattChart(board);
    EXPECT_THAT(barTexts(chart),
                testing::ElementsAre("Chip: 0.08 achieved, 0.5 peak", "Twin: 0.08 achieved, 0.5 peak (BF16 sparse)"));
    EXPECT_EQ(chart.finding.render(), "Chip leads Twin, with a chance of 50%");
    ASSERT_EQ(chart.notes.size(), 1U);
    EXPECT_EQ(chart.notes[0].render(), "Left out, as the workload does not fit: Small");
}

TEST(TopsPerWatt, SaysHowAChipCanBeatItsDatasheet) {
    Evaluation board = test::handMadeBoard();
    EXPECT_TRUE(topsPerWattChart(board).notes.empty());
    board.cards[0].outcomes[0].result->power.chip = Watts(10);
    const Chart chart = topsPerWattChart(board);
    EXPECT_THAT(barTexts(chart), testing::ElementsAre("Chip: 0.8 achieved, 0.5 peak"));
    ASSERT_EQ(chart.notes.size(), 1U);
    EXPECT_THAT(chart.notes[0].render(), testing::HasSubstr("rated power"));
}

TEST(TopsPerWatt, GivesTheChangeAgainstABaseline) {
    Evaluation board = test::handMadeBoard();
    board.baseline = std::make_shared<const CardEvaluation>(board.cards[0]);
    board.cards[0].outcomes[0].result->achieved = 12 * kTops;
    EXPECT_THAT(barTexts(topsPerWattChart(board)),
                testing::ElementsAre("Chip: 0.12 achieved, 0.5 peak (+50%)", "Baseline: 0.08 achieved, 0.5 peak"));
}

TEST(Breakdown, MatchesTheCardWorkedByHand) {
    const Evaluation board = test::handMadeBoard();
    const CardEvaluation* card = board.cards.data();
    EXPECT_THAT(barTexts(timeByOperatorChart(board, card)),
                testing::ElementsAre("product: 60%", "copy: 20%", "norm: 10%", "between operators: 10%"));
    EXPECT_THAT(barTexts(memoryByUseChart(board, card)),
                testing::ElementsAre("weights: 6 GB", "KV cache: 2 GB", "in all: 8 GB"));
    EXPECT_THAT(barTexts(peakToAchievedChart(board, card)),
                testing::ElementsAre("datasheet peak: 100 TFLOP/s", "waiting on memory: −85%", "overhead: −7%",
                                     "achieved: 8 TFLOP/s"));
}

TEST(Breakdown, AddsUpForEveryExample) {
    for (const ExampleInfo& example : examples()) {
        const auto evaluation = evaluate(exampleStudy(example.id).value());
        for (const CardEvaluation& card : evaluation->cards) {
            SCOPED_TRACE(example.id + ", " + card.label);
            const Chart time = timeByOperatorChart(*evaluation, &card, 8);
            if (time.empty()) {
                EXPECT_FALSE(time.notes.at(0).empty());
                continue;
            }
            double total = 0;
            for (const DataRow& row : numbersOf(time).rows) {
                total += row.cells.back().value.value();
            }
            EXPECT_NEAR(total, 1, 0.002); // A rest below 0.1% gets no bar.
            EXPECT_LE(time.bars.size(), 8U);
            const std::vector<ChartBar> steps = peakToAchievedChart(*evaluation, &card).bars;
            EXPECT_NEAR(steps.at(steps.size() - 2).start, steps.back().segments[0].value, 0.005);
        }
    }
}

TEST(OverviewCosts, GiveEachCardARowOnAFullBoard) {
    const auto evaluation = evaluate(test::fullBoard("chat-service"));
    const DataTable wide = costTable(*evaluation);
    const DataTable turned = overviewCostTable(*evaluation);
    ASSERT_EQ(turned.rows.size(), wide.columns.size() - 1);
    ASSERT_EQ(turned.columns.size(), 5U);
    EXPECT_EQ(turned.columns[1].heading.render(), "Own");
    EXPECT_EQ(turned.rows.back().cells.back().value, wide.rows.back().cells.back().value);
}

TEST(OverviewCosts, KeepTheRentAndTheBestWhereNoCardCanBeBought) {
    Study study = exampleStudy("chat-service").value();
    study.cards.clear();
    for (int card = 0; card < 5; ++card) {
        study = withCard(study, "google-tpu-v6e").value();
    }
    Evaluation evaluation = *evaluate(study);
    evaluation.baseline = std::make_shared<const CardEvaluation>(evaluation.cards.front());
    std::vector<std::string> headings;
    for (const DataColumn& column : overviewCostTable(evaluation).columns) {
        headings.push_back(column.heading.render());
    }
    EXPECT_THAT(headings, testing::ElementsAre("", "Rent", "per 1M tokens", "Odds", "Against the baseline"));
}

TEST(ChartNumbers, AreCsvWithUnitsInTheHeadingAndNoFormulas) {
    const Chart chart{.x = {Message::of("Load")},
                      .y = {Message::of("Time"), Unit::Seconds},
                      .lines = {{.info = {.name = Message::of("=1+1")}, .points = {{1, 0.25}}, .band = {{0.2, 0.3}}}},
                      .points = {{.at = {2.5, 1}, .label = Message::of("a, \"b\"")}}};
    EXPECT_EQ(toCsv(numbersOf(chart)),
              "Name,Load,Time (s),Low (s),High (s)\n\"a, \"\"b\"\"\",2.5,1,,\n'=1+1,1,0.25,0.2,0.3\n");
    EXPECT_THAT(toTabbed(numbersOf(chart), {.decimalPoint = ","}), testing::HasSubstr("\t0,25\t"));
}

TEST(ChartRange, SkipsWhatALogAxisCannotShow) {
    const Chart chart{.x = {.log = true}, .points = {{.at = {0, 5}}, {.at = {10, NAN}}, {.at = {1000, 7}}}};
    EXPECT_THAT(fittedRange(chart, ChartDirection::X).low, testing::AllOf(testing::Gt(1), testing::Lt(10)));
    EXPECT_EQ(fittedRange(chart, ChartDirection::Y).low, 0);
    EXPECT_GT(fittedRange(chart, ChartDirection::Y).high, 7);
    EXPECT_GT(fittedRange({}, ChartDirection::Y).high, fittedRange({}, ChartDirection::Y).low);
}

} // namespace
} // namespace rafter
