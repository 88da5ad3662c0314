#include "tests/window/support/window_fixture.h"
#include "widgets/graph/graph_tab.h"

#include <QTabWidget>
#include <gmock/gmock.h>

namespace rafter {
namespace {

using testing::HasSubstr;

class GraphWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        tab = window->findChild<GraphTab*>();
        window->tabs().setCurrentWidget(tab);
        waitForGraph();
    }

    void waitForGraph() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !tab->isBusy(); }, kPatience));
        settle();
    }

    [[nodiscard]] GraphCanvas& canvas() const { return tab->canvas(); }
    [[nodiscard]] QPointF centreOf(std::size_t node) const {
        return canvas().camera().map(canvas().view().nodes.at(node).box).center();
    }

    GraphTab* tab = nullptr;
};

TEST_F(GraphWindow, AClickOrAnArrowKeyShowsAnOperatorsCost) {
    EXPECT_EQ(canvas().selected(), canvas().view().costliest);
    QTest::mouseClick(&canvas(), Qt::LeftButton, {}, centreOf(2).toPoint());
    settle();
    const GraphNode& node = canvas().view().nodes.at(2);
    EXPECT_THAT(textIn(*tab), testing::AllOf(HasSubstr(node.cost.name), HasSubstr(formatAmount(node.cost.time))));
    QTest::keyClick(&canvas(), Qt::Key_Right);
    EXPECT_EQ(canvas().selected(), 3U);
}

TEST_F(GraphWindow, TheWheelZoomsAboutThePointerAndADragPans) {
    const double fitted = canvas().camera().scale;
    const QPointF under = centreOf(3);
    QWheelEvent wheel(under, under, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas(), &wheel);
    EXPECT_GT(canvas().camera().scale, fitted);
    EXPECT_LT(QLineF(centreOf(3), under).length(), 0.01);

    QTest::mousePress(&canvas(), Qt::LeftButton, {}, {100, 50});
    QTest::mouseMove(&canvas(), {130, 60});
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, {130, 60});
    EXPECT_LT(QLineF(centreOf(3), under + QPointF(30, 10)).length(), 0.01);
    EXPECT_EQ(canvas().selected(), canvas().view().costliest);
    click(*tab, "Fit");
    EXPECT_DOUBLE_EQ(canvas().camera().scale, fitted);
}

TEST_F(GraphWindow, FollowsThePhaseAndTheSelectedCard) {
    click(*tab, "prefill");
    waitForGraph();
    EXPECT_EQ(canvas().view().phases.at(canvas().view().phase), PhaseKind::Prefill);
    window->document().selectCard(study().cards.at(1).key);
    waitForGraph();
    EXPECT_THAT(textIn(*tab), HasSubstr(settled()->cards.at(1).label));
    window->document().reset({});
    settle();
    waitForGraph();
    EXPECT_THAT(textIn(*tab), HasSubstr("no hardware"));
}

TEST_F(GraphWindow, ATransformersNodesHaveRoomForTheirNames) {
    canvas().resize(800, 200);
    const QFontMetricsF metrics(Theme::screen().font(TextRole::Small));
    for (const GraphNode& node : canvas().view().nodes) {
        const double width = canvas().camera().map(node.box).width() - 10;
        EXPECT_EQ(nodeHeading(node, metrics, width).toStdString(), node.cost.name);
    }
}

TEST(GraphNodeHeading, GivesWayToShorterWordsAndCutsNone) {
    const GraphNode node{.cost = {.name = "/model/layers.0/q_proj/MatMul", .kind = "matmul"}};
    const QFontMetricsF metrics(Theme::screen().font(TextRole::Small));
    for (const char* words : {"/model/layers.0/q_proj/MatMul", "q_proj/MatMul", "matmul"}) {
        EXPECT_EQ(nodeHeading(node, metrics, metrics.horizontalAdvance(words) + 1).toStdString(), words);
    }
    EXPECT_TRUE(nodeHeading(node, metrics, 10).isEmpty());
}

} // namespace
} // namespace rafter
