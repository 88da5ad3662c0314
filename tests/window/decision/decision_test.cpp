#include "tests/window/support/window_fixture.h"
#include "widgets/base/number_field.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/charts/table_panel.h"
#include "widgets/decision/cost_tab.h"
#include "widgets/decision/flexibility_tab.h"
#include "widgets/decision/search_dialog.h"
#include "widgets/decision/sweep_tab.h"
#include "widgets/report/export.h"

#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTabWidget>
#include <gmock/gmock.h>

namespace rafter {
namespace {

class DecisionTest : public WindowTest {
protected:
    template <typename Tab>
    Tab& openTab() {
        auto* tab = window->findChild<Tab*>();
        window->tabs().setCurrentWidget(tab);
        settle();
        return *tab;
    }

    SearchDialog& openSearch() {
        EXPECT_TRUE(window->files().open("example:smart-camera"));
        click(*window, "Find best hardware");
        return *window->findChild<SearchDialog*>();
    }

    [[nodiscard]] Cost firstCost() const { return settled()->cards.front().outcomes.front().cost.value(); }
};

TEST_F(DecisionTest, AnAssumptionIsEditedResetAndUndone) {
    auto& tab = openTab<CostTab>();
    click(tab, "Assumptions");
    const Joules before = firstCost().energy;
    auto* pue = tab.findChild<NumberField*>("pue");
    pue->selectAll();
    QTest::keyClicks(pue, "2.5");
    QTest::keyClick(pue, Qt::Key_Return);
    settle();
    EXPECT_NEAR(firstCost().energy / before, 2, 1e-9);
    EXPECT_THAT(textIn(tab), testing::HasSubstr("Changed by the user"));

    click(tab, "Reset all");
    EXPECT_EQ(pue->text(), "1.25");
    window->document().undoStack().undo();
    settle();
    EXPECT_EQ(pue->text(), "2.5");
}

TEST_F(DecisionTest, ADragOfAWeightIsOneUndoStep) {
    auto* slider = openTab<FlexibilityTab>().findChild<QSlider*>("weight.suppliers");
    const double before = settled()->cards.front().flexibility.score;
    slider->setSliderDown(true);
    slider->setValue(50);
    slider->setValue(90);
    slider->setSliderDown(false);
    settle();
    EXPECT_LT(settled()->cards.front().flexibility.score, before);
    EXPECT_EQ(window->document().undoStack().count(), 1);
}

TEST_F(DecisionTest, ThePartsOfTheScoreHaveNoScrollBarsOfTheirOwn) {
    window->resize(1366, 730);
    auto& tab = openTab<FlexibilityTab>();
    click(tab, "Parts of the score");
    const DataTableView& parts = tab.findChild<StudyView*>("parts")->findChild<TablePanel*>()->view();
    EXPECT_TRUE(QTest::qWaitFor([&] { return parts.verticalScrollBar()->maximum() == 0; }, kPatience));
}

TEST_F(DecisionTest, TheSweepDrawsALineForEachCardThatRuns) {
    const auto* panel = openTab<SweepTab>().findChild<ChartPanel*>();
    EXPECT_TRUE(QTest::qWaitFor([&] { return panel->chart().lines.size() == 4; }, kPatience));
}

TEST_F(DecisionTest, AnEmptyBoardHasAssumptionsButNoVerdict) {
    window->document().reset({});
    auto& tab = openTab<CostTab>();
    click(tab, "Assumptions");
    EXPECT_FALSE(tab.findChild<QWidget*>("verdict")->isVisible());
    EXPECT_NE(tab.findChild<NumberField*>("pue"), nullptr);
}

TEST_F(DecisionTest, TheSweepOfAnEmptyBoardTakesNoRange) {
    ASSERT_TRUE(window->files().startNew());
    settle();
    const auto* from = openTab<SweepTab>().findChild<NumberField*>();
    EXPECT_FALSE(from->isEnabled());
}

TEST_F(DecisionTest, TheShortlistGoesOnTheBoardInOneUndoStep) {
    const SearchDialog& dialog = openSearch();
    const Study before = study();
    click(dialog, "Put the shortlist");
    ASSERT_FALSE(study().cards.empty());
    EXPECT_NE(study(), before);
    EXPECT_GE(result(0).throughput.value, 30);
    window->document().undoStack().undo();
    EXPECT_EQ(study(), before);
}

TEST_F(DecisionTest, ASearchCanBeCancelledAndStartedAgain) {
    SearchDialog dialog(study(), {});
    dialog.show();
    QSignalSpy answers(&dialog, &SearchDialog::answered);
    button(dialog, "Cancel")->click();
    ASSERT_TRUE(answers.wait(kPatience));
    EXPECT_EQ(button(dialog, "Put the shortlist"), nullptr);
    EXPECT_THAT(textIn(dialog), testing::HasSubstr("cancelled"));
    click(dialog, "Search");
    EXPECT_NE(button(dialog, "Cancel"), nullptr);
}

TEST_F(DecisionTest, WritesTheWorkbookOrSaysWhyNot) {
    QFile file(folder.filePath("cost.xlsx"));
    ASSERT_TRUE(exportStudy(*settled(), file.fileName()));
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    EXPECT_TRUE(file.readAll().contains("xl/worksheets/sheet2.xml"));
    EXPECT_FALSE(exportStudy(*settled(), folder.filePath("missing/cost.xlsx")));
}

} // namespace
} // namespace rafter
