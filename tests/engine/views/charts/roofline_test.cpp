#include "tests/engine/views/charts/boards.h"
#include "views/roofline.h"

#include <cmath>
#include <gmock/gmock.h>

namespace rafter {
namespace {

constexpr RooflineOptions kEverything{.operators = true, .otherPrecisions = true};

const ChartPoint& pointNamed(const Chart& chart, const std::string& name) {
    const auto found =
        std::ranges::find(chart.points, name, [](const ChartPoint& point) { return point.info.name.render(); });
    return chart.points.at(found - chart.points.begin());
}

double roofHeightAt(const ChartLine& roof, double x) {
    return roof.points[1].y * std::min(1.0, x / roof.points[1].x);
}

TEST(Roofline, PlacesRidgeAndPhaseAsWorkedByHand) {
    const Evaluation board = test::handMadeBoard();
    const Chart chart = rooflineChart(board, board.cards.data());
    EXPECT_DOUBLE_EQ(pointNamed(chart, "Chip: ridge point").at.x, 100);
    EXPECT_DOUBLE_EQ(pointNamed(chart, "Chip: decode").at.x, 16);
    EXPECT_DOUBLE_EQ(pointNamed(chart, "Chip: decode").at.y, 8);
    EXPECT_EQ(chart.finding.render(), "On Chip, decode waits on memory, at 50% of its roof");
}

TEST(Roofline, PinsWorkOnChipAndListsPureDataMovement) {
    const Evaluation board = test::handMadeBoard();
    const Chart chart = rooflineChart(board, board.cards.data(), kEverything);
    const ChartPoint& norm = pointNamed(chart, "norm (decode)");
    ASSERT_EQ(chart.regions.size(), 1U);
    EXPECT_GT(norm.at.x, chart.regions[0].from.value());
    EXPECT_LT(norm.at.x, chart.x.max.value());
    EXPECT_THAT(chart.notes.back().render(), testing::HasSubstr("(20% of the time)"));

    const DataTable table = operatorTable(board, board.cards.data());
    ASSERT_EQ(table.rows.size(), 3U);
    EXPECT_EQ(table.rows[1].cells[0].text.render(), "copy");
    EXPECT_EQ(table.rows[1].cells[2].text.render(), "data only");
    EXPECT_EQ(table.rows[2].id, norm.info.id);
}

TEST(Roofline, NamesThePhasesEvenIfTheSelectedCardDoesNotFit) {
    Study study = exampleStudy("chat-service").value();
    study.cards.back().assignments.front().setup.devices = 1;
    const auto chat = evaluate(study);
    ASSERT_FALSE(chat->cards.back().outcomes.front().fits());
    const Chart chart = rooflineChart(*chat, &chat->cards.back(), kEverything);
    EXPECT_EQ(std::ranges::count(chart.points, "decode", [](const ChartPoint& point) { return point.label.render(); }),
              1);
}

TEST(Roofline, ShowsOnlyTheLongestOfThousandsOfOperators) {
    Evaluation board = test::handMadeBoard();
    auto& operators = board.cards[0].outcomes[0].result->phases[0].operators;
    operators.resize(2000, OperatorCost(operators.front()));
    const DataTable table = operatorTable(board, board.cards.data());
    EXPECT_EQ(table.rows.size(), 500U);
    EXPECT_THAT(table.notes.at(0).render(), testing::HasSubstr("500 of 2,000"));
    EXPECT_LT(rooflineChart(board, board.cards.data(), kEverything).points.size(), 510U);
    // The copy is shorter than all that are drawn, and still counts.
    const std::vector<Message> notes = rooflineChart(board, board.cards.data(), kEverything).notes;
    EXPECT_TRUE(std::ranges::any_of(notes, [](const Message& note) { return note.render().starts_with("Fused"); }));
}

TEST(Roofline, NamesEqualPrecisionsOnOneRoof) {
    const Evaluation board = test::handMadeBoard();
    std::vector<std::string> labels;
    for (const ChartLine& line : rooflineChart(board, board.cards.data(), kEverything).lines) {
        labels.push_back(line.label.render());
    }
    EXPECT_THAT(labels, testing::UnorderedElementsAre("Chip, BF16", "vector unit, FP32", "FP8, INT8", "1 TB/s"));
}

TEST(Roofline, EveryPointOfEveryExampleIsOnTheAxesAndUnderARoofOfItsColour) {
    for (const ExampleInfo& example : examples()) {
        const auto evaluation = evaluate(exampleStudy(example.id).value());
        for (const CardEvaluation& card : evaluation->cards) {
            const Chart chart = rooflineChart(*evaluation, &card, {.otherCards = false, .operators = true});
            const ChartSpan x = fittedRange(chart, ChartDirection::X);
            const ChartSpan y = fittedRange(chart, ChartDirection::Y);
            for (const ChartPoint& point : chart.points) {
                SCOPED_TRACE(example.id + ", " + card.label + ", " + point.info.name.render());
                EXPECT_TRUE(point.at.x > x.low && point.at.x < x.high && point.at.y > y.low && point.at.y < y.high);
                EXPECT_TRUE(std::ranges::any_of(chart.lines, [&](const ChartLine& roof) {
                    return (roof.ink == point.ink || !point.disc) &&
                           point.at.y <= 1.001 * roofHeightAt(roof, point.at.x);
                }));
            }
        }
    }
}

TEST(Roofline, ShowsAPinnedBaselineInGrey) {
    Evaluation board = test::handMadeBoard();
    board.baseline = std::make_shared<const CardEvaluation>(board.cards[0]);
    board.cards[0].outcomes[0].result->phases[0].time = 8 * kMillisecond;
    const Chart chart = rooflineChart(board, board.cards.data());
    EXPECT_DOUBLE_EQ(pointNamed(chart, "Chip: decode").at.y, 10);
    EXPECT_DOUBLE_EQ(pointNamed(chart, "Baseline, Chip: decode").at.y, 8);
}

} // namespace
} // namespace rafter
