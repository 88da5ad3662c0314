#pragma once

#include "views/chart.h"
#include "widgets/base/theme.h"

#include <QLineF>
#include <QMarginsF>
#include <QRectF>
#include <functional>
#include <span>

namespace rafter {

/// A chart with its place on a surface, as the axes have it now.
struct ChartScene {
    const Chart& chart;
    const Theme& theme;
    QRectF whole;
    QRectF area; ///< Within the axes.
    std::function<QPointF(ChartXy)> pixel;
    std::optional<int> highlighted; ///< A mark's id.
    bool hasGutter = false;
    const ChartPoint* hovered = nullptr;
    std::optional<QPointF> hand; ///< Where a mark is held.

    /// Within the axes, or on them.
    [[nodiscard]] bool shows(QPointF point) const {
        return qIsFinite(point.x() + point.y()) && area.adjusted(-1, -1, 1, 1).contains(point);
    }
};

/// A mark under the pointer.
struct ChartHit {
    const MarkInfo* info = nullptr;
    QStringList values; ///< For a mark that has no details of its own.
    const ChartPoint* point = nullptr;
    const MarkControl* control = nullptr;
};

QFont chartFont(const Theme& theme);
/// Marks are cut to the axes by hand, since Qt 6.4 writes no clipping into SVG files.
std::optional<QLineF> clippedLine(const QLineF& line, const QRectF& box);
/// The pieces of a line that lie within the axes.
std::vector<QLineF> visiblePath(const ChartScene& scene, std::span<const ChartXy> points);
std::vector<QLineF> whiskersOf(const ChartScene& scene, const ChartPoint& point);
QLineF guideLine(const ChartScene& scene, const ChartGuide& guide);
QRectF regionBox(const ChartScene& scene, const ChartRegion& region);
qreal markerWidth(const ChartScene& scene, const ChartPoint& point);

/// Regions and bands, which lie under the lines.
void drawShading(QPainter& painter, const ChartScene& scene);
void drawGuides(QPainter& painter, const ChartScene& scene);
void drawPoints(QPainter& painter, const ChartScene& scene);
void drawMark(QPainter& painter, const ChartScene& scene, const ChartPoint& point, QPointF centre);
/// Where the marks were before the last edit, and arrows from there.
void drawGhosts(QPainter& painter, const ChartScene& scene);
void drawArrow(QPainter& painter, const QLineF& line, const QColor& color);
/// The hovered point's distance to its roof, and the hand that holds a mark.
void drawPointer(QPainter& painter, const ChartScene& scene);
void drawLabels(QPainter& painter, const ChartScene& scene);
std::optional<ChartHit> markAt(const ChartScene& scene, QPointF position);

/// Where many lines end at the right, they are named in a column beside the axes. 0 for a chart without one.
qreal gutterWidth(const Chart& chart, const Theme& theme, qreal wholeWidth);
/// Returns the lines that it named.
std::vector<const ChartLine*> drawGutter(QPainter& painter, const ChartScene& scene);

/// The room around the bars, for their names, texts and key.
QMarginsF barMargins(const Chart& chart, const Theme& theme, QSizeF size);
void drawBars(QPainter& painter, const ChartScene& scene);
std::optional<ChartHit> barAt(const ChartScene& scene, QPointF position);

} // namespace rafter
