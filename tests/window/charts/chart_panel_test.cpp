#include "widgets/base/theme.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/charts/plot/ticks.h"
#include "widgets/charts/view_export.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>
#include <cmath>
#include <gmock/gmock.h>
#include <random>

namespace rafter {
namespace {

Chart twoPoints() {
    return {
        .title = Message::of("<b>x & y"),
        .x = {.title = Message::of("Load"), .log = true},
        .y = {.title = Message::of("Time"), .unit = Unit::Seconds},
        .lines = {{.points = {{1, 0.1}, {10, NAN}, {50, 0.2}, {100, 0.5}}, .label = Message::of("trend")}},
        .points = {{.info = {.name = Message::of("<i>first"), .card = 7, .id = 3}, .ink = cardInk(0), .at = {2, 0.25}},
                   {.ink = cardInk(1), .at = {80, 0.4}, .label = Message::of("second")}}};
}

class ShownChart : public testing::Test {
protected:
    void SetUp() override {
        panel.resize(600, 400);
        panel.setChart(twoPoints());
        panel.show();
    }
    ChartPanel panel;
};

TEST_F(ShownChart, HoverGivesValuesAndKeepsNamesAsText) {
    const QString text = panel.widget().hoverText(panel.widget().positionOf({2, 0.25}));
    EXPECT_THAT(text.toStdString(), testing::AllOf(testing::HasSubstr("&lt;i&gt;first"), testing::HasSubstr("250 ms")));
    EXPECT_TRUE(panel.widget().hoverText(panel.widget().positionOf({10, 0.45})).isEmpty());
}

TEST_F(ShownChart, AClickReportsTheMarkAndItsCard) {
    const QSignalSpy cards(&panel, &ChartPanel::cardClicked);
    const QSignalSpy marks(&panel, &ChartPanel::markClicked);
    QTest::mouseClick(&panel.widget(), Qt::LeftButton, {}, panel.widget().positionOf({2, 0.25}).toPoint());
    ASSERT_EQ(cards.size(), 1);
    EXPECT_EQ(cards[0][0], 7);
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks[0][0], 3);
}

TEST_F(ShownChart, AClickIsNotLostToAPlainMarkUnderTheOneThatAnswers) {
    Chart chart = twoPoints();
    chart.points.push_back({.at = {2.02, 0.25}});
    panel.setChart(chart);
    const QSignalSpy marks(&panel, &ChartPanel::markClicked);
    QTest::mouseClick(&panel.widget(), Qt::LeftButton, {}, panel.widget().positionOf({2.04, 0.25}).toPoint());
    EXPECT_EQ(marks.size(), 1);
}

TEST_F(ShownChart, ZoomOutlastsNewFiguresUntilItIsReset) {
    ChartWidget& widget = panel.widget();
    const auto spread = [&] { return widget.positionOf({80, 0.4}).x() - widget.positionOf({2, 0.25}).x(); };
    const qreal fitted = spread();
    QTest::keyClick(&widget, Qt::Key_Plus);
    panel.setChart(twoPoints());
    EXPECT_NEAR(spread(), fitted / 0.8, 0.05 * fitted);
    EXPECT_TRUE(widget.chartAsShown().x.min);
    QTest::keyClick(&widget, Qt::Key_0);
    EXPECT_NEAR(spread(), fitted, 0.01);
}

#ifdef QT_SVG_LIB
TEST(ChartExport, SvgIsWellFormedVectorsWithText) {
    const QByteArray svg = chartSvg(twoPoints());
    QXmlStreamReader reader(svg);
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    EXPECT_TRUE(texts.contains("<b>x & y") && texts.contains("second") && texts.contains("trend"));
    EXPECT_FALSE(svg.contains("<image"));
}

TEST(ChartExport, SvgLinesStopAtTheAxes) {
    const Chart chart{.x = {.min = 0, .max = 1},
                      .y = {.min = 0, .max = 1},
                      .lines = {{.ink = cardInk(1), .points = {{0, -5}, {0.5, 0.5}, {1, 0.5}}}}};
    const QString svg = chartSvg(chart, {400, 300});
    const QString corners = svg.mid(svg.indexOf("#d55e00")).section("points=\"", 1, 1).section('"', 0, 0);
    // Where it enters, its bend and its end; nothing that runs along outside.
    EXPECT_EQ(corners.count(','), 3) << qPrintable(corners);
}
#endif

TEST(ChartExport, PngHoldsTheCardsColour) {
    const QImage image = QImage::fromData(pngBytes(chartImage(twoPoints(), {300, 200})));
    ASSERT_EQ(image.size(), QSize(600, 400));
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    EXPECT_GT(std::count(pixels, pixels + std::ptrdiff_t{600} * 400, Theme::paper().deviceColor(1).rgb()), 100);
}

TEST(ChartTicks, AreRoundInTheUnitThatIsWritten) {
    using testing::DoubleEq;
    EXPECT_THAT(ticksFor({.log = true}, {0.5, 2000}, 6), testing::ElementsAre(1, 10, 100, 1000));
    EXPECT_THAT(ticksFor({.unit = Unit::Count}, {0, 2.2}, 8), testing::ElementsAre(0, 1, 2));
    EXPECT_THAT(ticksFor({.unit = Unit::Seconds}, {0, 11 * kDay.value}, 3),
                testing::ElementsAre(0, DoubleEq(5 * kDay.value), DoubleEq(10 * kDay.value)));
}

TEST(ChartTicks, AreAtLeastTwoOnEveryAxis) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> power(0.05, 4);
    for (int round = 0; round < 2000; ++round) {
        const double low = std::pow(10, power(random) - 3);
        const ChartSpan range{low, low * std::pow(10, power(random))};
        ASSERT_GE(ticksFor({.unit = Unit::Seconds, .log = round % 2 == 0}, range, 1 + round % 5).size(), 2U)
            << range.low << " to " << range.high << " in round " << round;
    }
}

TEST_F(ShownChart, ALongFindingTakesASecondLineInATallPanel) {
    Chart chart = twoPoints();
    chart.finding = Message::of("Buying the first card does not pay back against renting, even once it is resold");
    panel.setChart(chart);
    const auto isWrapped = [](const QLabel* label) { return label->text().contains('\n'); };
    EXPECT_FALSE(std::ranges::any_of(panel.findChildren<QLabel*>(), isWrapped));
    panel.resize(320, 400);
    EXPECT_TRUE(std::ranges::any_of(panel.findChildren<QLabel*>(), isWrapped));
}

#ifdef QT_SVG_LIB
TEST(ChartExport, EveryNarrowRegionHasItsWholeLabel) {
    Chart chart{.x = {.min = 0, .max = 1}, .lines = {{.points = {{0, 0}, {1, 1}}}}};
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
        chart.regions.push_back({.to = 0.03, .label = Message::of(name + std::string(" does not fit on this card"))});
    }
    EXPECT_EQ(chartSvg(chart, {280, 300}).count(" does not fit on this card<"), 6);
}

TEST(ChartExport, ANarrowPartOfABarHasTheLetterOfItsKey) {
    const Chart chart{.bars = {{.segments = {{90, partInk(0), Message::of("compute")},
                                             {5, partInk(1), Message::of("memory")},
                                             {5, partInk(2), Message::of("network")}}}}};
    const QByteArray svg = chartSvg(chart, {400, 200});
    EXPECT_EQ(svg.count(">a</text>"), 1);
    EXPECT_EQ(svg.count(">b</text>"), 2);
}
#endif

} // namespace
} // namespace rafter
