#include "widgets/charts/table_painter.h"

#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace rafter {
namespace {

constexpr qreal kCellPadding = 4;
constexpr qreal kCellMarker = 14;

/// Measuring is slow, so of a long column only the texts with the most letters are measured.
qreal widestOf(QStringList texts, const QFont& font) {
    constexpr qsizetype kMeasured = 12;
    texts.removeDuplicates();
    const auto end = texts.begin() + std::min(kMeasured, texts.size());
    std::partial_sort(texts.begin(), end, texts.end(),
                      [](const auto& a, const auto& b) { return a.size() > b.size(); });
    return std::accumulate(texts.begin(), end, 0.0,
                           [&](qreal widest, const QString& text) { return std::max(widest, textWidth(text, font)); });
}

} // namespace

TablePainter::TablePainter(DataTable table, const Theme& theme, int fontPixels, int maxLines)
    : m_table(std::move(table)), m_theme(theme), m_plain(figureFont(theme, fontPixels)),
      m_strong(figureFont(theme, fontPixels, QFont::DemiBold)), m_small(figureFont(theme, fontPixels - 2)),
      m_maxLines(maxLines) {
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        m_columns.push_back(measure(column));
    }
}

const DataCell& TablePainter::cell(std::size_t row, std::size_t column) const {
    static const DataCell kBlank;
    return column < m_table.rows[row].cells.size() ? m_table.rows[row].cells[column] : kBlank;
}

qreal TablePainter::padding(std::size_t column) const {
    // Words that follow figures need a wider gap.
    const bool afterFigures = column > 0 && !m_table.columns[column].numeric && m_table.columns[column - 1].numeric;
    return (afterFigures ? 5 : 2) * kCellPadding;
}

QRectF TablePainter::inner(std::size_t column, const QRectF& box) const {
    return box.adjusted(padding(column) - kCellPadding, 0, -kCellPadding, 0);
}

TablePainter::Column TablePainter::measure(std::size_t column) const {
    const Wording wording = userWording();
    QStringList plain;
    QStringList strong;
    QStringList small;
    qreal marker = 0;
    for (std::size_t row = 0; row < m_table.rows.size(); ++row) {
        const DataRow& source = m_table.rows[row];
        if (source.role != RowRole::Heading) {
            (source.role == RowRole::Total ? strong : plain)
                << QString::fromStdString(cell(row, column).text.render(wording));
            small << QString::fromStdString(cell(row, column).below.render(wording));
            marker = column == 0 && source.marker ? kCellMarker : marker;
        }
    }
    const DataColumn& source = m_table.columns[column];
    const QString heading = toText(source.heading);
    const qreal headingMarker = source.marker ? kCellMarker : 0;
    const qreal cells =
        marker + std::max({widestOf(plain, m_plain), widestOf(strong, m_strong), widestOf(small, m_small)});
    const qreal em = m_plain.pixelSize();
    const qreal longestWord = std::min(widestOf(heading.split(' '), m_strong), 8 * em) + headingMarker;
    // A name without spaces could only be broken anywhere.
    const bool canWrap = std::ranges::any_of(plain, [](const QString& text) { return text.contains(' '); });
    const qreal narrowest = (source.numeric ? 7.5 : canWrap ? 9 : 12) * em;
    return {.cells = cells + padding(column),
            .natural = std::max(cells, textWidth(heading, m_strong) + headingMarker) + padding(column),
            .least = std::max(std::min(cells, narrowest), longestWord) + padding(column),
            .appetite =
                std::sqrt(4 + std::max(plain.join(QString()).size() / (plain.size() + 1.0), 0.7 * heading.size())),
            .numeric = source.numeric};
}

qreal TablePainter::minimumWidth() const {
    return std::accumulate(m_columns.begin(), m_columns.end(), 0.0,
                           [](qreal sum, const Column& column) { return sum + column.least; });
}

void TablePainter::fitTo(qreal width) {
    m_width = width;
    // Air between figures comes after cells on one line, but before headings on one line.
    qreal spare = width;
    for (const Column& column : m_columns) {
        spare -= std::max(column.cells, column.least);
    }
    const qreal air = std::clamp(spare / (m_columns.size() + 1), 0.0, 2 * kCellPadding);
    const auto fillTo = [&](qreal level) {
        qreal sum = 0;
        for (Column& column : m_columns) {
            sum += column.width =
                std::max(column.least + (column.numeric ? air : 0), std::min(level * column.appetite, column.natural));
        }
        return sum;
    };
    qreal level = width / 2;
    while (level > 0 && fillTo(level) > width) {
        level -= 0.25;
    }
    const qreal used = fillTo(level);
    for (Column& column : m_columns) {
        column.width = used > width ? column.width * width / used : column.width + (width - used) / m_columns.size();
    }
}

const QFont& TablePainter::fontOf(std::size_t row) const {
    return m_table.rows[row].role == RowRole::Plain ? m_plain : m_strong;
}

TablePainter::Lines TablePainter::linesOf(std::size_t row, std::size_t column) const {
    const DataRow& source = m_table.rows[row];
    // Not every text was measured. One that is a little wider than those uses the padding, as its row has one line.
    const Column& room = m_columns[column];
    const qreal leeway = room.cells <= room.width ? kCellPadding : 0;
    const qreal width = (source.role == RowRole::Heading ? m_width : room.width + leeway) - padding(column) -
                        (column == 0 && source.marker ? kCellMarker : 0);
    return {wrapText(toText(cell(row, column).text), fontOf(row), width, m_maxLines),
            wrapText(toText(cell(row, column).below), m_small, width, m_maxLines)};
}

QStringList TablePainter::headingLines(std::size_t column) const {
    const DataColumn& source = m_table.columns[column];
    const qreal width = m_columns[column].width - padding(column) - (source.marker ? kCellMarker : 0);
    return wrapText(toText(source.heading), m_strong, width, std::min(m_maxLines, 8));
}

qreal TablePainter::headingHeight() const {
    qsizetype lines = 0;
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        lines = std::max(lines, headingLines(column).size());
    }
    return lines * lineHeight(m_strong);
}

qreal TablePainter::rowHeight(std::size_t row) const {
    qreal height = lineHeight(m_plain);
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        if (m_columns[column].cells > m_columns[column].width || !cell(row, column).below.empty() ||
            m_table.rows[row].role == RowRole::Heading) {
            const Lines lines = linesOf(row, column);
            height =
                std::max(height, lines.main.size() * lineHeight(m_plain) + lines.below.size() * lineHeight(m_small));
        }
    }
    return height;
}

void TablePainter::drawHeading(QPainter& painter, std::size_t column, const QRectF& box) const {
    const DataColumn& source = m_table.columns[column];
    const QStringList lines = headingLines(column);
    QRectF text = inner(column, box);
    text.setTop(text.bottom() - 4 - lines.size() * lineHeight(m_strong));
    text.setBottom(text.bottom() - 4);
    if (source.marker) {
        text.setLeft(source.numeric ? text.right() - widestOf(lines, m_strong) : text.left() + kCellMarker);
        drawMarker(painter, m_theme, *source.marker, {text.left() - 9, text.top() + lineHeight(m_strong) / 2}, 8);
    }
    painter.setFont(m_strong);
    painter.setPen(m_theme.text);
    drawLines(painter, text, lines, source.numeric ? Qt::AlignRight : Qt::AlignLeft);
}

void TablePainter::drawCell(QPainter& painter, std::size_t row, std::size_t column, const QRectF& box) const {
    const DataRow& source = m_table.rows[row];
    const bool heading = source.role == RowRole::Heading;
    const Lines lines = linesOf(row, column);
    const Qt::Alignment side = m_table.columns[column].numeric && !heading ? Qt::AlignRight : Qt::AlignLeft;
    const qreal below = lines.below.size() * lineHeight(m_small);
    QRectF text = inner(column, box);
    text.setTop(box.center().y() - (lines.main.size() * lineHeight(m_plain) + below) / 2);
    text.setHeight(lines.main.size() * lineHeight(m_plain));
    if (column == 0 && source.marker) {
        drawMarker(painter, m_theme, *source.marker, {text.left() + 4.5, text.top() + lineHeight(m_plain) / 2}, 8);
        text.setLeft(text.left() + kCellMarker);
    }
    // A warning is underlined, for those who cannot see that it is amber.
    QFont font = fontOf(row);
    font.setUnderline(cell(row, column).ink.role == InkRole::Warning);
    painter.setFont(font);
    painter.setPen(inkTextColor(m_theme, cell(row, column).ink));
    drawLines(painter, text, lines.main, side);
    if (!lines.below.isEmpty()) {
        painter.setFont(m_small);
        painter.setPen(m_theme.muted);
        drawLines(painter, {text.left(), text.bottom(), text.width(), below}, lines.below, side);
    }
}

} // namespace rafter
