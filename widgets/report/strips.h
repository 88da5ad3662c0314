#pragma once

#include "views/report.h"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>
#include <span>

namespace rafter {

class ChartCanvas;

/// A slice of a page that is never split: a line of text, a table's row, a row of charts.
struct Strip {
    qreal height = 0;
    std::function<void(ChartCanvas&, const QRectF&)> draw;
    qreal spaceBefore = 0; ///< Dropped at the top of a page.
    bool keepWithNext = false;
    qreal give = 0; ///< How much taller or shorter it may be drawn, so that pages fill evenly.
    bool opensSection = false;
    std::shared_ptr<const Strip> header; ///< Goes above it at the top of a page.
};
using Strips = std::vector<Strip>;

Strips mastheadStrips(const QString& kind, const QString& title, const QString& byline, qreal width);
Strips stripsOf(const ReportHeading& heading, qreal width);
Strips stripsOf(const ReportParagraph& paragraph, qreal width);
Strips stripsOf(const ReportCommand& command, qreal width);
Strips stripsOf(const ReportList& list, qreal width);
Strips stripsOf(const ReportCharts& row, qreal width);
Strips stripsOf(const ReportBlanks& blanks, qreal width);
Strips stripsOf(const DataTable& table, qreal width);

/// On one page, with the strip that follows them.
void keepTogether(std::span<Strip> strips);
/// A strip for each line. The first two and the last two stay together.
Strips textStrips(const QString& text, const QFont& font, const QColor& color, qreal width, int maxLines = 100'000);

} // namespace rafter
