#include "widgets/charts/label_placer.h"

#include <QtMath>
#include <algorithm>

namespace rafter {
namespace {

QPointF unitVector(qreal degrees) {
    return {qCos(qDegreesToRadians(degrees)), qSin(qDegreesToRadians(degrees))};
}

/// Half the length of the box's shadow on a direction.
qreal reachAlong(const LabelBox& box, QPointF direction) {
    const QPointF along = unitVector(box.degrees);
    return (box.size.width() * std::abs(QPointF::dotProduct(along, direction)) +
            box.size.height() * std::abs(along.x() * direction.y() - along.y() * direction.x())) /
           2;
}

/// The angle at which text along the line reads from left to right.
qreal readingAngle(const QLineF& line) {
    return std::remainder(-line.angle(), 180.0);
}

QPointF pointAtDistance(std::span<const QLineF> path, qreal distance) {
    for (const QLineF& piece : path) {
        if (distance < piece.length()) {
            return piece.pointAt(distance / piece.length());
        }
        distance -= piece.length();
    }
    return path.back().p2();
}

LabelBox boxOf(const QLineF& line) {
    return {line.center(), {line.length(), 1}, -line.angle()};
}

} // namespace

std::array<QPointF, 4> LabelBox::corners() const {
    const QPointF along = unitVector(degrees) * size.width() / 2;
    const QPointF across = unitVector(degrees + 90) * size.height() / 2;
    return {centre - along - across, centre + along - across, centre + along + across, centre - along + across};
}

// Two rectangles are apart if their shadows on the direction of any side are.
bool LabelBox::overlaps(const LabelBox& other) const {
    return std::ranges::all_of(std::array{degrees, degrees + 90, other.degrees, other.degrees + 90}, [&](qreal angle) {
        const QPointF direction = unitVector(angle);
        return std::abs(QPointF::dotProduct(other.centre - centre, direction)) <
               reachAlong(*this, direction) + reachAlong(other, direction);
    });
}

QLineF LabelBox::leaderFrom(QPointF point) const {
    const auto ends = corners();
    return {point, {std::clamp(point.x(), ends[0].x(), ends[2].x()), std::clamp(point.y(), ends[0].y(), ends[2].y())}};
}

LabelPlacer::Obstacle LabelPlacer::obstacle(const LabelBox& box) {
    const QPointF reach(reachAlong(box, {1, 0}), reachAlong(box, {0, 1}));
    return {box, QRectF(box.centre - reach, box.centre + reach)};
}

void LabelPlacer::addMarker(QPointF centre, qreal width) {
    m_solid.push_back(obstacle({centre, {width, width}}));
}

void LabelPlacer::addLine(const QLineF& line) {
    m_lines.push_back(obstacle(boxOf(line)));
}

void LabelPlacer::addBarrier(const QLineF& line) {
    m_solid.push_back(obstacle(boxOf(line)));
}

std::optional<LabelPlacer::Spot> LabelPlacer::place(std::span<const LabelBox> candidates, std::ptrdiff_t ownLines) {
    std::optional<Obstacle> best;
    std::ptrdiff_t fewest = 0;
    for (const LabelBox& box : candidates) {
        const Obstacle candidate = obstacle(box);
        const auto touches = [&](const Obstacle& other) {
            return other.bounds.intersects(candidate.bounds) && other.box.overlaps(box);
        };
        if (!m_area.contains(candidate.bounds) || std::ranges::any_of(m_solid, touches)) {
            continue;
        }
        const std::ptrdiff_t crossings = std::ranges::count_if(m_lines, touches);
        if (!best || crossings < fewest) {
            best = candidate;
            fewest = crossings;
        }
        if (fewest <= ownLines) {
            break;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    m_solid.push_back(*best);
    m_labels.push_back(best->box);
    return Spot{best->box, fewest > 0};
}

std::optional<LabelPlacer::Spot> LabelPlacer::placeAround(QPointF centre, qreal radius, QSizeF size) {
    std::vector<LabelBox> places = placesAround(centre, radius, size);
    std::erase_if(places, [&](const LabelBox& box) {
        const LabelBox leader = boxOf(box.leaderFrom(centre));
        return std::ranges::any_of(m_labels, [&](const LabelBox& label) { return label.overlaps(leader); });
    });
    return place(places);
}

std::vector<LabelBox> placesAround(QPointF centre, qreal radius, QSizeF size) {
    constexpr std::array<QPointF, 8> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
    std::vector<LabelBox> places;
    for (const qreal gap : {2.0, 12.0, 24.0}) {
        for (const QPointF side : kSides) {
            const qreal across = side.x() != 0 && side.y() != 0 ? 0.5 * (radius + gap) : radius + gap;
            const QPointF offset(side.x() * (radius + gap + size.width() / 2), side.y() * (across + size.height() / 2));
            places.push_back({centre + offset, size});
        }
    }
    return places;
}

std::vector<LabelBox> placesOn(std::span<const QLineF> path, QSizeF size) {
    constexpr int kStep = 10;
    std::vector<LabelBox> places;
    for (const QLineF& piece : path) {
        for (int distance = 8; distance + size.width() + 6 <= piece.length(); distance += kStep) {
            places.push_back(
                {piece.pointAt((distance + size.width() / 2) / piece.length()), size, readingAngle(piece)});
        }
    }
    return places;
}

std::vector<LabelBox> placesAlong(std::span<const QLineF> path, QSizeF size) {
    constexpr int kStep = 14;
    qreal length = 0;
    for (const QLineF& piece : path) {
        length += piece.length();
    }
    std::vector<LabelBox> places;
    for (int distance = 4; distance + size.width() <= length; distance += kStep) {
        const QLineF chord(pointAtDistance(path, distance), pointAtDistance(path, distance + size.width()));
        const qreal degrees = readingAngle(chord);
        for (const qreal side : {-90, 90}) {
            places.push_back({chord.center() + unitVector(degrees + side) * (size.height() / 2 + 2), size, degrees});
        }
    }
    if (!path.empty()) {
        std::ranges::copy(placesAround(path.front().p1(), 3, size), std::back_inserter(places));
    }
    return places;
}

} // namespace rafter
