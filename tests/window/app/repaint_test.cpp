#include "study/edits.h"
#include "tests/window/support/window_fixture.h"
#include "widgets/charts/data_table_view.h"

#include <QTabBar>
#include <QTabWidget>

namespace rafter {
namespace {

struct PaintCount : QObject {
    explicit PaintCount(QWidget& watched) { watched.installEventFilter(this); }
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
    int paints = 0;
};

// Painting is most of the cost of a slider's step.
TEST_F(WindowTest, AnEditPaintsTheOverviewsTableOnceAndLeavesTheTabsAlone) {
    const auto editAndPaint = [&](Count requests) {
        Scenario edited = scenario(0);
        edited.workload.concurrency = requests;
        window->document().edit(
            [&](const Study& before) { return withScenario(before, card(0).key(), before.current.value(), edited); },
            {});
        settle();
        // Layouts and paintings each take a turn of the event loop.
        for (int turn = 0; turn < 20; ++turn) {
            QApplication::processEvents();
        }
    };
    editAndPaint(20);
    PaintCount table(*window->tabs().currentWidget()->findChild<DataTableView*>()->viewport());
    PaintCount tabs(*window->tabs().tabBar());
    editAndPaint(21);
    EXPECT_EQ(table.paints, 1);
    EXPECT_EQ(tabs.paints, 0);
}

} // namespace
} // namespace rafter
