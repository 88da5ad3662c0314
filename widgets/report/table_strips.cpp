#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/canvas.h"
#include "widgets/charts/table_painter.h"
#include "widgets/report/strips.h"

#include <QPainter>
#include <algorithm>

namespace rafter {
namespace {

/// A table of no more rows than this stays on one page.
constexpr std::size_t kShortTableRows = 10;
/// A longer one begins on a page only if this many of its rows fit there.
constexpr std::size_t kLeastOpeningRows = 6;
constexpr int kMostCellLines = 40;
/// Beyond the cells' padding, which leaves neighbouring figures hard to tell apart on paper.
constexpr qreal kGapBetweenColumns = 6;

/// Tables of prose, and those too wide for the page, are set smaller.
std::shared_ptr<const TablePainter> pageLayoutOf(const DataTable& table, qreal width) {
    const bool prose = table.columns.size() == 3 && !table.columns.back().numeric;
    const qreal room = width - kGapBetweenColumns * std::max(static_cast<qreal>(table.columns.size()) - 1, 0.0);
    std::shared_ptr<TablePainter> layout;
    for (int pixels = prose ? 10 : 11; pixels >= 9 && (!layout || layout->minimumWidth() > room); --pixels) {
        layout = std::make_shared<TablePainter>(table, Theme::paper(), pixels, kMostCellLines);
    }
    // The gaps go before any figure is broken.
    layout->fitTo(std::clamp(layout->minimumWidth(), room, width));
    return layout;
}

template <typename Draw>
void forEachColumn(const TablePainter& layout, QRectF box, const Draw& draw) {
    const std::size_t columns = layout.table().columns.size();
    qreal spare = box.width();
    for (std::size_t column = 0; column < columns; ++column) {
        spare -= layout.columnWidth(column);
    }
    const qreal gap = columns > 1 ? spare / static_cast<qreal>(columns - 1) : 0;
    for (std::size_t column = 0; column < columns; ++column) {
        box.setWidth(layout.columnWidth(column));
        draw(column, box);
        box.moveLeft(box.right() + gap);
    }
}

void drawRuleUnder(QPainter& painter, const QRectF& box, const QColor& color, qreal thickness) {
    painter.fillRect(QRectF(box.left(), box.bottom() - thickness, box.width(), thickness), color);
}

Strip headingStrip(const std::shared_ptr<const TablePainter>& layout) {
    const auto draw = [layout](ChartCanvas& canvas, const QRectF& box) {
        forEachColumn(*layout, box, [&](std::size_t column, const QRectF& cell) {
            layout->drawHeading(canvas.painter(), column, cell);
        });
        drawRuleUnder(canvas.painter(), box, canvas.theme().muted, 0.8);
    };
    return {.height = layout->headingHeight() > 0 ? layout->headingHeight() + 8 : 2,
            .draw = draw,
            .spaceBefore = 4,
            .keepWithNext = true};
}

Strip rowStrip(const std::shared_ptr<const TablePainter>& layout, std::size_t row) {
    const RowRole role = layout->table().rows[row].role;
    const auto draw = [layout, row, role](ChartCanvas& canvas, const QRectF& box) {
        if (role != RowRole::Plain) {
            canvas.painter().fillRect(box, role == RowRole::Heading ? canvas.theme().inset : canvas.theme().accentTint);
        }
        forEachColumn(*layout, box, [&](std::size_t column, const QRectF& cell) {
            layout->drawCell(canvas.painter(), row, column, cell);
        });
        drawRuleUnder(canvas.painter(), box, canvas.theme().border, 0.5);
    };
    const std::size_t rows = layout->table().rows.size();
    const bool nearAnEnd = row + 1 < kLeastOpeningRows || row + 3 >= rows;
    return {.height = layout->rowHeight(row) + 7,
            .draw = draw,
            .keepWithNext = row + 1 < rows && (role == RowRole::Heading || nearAnEnd || rows <= kShortTableRows),
            .give = 2};
}

} // namespace

Strips stripsOf(const DataTable& table, qreal width) {
    const Theme& theme = Theme::paper();
    Strips strips = stripsOf(ReportHeading{table.title}, width);
    const bool titled = !strips.empty();
    for (Strip& line : textStrips(toText(table.finding), figureFont(theme, 11), theme.muted, width)) {
        line.keepWithNext = true;
        strips.push_back(std::move(line));
    }
    const auto layout = pageLayoutOf(table, width);
    const auto header = std::make_shared<const Strip>(headingStrip(layout));
    strips.push_back(*header);
    strips.front().spaceBefore = titled ? strips.front().spaceBefore : 10;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        strips.push_back(rowStrip(layout, row));
        strips.back().header = header;
    }
    Strips notes = textStrips(paragraphOf(table.notes), figureFont(theme, 10), theme.muted, width);
    if (!notes.empty()) {
        strips.back().keepWithNext = true;
        notes.front().spaceBefore = 5;
        std::ranges::move(notes, std::back_inserter(strips));
    }
    return strips;
}

} // namespace rafter
