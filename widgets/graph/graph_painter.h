#pragma once

#include "present/graph_view/graph_view.h"
#include "widgets/base/theme.h"

#include <QRectF>

namespace rafter {

/// From the drawing's units to the screen's.
struct GraphCamera {
    double scale = 1;
    QPointF origin;

    [[nodiscard]] QRectF map(const GraphBox& box) const {
        return {origin + scale * QPointF(box.x, box.y), scale * QSizeF(box.width, box.height)};
    }
};

QColor colorOf(GraphEngine engine, const Theme& theme);
void drawCrossingMark(QPainter& painter, const Theme& theme, QPointF centre, double radius);

/// Draws only what lies in `area`, and less detail as nodes get smaller. Text keeps its size.
void drawGraph(QPainter& painter, const QRectF& area, const GraphView& view, const GraphCamera& camera,
               std::optional<std::size_t> selected, const Theme& theme);

} // namespace rafter
