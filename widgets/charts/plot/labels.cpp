#include "widgets/base/text.h"
#include "widgets/charts/label_placer.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/scene.h"

#include <QPainter>
#include <algorithm>

namespace rafter {
namespace {

/// Writes a chart's labels one after the other, each into room that is still free.
class LabelWriter {
public:
    LabelWriter(QPainter& painter, const ChartScene& scene)
        : m_painter(painter), m_scene(scene), m_placer(scene.area.adjusted(0, -8, scene.hasGutter ? 0 : 6, 0)),
          m_inGutter(drawGutter(painter, scene)) {
        for (const ChartPoint& point : scene.chart.points) {
            if (point.before && isShown(point) && scene.shows(scene.pixel(*point.before))) {
                m_placer.addMarker(scene.pixel(*point.before), markerWidth(scene, point) + 1);
                m_placer.addLine({scene.pixel(*point.before), scene.pixel(point.at)});
            }
            if (isShown(point)) {
                m_placer.addMarker(scene.pixel(point.at), markerWidth(scene, point) + 1);
                for (const QLineF& whisker : whiskersOf(scene, point)) {
                    m_placer.addLine(whisker);
                }
            }
        }
        for (const ChartLine& line : scene.chart.lines) {
            for (const QLineF& piece : visiblePath(scene, line.points)) {
                m_placer.addLine(piece);
            }
        }
        for (const ChartGuide& guide : scene.chart.guides) {
            m_placer.addLine(guideLine(scene, guide));
        }
    }

    void write(const ChartPoint& point) {
        if (point.label.empty() || !isShown(point)) {
            return;
        }
        const QString text = fitted(point.label);
        const QPointF centre = m_scene.pixel(point.at);
        const bool repeats = std::ranges::any_of(m_named, [&](const auto& earlier) {
            return earlier.first == point.label && QLineF(earlier.second, centre).length() < 90;
        });
        const qreal radius = markerWidth(m_scene, point) / 2 + (point.emphasis == Emphasis::Strong ? 4 : 1);
        if (const auto spot = repeats ? std::nullopt : m_placer.placeAround(centre, radius, sizeOf(text))) {
            drawLeader(centre, radius, spot->box);
            draw(text, *spot, inkTextColor(m_scene.theme, inkOf(point)));
            m_named.emplace_back(point.label, centre);
        }
    }

    void write(const ChartLine& line) {
        if (line.label.empty() || std::ranges::count(m_inGutter, &line) > 0) {
            return;
        }
        std::vector<QLineF> path = visiblePath(m_scene, line.points);
        if (!line.labelFromStart) {
            std::ranges::reverse(path);
            for (QLineF& piece : path) {
                piece = QLineF(piece.p2(), piece.p1());
            }
        }
        const QString text = fitted(line.label);
        if (!line.isRoof) {
            writeAt(placesAlong(path, sizeOf(text)), text, line.ink);
            return;
        }
        // A bandwidth belongs on the slope. Beside a roof, a label could be taken for its neighbour's, so only a card's
        // name or bandwidth goes there, and only where the roof itself is full.
        path.resize(std::min<std::size_t>(path.size(), line.labelFromStart ? 1 : 2));
        if (auto spot = m_placer.place(placesOn(path, sizeOf(text)), line.labelFromStart ? 2 : 1)) {
            spot->crossesLine = true;
            draw(text, *spot, inkTextColor(m_scene.theme, line.ink));
        } else if (line.emphasis != Emphasis::Faint || line.labelFromStart) {
            writeAt(placesBesideRoof(path, sizeOf(text)), text, line.ink);
        }
    }

    /// What is written on a ceiling from now on would be taken for its name.
    void closeCeilings() {
        for (const ChartLine& line : m_scene.chart.lines) {
            for (const QLineF& piece : line.isRoof ? visiblePath(m_scene, line.points) : std::vector<QLineF>()) {
                if (std::abs(piece.dy()) < 1) {
                    m_placer.addBarrier(piece);
                }
            }
        }
    }

    void write(const ChartGuide& guide) {
        const QLineF line = guideLine(m_scene, guide);
        const QString text = fitted(guide.label);
        if (!m_scene.shows(line.center())) {
            return;
        }
        writeAt(guide.axis == ChartDirection::Y ? placesAlong({&line, 1}, sizeOf(text))
                                                : placesBeside(line, sizeOf(text)),
                text, guide.ink);
    }

    void write(const ChartRegion& region) {
        const QString text = fitted(region.label, 0.9);
        const QSizeF size = sizeOf(text);
        const QRectF box = regionBox(m_scene, region);
        if (!box.isValid() || text.isEmpty()) {
            return;
        }
        // Regions may share their room, so every row is tried; a narrow one has its label upright.
        std::vector<LabelBox> places;
        const QMarginsF half = QMarginsF(size.width(), size.height(), size.width(), size.height()) / 2 + 2;
        const QRectF centres = box.marginsRemoved(half);
        for (int row = 0; centres.isValid() && row * (size.height() + 1) <= centres.height(); ++row) {
            const qreal y = centres.top() + row * (size.height() + 1);
            places.insert(places.end(), {{{centres.left(), y}, size}, {{centres.right(), y}, size}});
        }
        for (int column = 0; column * (size.height() + 1) < box.width(); ++column) {
            const qreal x =
                std::min(box.left() + half.top() + column * (size.height() + 1), m_scene.area.right() - half.top());
            places.insert(places.end(),
                          {{{x, box.top() + half.left()}, size, -90}, {{x, box.bottom() - half.left()}, size, -90}});
        }
        auto spot = m_placer.place(places);
        // Failing that, it starts in the region and runs out of it.
        for (int row = 0; !spot && (row + 1) * (size.height() + 1) < box.height(); ++row) {
            const qreal y = centres.top() + row * (size.height() + 1);
            spot = m_placer.place(std::array<LabelBox, 2>{
                {{{box.left() + half.left(), y}, size}, {{box.right() - half.left(), y}, size}}});
        }
        if (spot) {
            // Shades that overlap are too dark to read on, so these get the veil of a label on a line.
            spot->crossesLine = spot->crossesLine || m_scene.chart.regions.size() > 1;
            draw(text, *spot, inkTextColor(m_scene.theme, region.ink));
        }
    }

private:
    [[nodiscard]] bool isShown(const ChartPoint& point) const { return m_scene.shows(m_scene.pixel(point.at)); }
    [[nodiscard]] QString fitted(const Message& label, qreal share = 0.5) const {
        return QFontMetricsF(m_painter.font()).elidedText(toText(label), Qt::ElideMiddle, share * m_scene.area.width());
    }
    [[nodiscard]] QSizeF sizeOf(const QString& text) const {
        return {textWidth(text, m_painter.font()) + 4, m_painter.font().pixelSize() + 2.0};
    }

    /// A label that names one card's point alone takes its colour, which tells neighbours apart.
    [[nodiscard]] Ink inkOf(const ChartPoint& point) const {
        if (point.emphasis == Emphasis::Faint) {
            return {InkRole::Muted};
        }
        const bool alone = std::ranges::count(m_scene.chart.points, point.label, &ChartPoint::label) == 1;
        return alone && point.ink.role == InkRole::Card ? point.ink : Ink();
    }

    static std::vector<LabelBox> placesBesideRoof(std::span<const QLineF> path, QSizeF size) {
        std::vector<LabelBox> places;
        for (const LabelBox& on : placesOn(path, size)) {
            const QPointF step = (on.corners()[3] - on.corners()[0]) * 0.6;
            places.insert(places.end(), {{on.centre - step, size, on.degrees}, {on.centre + step, size, on.degrees}});
        }
        return places;
    }

    static std::vector<LabelBox> placesBeside(const QLineF& upright, QSizeF size) {
        std::vector<LabelBox> places;
        for (int row = 0; row * size.height() < upright.length(); ++row) {
            for (const qreal side : {1, -1}) {
                places.push_back(
                    {upright.p1() + QPointF(side * (size.width() / 2 + 2), row * size.height() + 1), size});
            }
        }
        return places;
    }

    void writeAt(const std::vector<LabelBox>& places, const QString& text, Ink ink) {
        if (const auto spot = text.isEmpty() ? std::nullopt : m_placer.place(places)) {
            draw(text, *spot, inkTextColor(m_scene.theme, ink));
        }
    }

    void drawLeader(QPointF centre, qreal radius, const LabelBox& box) {
        const QLineF leader = box.leaderFrom(centre);
        if (leader.length() > radius + 8) {
            m_painter.setPen(QPen(m_scene.theme.muted, 0.7));
            m_painter.drawLine(leader.pointAt(radius / leader.length()), leader.p2());
            m_placer.addLine(leader);
        }
    }

    void draw(const QString& text, const LabelPlacer::Spot& spot, const QColor& color) {
        const QRectF box(QPointF(-spot.box.size.width(), -spot.box.size.height()) / 2, spot.box.size);
        m_painter.save();
        m_painter.translate(spot.box.centre);
        m_painter.rotate(spot.box.degrees);
        if (spot.crossesLine) {
            QColor veil = m_scene.theme.surface;
            veil.setAlphaF(0.92F);
            m_painter.fillRect(box, veil);
        }
        m_painter.setPen(color);
        drawLines(m_painter, box, {text}, Qt::AlignHCenter);
        m_painter.restore();
    }

    QPainter& m_painter;
    const ChartScene& m_scene;
    LabelPlacer m_placer;
    std::vector<const ChartLine*> m_inGutter;
    std::vector<std::pair<Message, QPointF>> m_named;
};

} // namespace

void drawLabels(QPainter& painter, const ChartScene& scene) {
    painter.setFont(figureFont(scene.theme, scene.area.height() < 380 || scene.hasGutter ? 11 : 13));
    LabelWriter writer(painter, scene);
    const auto writeAll = [&](const auto& marks) {
        for (const auto& mark : marks) {
            writer.write(mark);
        }
    };
    writeAll(scene.chart.guides);
    const auto writeSome = [&](const auto& marks, bool faint) {
        for (const auto& mark : marks) {
            if ((mark.emphasis == Emphasis::Faint) == faint) {
                writer.write(mark);
            }
        }
    };
    writeSome(scene.chart.points, false);
    writeSome(scene.chart.lines, false);
    writeSome(scene.chart.lines, true);
    writer.closeCeilings();
    writeSome(scene.chart.points, true);
    writeAll(scene.chart.regions);
}

} // namespace rafter
