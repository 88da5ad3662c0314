#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/scene.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace rafter {
namespace {

bool isFinite(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

qreal distanceTo(const QLineF& line, QPointF point) {
    const QPointF step = line.p2() - line.p1();
    const qreal along = QPointF::dotProduct(point - line.p1(), step) / std::max(QPointF::dotProduct(step, step), 1e-9);
    return QLineF(line.pointAt(std::clamp(along, 0.0, 1.0)), point).length();
}

QColor seeThrough(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

void drawBand(QPainter& painter, const ChartScene& scene, const ChartLine& line) {
    QPolygonF outline;
    const auto flush = [&] {
        painter.drawPolygon(scene.area.contains(outline.boundingRect()) ? outline : outline.intersected(scene.area));
        outline.clear();
    };
    painter.setBrush(seeThrough(inkColor(scene.theme, line.ink), 0.13F));
    for (std::size_t index = 0; index < std::min(line.band.size(), line.points.size()); ++index) {
        const QPointF low = scene.pixel({line.points[index].x, line.band[index].low});
        const QPointF high = scene.pixel({line.points[index].x, line.band[index].high});
        if (isFinite(low) && isFinite(high) && std::isfinite(line.points[index].y)) {
            outline.append(low);
            outline.prepend(high);
        } else {
            flush();
        }
    }
    flush();
}

void drawWhiskers(QPainter& painter, const ChartScene& scene, const ChartPoint& point) {
    painter.setPen(QPen(seeThrough(inkColor(scene.theme, point.ink), 0.45F), 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& whisker : whiskersOf(scene, point)) {
        if (const auto inside = clippedLine(whisker, scene.area)) {
            painter.drawLine(*inside);
        }
    }
}

void drawPoint(QPainter& painter, const ChartScene& scene, const ChartPoint& point, bool highlighted) {
    const QPointF centre = scene.pixel(point.at);
    const qreal width = markerWidth(scene, point);
    const QColor color = inkColor(scene.theme, point.ink);
    painter.setOpacity(point.emphasis == Emphasis::Faint && !highlighted ? 0.5 : 1);
    drawMark(painter, scene, point, centre);
    painter.setOpacity(1);
    if (highlighted || point.emphasis == Emphasis::Strong) {
        painter.setPen(QPen(highlighted ? scene.theme.text : color, 1.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 0.65 * width + 2.5, 0.65 * width + 2.5);
    }
}

QStringList valuesAt(const Chart& chart, ChartXy at) {
    const auto describe = [](const ChartAxis& axis, double value) {
        return toText(Message::tr("%1: %2").with(axis.title, axis.text(value)));
    };
    return {describe(chart.x, at.x), describe(chart.y, at.y)};
}

std::optional<ChartHit> lineAt(const ChartScene& scene, QPointF position) {
    const ChartLine* nearest = nullptr;
    const MarkControl* control = nullptr;
    qreal least = 6;
    for (const ChartLine& line : scene.chart.lines) {
        // Where roofs lie on each other, the hand means one that moves, and of those the selected card's.
        const qreal favour = (line.info.controls.empty() ? 0 : 1) + (line.emphasis == Emphasis::Strong ? 2 : 0);
        for (std::size_t piece = 0; !line.info.name.empty() && piece + 1 < line.points.size(); ++piece) {
            for (const QLineF& shown : visiblePath(scene, std::span(line.points).subspan(piece, 2))) {
                if (const qreal distance = distanceTo(shown, position) - favour; distance < least) {
                    least = distance;
                    nearest = &line;
                    control = piece < line.info.controls.size() ? &line.info.controls[piece] : nullptr;
                }
            }
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    const ChartXy corner = std::ranges::min(nearest->points, {}, [&](ChartXy at) {
        return isFinite(scene.pixel(at)) ? QLineF(scene.pixel(at), position).length() : HUGE_VAL;
    });
    return ChartHit{&nearest->info, valuesAt(scene.chart, corner), nullptr, control};
}

} // namespace

/// Liang and Barsky 1984.
std::optional<QLineF> clippedLine(const QLineF& line, const QRectF& box) {
    qreal enters = 0;
    qreal leaves = 1;
    const auto narrow = [&](qreal start, qreal step, qreal low, qreal high) {
        if (step == 0) {
            return start >= low && start <= high;
        }
        enters = std::max(enters, std::min((low - start) / step, (high - start) / step));
        leaves = std::min(leaves, std::max((low - start) / step, (high - start) / step));
        return enters < leaves;
    };
    if (!narrow(line.x1(), line.dx(), box.left(), box.right()) ||
        !narrow(line.y1(), line.dy(), box.top(), box.bottom())) {
        return std::nullopt;
    }
    return QLineF(line.pointAt(enters), line.pointAt(leaves));
}

QFont chartFont(const Theme& theme) {
    return figureFont(theme, 11);
}

std::vector<QLineF> visiblePath(const ChartScene& scene, std::span<const ChartXy> points) {
    std::vector<QLineF> path;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QLineF piece(scene.pixel(points[index - 1]), scene.pixel(points[index]));
        if (const auto inside = isFinite(piece.center()) ? clippedLine(piece, scene.area) : std::nullopt) {
            path.push_back(*inside);
        }
    }
    return path;
}

std::vector<QLineF> whiskersOf(const ChartScene& scene, const ChartPoint& point) {
    std::vector<QLineF> whiskers;
    if (point.xRange) {
        whiskers.emplace_back(scene.pixel({point.xRange->low, point.at.y}),
                              scene.pixel({point.xRange->high, point.at.y}));
    }
    if (point.yRange) {
        whiskers.emplace_back(scene.pixel({point.at.x, point.yRange->low}),
                              scene.pixel({point.at.x, point.yRange->high}));
    }
    std::erase_if(whiskers, [](const QLineF& whisker) { return !isFinite(whisker.center()); });
    return whiskers;
}

QLineF guideLine(const ChartScene& scene, const ChartGuide& guide) {
    const QPointF at = scene.pixel({guide.value, guide.value});
    return guide.axis == ChartDirection::X ? QLineF(at.x(), scene.area.top(), at.x(), scene.area.bottom())
                                           : QLineF(scene.area.right(), at.y(), scene.area.left(), at.y());
}

QRectF regionBox(const ChartScene& scene, const ChartRegion& region) {
    const QPointF from = region.from ? scene.pixel({*region.from, *region.from}) : scene.area.bottomLeft();
    const QPointF to = region.to ? scene.pixel({*region.to, *region.to}) : scene.area.topRight();
    QRectF box = scene.area;
    if (region.axis == ChartDirection::X) {
        box.setLeft(std::max(box.left(), from.x()));
        box.setRight(std::min(box.right(), to.x()));
    } else {
        box.setTop(std::max(box.top(), to.y()));
        box.setBottom(std::min(box.bottom(), from.y()));
    }
    return box.isValid() ? box : QRectF();
}

qreal markerWidth(const ChartScene& scene, const ChartPoint& point) {
    return point.size * (scene.area.height() < 200 ? 8.5 : scene.area.height() < 380 ? 10 : 13);
}

void drawShading(QPainter& painter, const ChartScene& scene) {
    painter.setPen(Qt::NoPen);
    for (const ChartRegion& region : scene.chart.regions) {
        painter.fillRect(regionBox(scene, region), seeThrough(inkColor(scene.theme, region.ink), 0.08F));
    }
    for (const ChartLine& line : scene.chart.lines) {
        if (!line.band.empty()) {
            drawBand(painter, scene, line);
        }
    }
}

void drawGuides(QPainter& painter, const ChartScene& scene) {
    for (const ChartGuide& guide : scene.chart.guides) {
        const QLineF line = guideLine(scene, guide);
        if (scene.shows(line.center())) {
            painter.setPen(QPen(inkColor(scene.theme, guide.ink), 1.1, Qt::DashLine));
            painter.drawLine(line);
        }
    }
}

void drawMark(QPainter& painter, const ChartScene& scene, const ChartPoint& point, QPointF centre) {
    const qreal width = markerWidth(scene, point);
    const QColor color = inkColor(scene.theme, point.ink);
    // A hollow marker must not hide one beneath it.
    Theme unfilled = scene.theme;
    unfilled.surface.setAlpha(0);
    if (point.ink.role == InkRole::Card && !point.disc) {
        drawMarker(painter, unfilled, point.ink.index, centre, width, !point.hollow);
    } else {
        painter.setPen(point.hollow ? QPen(color, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(point.hollow ? unfilled.surface : color);
        painter.drawEllipse(centre, width / 2, width / 2);
    }
}

void drawPoints(QPainter& painter, const ChartScene& scene) {
    std::vector<const ChartPoint*> shown;
    for (const ChartPoint& point : scene.chart.points) {
        if (scene.shows(scene.pixel(point.at))) {
            shown.push_back(&point);
        }
    }
    for (const ChartPoint* point : shown) {
        drawWhiskers(painter, scene, *point);
    }
    // Large markers go first, so that they hide no small one; the highlighted one goes last.
    const auto isHighlighted = [&](const ChartPoint* point) {
        return scene.highlighted && point->info.id == scene.highlighted;
    };
    std::ranges::stable_sort(shown, {}, [&](const ChartPoint* point) {
        return std::tuple(isHighlighted(point), point->emphasis, !point->hollow, -point->size);
    });
    for (const ChartPoint* point : shown) {
        drawPoint(painter, scene, *point, isHighlighted(point));
    }
}

std::optional<ChartHit> markAt(const ChartScene& scene, QPointF position) {
    const ChartPoint* nearest = nullptr;
    qreal least = HUGE_VAL;
    for (const ChartPoint& point : scene.chart.points) {
        const qreal distance = QLineF(scene.pixel(point.at), position).length();
        // What can be dragged or clicked lies among marks that cannot, and must stay within reach.
        const qreal rank = distance - (point.info.controls.empty() && !point.info.id ? 0 : 3);
        if (rank < least && distance <= markerWidth(scene, point) / 2 + 4) {
            least = rank;
            nearest = &point;
        }
    }
    if (nearest == nullptr) {
        return lineAt(scene, position);
    }
    const std::vector<MarkControl>& controls = nearest->info.controls;
    return ChartHit{&nearest->info, valuesAt(scene.chart, nearest->at), nearest,
                    controls.empty() ? nullptr : controls.data()};
}

} // namespace rafter
