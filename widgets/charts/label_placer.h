#pragma once

#include <QLineF>
#include <QRectF>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace rafter {

/// A rectangle that may be turned about its centre.
struct LabelBox {
    QPointF centre;
    QSizeF size;
    qreal degrees = 0; ///< Clockwise.

    [[nodiscard]] std::array<QPointF, 4> corners() const;
    [[nodiscard]] bool overlaps(const LabelBox& other) const;
    /// From a point to the nearest one of a box that is not turned.
    [[nodiscard]] QLineF leaderFrom(QPointF point) const;
};

/// Gives out the free room of a chart. A label never covers a marker or another label, or leaves the area; it crosses a
/// line only where it has no other place.
class LabelPlacer {
public:
    struct Spot {
        LabelBox box;
        bool crossesLine = false;
    };

    explicit LabelPlacer(const QRectF& area) : m_area(area) {}

    void addMarker(QPointF centre, qreal width);
    void addLine(const QLineF& line);
    /// A line that no label may cross.
    void addBarrier(const QLineF& line);
    /// Takes the first candidate that is clear, or else the one that crosses the fewest lines.
    /// It looks no further once one crosses only the `ownLines` that it is meant to lie on.
    std::optional<Spot> place(std::span<const LabelBox> candidates, std::ptrdiff_t ownLines = 0);
    /// Around a marker, and so that a leader from it would run through no label.
    std::optional<Spot> placeAround(QPointF centre, qreal radius, QSizeF size);

private:
    struct Obstacle {
        LabelBox box;
        QRectF bounds;
    };
    static Obstacle obstacle(const LabelBox& box);

    QRectF m_area;
    std::vector<Obstacle> m_solid;
    std::vector<Obstacle> m_lines;
    std::vector<LabelBox> m_labels;
};

/// Places around a marker, the nearest first.
std::vector<LabelBox> placesAround(QPointF centre, qreal radius, QSizeF size);
/// Places on both sides of a line and turned with it, from its first point on.
std::vector<LabelBox> placesAlong(std::span<const QLineF> path, QSizeF size);
/// On the pieces themselves, from the first on, and round no corner.
std::vector<LabelBox> placesOn(std::span<const QLineF> path, QSizeF size);

} // namespace rafter
