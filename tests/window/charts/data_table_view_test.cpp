#include "widgets/charts/data_table_view.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSignalSpy>
#include <QTest>
#include <gtest/gtest.h>

namespace rafter {
namespace {

DataTable threeRows() {
    return {.columns = {{Message::of("Name"), false}, {Message::of("Size")}},
            .rows = {{.cells = {Message::of("=1+1"), Amount(Bytes(2e9))}, .id = 10},
                     {.cells = {Message::of("small"), Amount(Bytes(9e6))}, .id = 11},
                     {.cells = {Message::of("Total"), Amount(Bytes(1))}, .role = RowRole::Total}}};
}

TEST(DataTableView, SortsByValueAndKeepsTheSelectionAndTheTotal) {
    DataTableView view;
    const QAbstractItemModelTester tester(view.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QSignalSpy selections(&view, &DataTableView::rowSelected);
    view.setSortable(true);
    view.setTable(threeRows());
    view.selectId(10);
    view.horizontalHeader()->setSortIndicator(1, Qt::AscendingOrder);
    view.setTable(threeRows());
    EXPECT_EQ(view.model()->index(0, 1).data(), "9 MB");
    EXPECT_EQ(view.model()->index(2, 0).data(), "Total");
    EXPECT_EQ(view.currentIndex().row(), 1);
    EXPECT_TRUE(selections.isEmpty());
    QTest::keyClick(&view, Qt::Key_Up);
    ASSERT_EQ(selections.size(), 1);
    EXPECT_EQ(selections[0][0], 11);
}

/// Its headings and cells wrap, so a scroll bar that takes some of its width changes its height.
DataTable wrappingTable() {
    DataTable table{.columns = {{Message::of("Card"), false}}};
    for (const char* heading : {"Power at rest", "Mean power", "Energy for a frame", "Hours on a battery"}) {
        table.columns.push_back({Message::of(heading)});
    }
    table.rows.assign(4,
                      {.cells = {Message::of("Ryzen 9 7950X"), Amount(39.7), Amount(44), Amount(4.4), Amount(0.34)}});
    return table;
}

TEST(DataTableView, ComesToRestAtEverySize) {
    struct CountingView : DataTableView {
        int resizes = 0;
        void resizeEvent(QResizeEvent* event) override {
            // Ends a loop before it overflows the stack.
            if (++resizes < 20) {
                DataTableView::resizeEvent(event);
            }
        }
    };
    QWidget page;
    CountingView view;
    view.setParent(&page);
    view.setTable(wrappingTable());
    page.resize(600, 200);
    page.show();
    // The loop began only in a view that was shrinking, and only at a few sizes.
    for (int width = 200; width < 600; width += 5) {
        for (int height = 190; height > 110; height -= 2) {
            view.resizes = 0;
            view.resize(width, height);
            QCoreApplication::processEvents();
            ASSERT_LT(view.resizes, 20) << width << " x " << height;
        }
    }
}

TEST(DataTableView, CopiesNumbersAsNumbersAndFormulasAsText) {
    DataTableView view;
    view.setTable(threeRows());
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
              "Name\tSize (B)\n'=1+1\t2000000000\nsmall\t9000000\nTotal\t1\n");
}

TEST(DataTableView, KeepsANameWithoutSpacesOnOneLine) {
    DataTableView view;
    view.resize(120, 300);
    view.setTable({.columns = {{Message::of("Name"), false}, {Message::of("Size")}},
                   .rows = {{.cells = {Message::of("bottleneck14.conv2.bias")}}, {.cells = {Message::of("conv1")}}}});
    EXPECT_EQ(view.rowHeight(0), view.rowHeight(1));
}

TEST(DataTableView, AWideTableStartsWithWholeColumns) {
    DataTableView view;
    view.resize(200, 300);
    view.setTable({.columns = std::vector<DataColumn>(9, {Message::of("Traffic")}), .rows = {{}}});
    EXPECT_NE(view.columnAt(199), view.columnAt(200));
}

} // namespace
} // namespace rafter
