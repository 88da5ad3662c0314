#include "widgets/charts/label_placer.h"

#include <QPolygonF>
#include <gtest/gtest.h>
#include <random>

namespace rafter {
namespace {

QPolygonF outlineOf(const LabelBox& box) {
    const auto corners = box.corners();
    return QList<QPointF>(corners.begin(), corners.end());
}

// Qt's polygon intersection is the independent judge.
TEST(LabelPlacer, KeepsCrowdedLabelsApartAndInside) {
    std::mt19937 random(7);
    std::uniform_real_distribution<qreal> across(0, 300);
    std::uniform_real_distribution<qreal> down(0, 120);
    const QRectF area(0, 0, 300, 120);
    for (int round = 0; round < 20; ++round) {
        LabelPlacer placer(area);
        std::vector<QPolygonF> taken;
        for (int label = 0; label < 30; ++label) {
            const QLineF line(across(random), down(random), across(random), down(random));
            const auto spot =
                placer.place(label % 2 == 0 ? placesAlong({&line, 1}, {50, 13}) : placesAround(line.p1(), 5, {40, 13}));
            if (!spot) {
                continue;
            }
            const QPolygonF outline = outlineOf(spot->box);
            EXPECT_TRUE(area.adjusted(-0.01, -0.01, 0.01, 0.01).contains(outline.boundingRect()));
            EXPECT_TRUE(std::ranges::none_of(taken, [&](const QPolygonF& other) { return other.intersects(outline); }));
            taken.push_back(outline);
        }
        EXPECT_GE(taken.size(), 15U);
    }
}

// In a strip this low, the only free place lies beyond the first label.
TEST(LabelPlacer, RunsNoLeaderThroughALabel) {
    const auto crowded = [] {
        LabelPlacer placer({0, 0, 200, 14});
        EXPECT_TRUE(placer.place(std::array{LabelBox{{22, 7}, {16, 13}}}));
        return placer;
    };
    EXPECT_TRUE(crowded().place(placesAround({5, 7}, 5, {40, 13})));
    EXPECT_FALSE(crowded().placeAround({5, 7}, 5, {40, 13}));
}

TEST(LabelPlacer, StepsAsideForALineAndNeverCoversAMarker) {
    LabelPlacer placer({0, 0, 200, 200});
    placer.addLine({100, 100, 200, 100});
    placer.addMarker({100, 114}, 10);
    const auto spot = placer.place(placesAround({100, 100}, 5, {40, 13}));
    ASSERT_TRUE(spot);
    EXPECT_FALSE(spot->crossesLine);
    EXPECT_LT(spot->box.centre.x(), 100);
}

TEST(LabelPlacer, CrossesALineWhereItMustButNeverABarrier) {
    const QLineF across(0, 7, 200, 7);
    LabelPlacer lined({0, 0, 200, 14});
    lined.addLine(across);
    EXPECT_TRUE(lined.place(placesAround({5, 7}, 5, {40, 13})));
    LabelPlacer barred({0, 0, 200, 14});
    barred.addBarrier(across);
    EXPECT_FALSE(barred.place(placesAround({5, 7}, 5, {40, 13})));
}

} // namespace
} // namespace rafter
