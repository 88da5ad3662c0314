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

TEST(DataTableView, CopiesNumbersAsNumbersAndFormulasAsText) {
    DataTableView view;
    view.setTable(threeRows());
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
              "Name\tSize (B)\n'=1+1\t2000000000\nsmall\t9000000\nTotal\t1\n");
}

} // namespace
} // namespace rafter
