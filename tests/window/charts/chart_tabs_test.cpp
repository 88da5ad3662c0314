#include "study/ready_made.h"
#include "tests/engine/views/charts/boards.h"
#include "widgets/charts/tabs/chart_tabs.h"
#include "widgets/charts/tabs/scope_chooser.h"

#include <QAction>
#include <QScrollBar>
#include <QTest>
#include <gtest/gtest.h>

namespace rafter {
namespace {

void showHandMadeBoard(StudyView& tab) {
    tab.resize(1000, 600);
    tab.setEvaluation(std::make_shared<const Evaluation>(test::handMadeBoard()), {});
    tab.show();
    QCoreApplication::processEvents();
}

TEST(RooflineTab, LinksPointsAndRowsBothWays) {
    RooflineTab tab;
    showHandMadeBoard(tab);
    ChartWidget& chart = tab.findChild<ChartPanel*>()->widget();
    DataTableView& table = tab.findChild<TablePanel*>()->view();
    const auto norm = std::ranges::find(chart.chart().points, Message::of("norm"), &ChartPoint::label);
    ASSERT_NE(norm, chart.chart().points.end());
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(norm->at).toPoint());
    EXPECT_EQ(table.currentIndex().data(), "norm");

    const QImage withNormRinged = chart.grab().toImage();
    QTest::keyClick(&table, Qt::Key_Up);
    EXPECT_NE(chart.grab().toImage(), withNormRinged);
    QTest::keyClick(&table, Qt::Key_Down);
    EXPECT_EQ(chart.grab().toImage(), withNormRinged);
}

TEST(EfficiencyTab, TheScopeChooserEditsTheStudy) {
    EfficiencyTab tab;
    showHandMadeBoard(tab);
    Study study;
    QObject::connect(&tab, &StudyView::editRequested, [&](const StudyView::Edit& edit) { study = edit(study); });
    for (QAction* choice : tab.findChild<ScopeChooser*>()->findChildren<QAction*>()) {
        if (choice->text() == "Power at the system") {
            choice->trigger();
        }
    }
    EXPECT_EQ(study.powerScope, PowerScope::System);
}

TEST(OverviewTab, ShowsTheBestCostWithoutScrolling) {
    OverviewTab tab;
    tab.resize(720, 400);
    tab.setEvaluation(evaluate(exampleStudy("smart-camera").value()), {});
    tab.show();
    QCoreApplication::processEvents();
    const DataTableView& view = tab.findChild<TablePanel*>()->view();
    EXPECT_EQ(view.verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(view.table().columns.back().heading.render(), "Odds");

    tab.resize(1400, 700);
    QCoreApplication::processEvents();
    EXPECT_EQ(view.verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(view.table().rows.back().cells.front().text.render(), "Odds");
}

TEST(OverviewTab, SaysWhatAnEmptyBoardLacks) {
    OverviewTab tab;
    tab.setEvaluation(evaluate({}), {});
    tab.show();
    for (const ChartPanel* panel : tab.findChildren<ChartPanel*>()) {
        EXPECT_FALSE(panel->widget().isVisible());
        EXPECT_FALSE(panel->chart().notes.empty());
    }
}

TEST(OverviewTab, ANarrowCostTableGivesUpOtherFiguresBeforeTheAnswer) {
    OverviewTab tab;
    tab.resize(650, 400);
    tab.setEvaluation(evaluate(exampleStudy("chat-service").value()), {});
    tab.show();
    QCoreApplication::processEvents();
    const DataTableView& view = tab.findChild<TablePanel*>()->view();
    EXPECT_EQ(view.horizontalScrollBar()->maximum(), 0);
    EXPECT_EQ(view.table().columns.rbegin()[1].heading.render(), "per 1M tokens");
}

} // namespace
} // namespace rafter
