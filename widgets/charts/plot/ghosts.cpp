#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/scene.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr qreal kArrowHead = 6;

/// From the old roof to the new, halfway along a piece that has moved.
void drawRoofArrow(QPainter& painter, const ChartScene& scene, const ChartLine& line, bool onSlope) {
    const ChartXy old = line.before[1];
    const ChartXy now = line.points[1];
    const double x = onSlope ? std::sqrt(line.points[0].x * std::min(old.x, now.x))
                             : std::sqrt(line.points[2].x * std::max(old.x, now.x));
    const auto above = [&](ChartXy ridge) { return scene.pixel({x, ridge.y * std::min(1.0, x / ridge.x)}); };
    if (const auto arrow = clippedLine({above(old), above(now)}, scene.area)) {
        drawArrow(painter, *arrow, inkColor(scene.theme, line.ink));
    }
}

void drawGhostLine(QPainter& painter, const ChartScene& scene, const ChartLine& line) {
    painter.setPen(QPen(tinted(scene.theme, inkColor(scene.theme, line.ink), 0.45), 1.6, Qt::DashLine));
    for (const QLineF& piece : visiblePath(scene, line.before)) {
        painter.drawLine(piece);
    }
    if (line.isRoof) {
        drawRoofArrow(painter, scene, line, true);
        drawRoofArrow(painter, scene, line, false);
    }
}

void drawGhostPoint(QPainter& painter, const ChartScene& scene, const ChartPoint& point) {
    const QLineF way(scene.pixel(*point.before), scene.pixel(point.at));
    if (!scene.shows(way.p1())) {
        return;
    }
    painter.setOpacity(0.3);
    drawMark(painter, scene, point, way.p1());
    painter.setOpacity(1);
    const qreal clear = (markerWidth(scene, point) / 2 + 1) / std::max(way.length(), 1.0);
    if (clear < 0.5 && scene.shows(way.p2())) {
        drawArrow(painter, {way.pointAt(clear), way.pointAt(1 - clear)}, inkColor(scene.theme, point.ink));
    }
}

void drawGap(QPainter& painter, const ChartScene& scene, const ChartPoint& point) {
    const QPointF from = scene.pixel(point.at);
    const QPointF to(from.x(), std::max(scene.pixel({point.at.x, point.gap->roof}).y(), scene.area.top()));
    painter.setPen(QPen(scene.theme.text, 1.3));
    painter.drawLines({QLineF(from, to), QLineF(to - QPointF(4, 0), to + QPointF(4, 0))});

    // The tooltip takes the room below and to the right.
    painter.setFont(chartFont(scene.theme));
    const QStringList lines = wrapText(toText(point.gap->cause), painter.font(), scene.whole.width() - 12, 2);
    QRectF box(0, 0, textWidth(lines.value(0), painter.font()) + 10, lines.size() * lineHeight(painter.font()) + 4);
    box.moveBottomRight({from.x() - 9, (from.y() + to.y() + box.height()) / 2});
    if (box.left() < scene.whole.left()) {
        box.moveBottomLeft({scene.whole.left(), std::min(from.y(), to.y()) - 6});
    }
    box.moveTop(std::max(box.top(), scene.whole.top()));
    painter.setPen(QPen(scene.theme.border, 1));
    painter.setBrush(scene.theme.surface);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(scene.theme.text);
    drawLines(painter, box, lines, Qt::AlignHCenter);
}

} // namespace

void drawArrow(QPainter& painter, const QLineF& line, const QColor& color) {
    if (line.length() < kArrowHead) {
        return;
    }
    const QPointF back = (line.p1() - line.p2()) / line.length() * kArrowHead;
    const QPointF side(-back.y() / 2, back.x() / 2);
    // A long one must not pass for a curve.
    painter.setPen(QPen(color, 1.4, line.length() > 10 * kArrowHead ? Qt::DotLine : Qt::SolidLine));
    painter.drawLine(line.p1(), line.p2() + back);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p2(), line.p2() + back + side, line.p2() + back - side}));
}

void drawGhosts(QPainter& painter, const ChartScene& scene) {
    for (const ChartLine& line : scene.chart.lines) {
        if (!line.before.empty()) {
            drawGhostLine(painter, scene, line);
        }
    }
    for (const ChartPoint& point : scene.chart.points) {
        if (point.before) {
            drawGhostPoint(painter, scene, point);
        }
    }
}

void drawPointer(QPainter& painter, const ChartScene& scene) {
    if (scene.hovered != nullptr && scene.hovered->gap) {
        drawGap(painter, scene, *scene.hovered);
    }
    if (scene.hand) {
        QColor halo = scene.theme.accent;
        halo.setAlphaF(0.2F);
        painter.setPen(QPen(scene.theme.accent, 1.5));
        painter.setBrush(halo);
        painter.drawEllipse(*scene.hand, 11, 11);
    }
}

} // namespace rafter
