#include "widgets/graph/graph_painter.h"

#include "widgets/base/label.h"
#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <span>

namespace rafter {
namespace {

// Below these scales nodes lose their second line, and then their text and links.
constexpr double kTwoLineScale = 0.72;
constexpr double kTextScale = 0.32;

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + share * (b - a)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

QString firstFitting(std::initializer_list<std::string> texts, const QFontMetricsF& metrics, double width) {
    for (const std::string& text : texts) {
        if (QString words = QString::fromStdString(text); metrics.horizontalAdvance(words) <= width) {
            return words;
        }
    }
    return {};
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const QRectF& area, const GraphView& view, const GraphCamera& camera,
                 const Theme& theme)
        : m_painter(painter), m_area(area), m_view(view), m_camera(camera), m_theme(theme),
          m_small(theme.font(TextRole::Small)), m_caption(theme.font(TextRole::Caption)),
          m_detailed(camera.scale >= kTextScale) {}

    void draw(std::optional<std::size_t> selected) {
        m_painter.setRenderHint(QPainter::Antialiasing, m_detailed);
        const bool framed = m_view.groups.size() > 1 || (!m_view.nodes.empty() && m_view.nodes[0].cost.repeats != 1);
        const auto groups = framed ? std::span(m_view.groups) : std::span<const GraphGroup>();
        for (const GraphGroup& group : groups) {
            drawFrame(group);
        }
        drawLinks(selected);
        for (const GraphGroup& group : groups) {
            drawTitle(group);
        }
        for (const GraphNode& node : m_view.nodes) {
            drawNode(node);
        }
        drawCrossings();
        if (selected) {
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(QPen(m_theme.text, 2));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(boxOf(*selected).adjusted(-2, -2, 2, 2), radius() + 2, radius() + 2);
        }
    }

private:
    [[nodiscard]] QRectF boxOf(std::size_t node) const { return m_camera.map(m_view.nodes[node].box); }
    [[nodiscard]] double radius() const { return 6 * std::min(1.0, m_camera.scale); }

    void drawText(const QRectF& box, const QString& text, const QFont& font, const QColor& color) {
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
    }

    void drawFrame(const GraphGroup& group) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.inset);
        m_painter.drawRoundedRect(m_camera.map(group.box), radius(), radius());
    }

    /// On the right, clear of the link that enters the first node, and over any others.
    void drawTitle(const GraphGroup& group) {
        const QRectF frame = m_camera.map(group.box);
        const QPointF inset = boxOf(group.firstNode).topLeft() - frame.topLeft();
        if (inset.y() < 12 || !frame.intersects(m_area)) {
            return;
        }
        const QString title =
            fittedText(QFontMetrics(m_caption), toText(group.title), qRound(frame.width() - 2 * inset.x()));
        const double width = QFontMetricsF(m_caption).horizontalAdvance(title) + 2;
        const QRectF box(frame.right() - inset.x() - width, frame.top() + std::min(inset.y(), 26.0) / 2 - 6, width, 12);
        m_painter.fillRect(box, m_theme.inset);
        drawText(box, title, m_caption, m_theme.muted);
    }

    /// The four points of a Bézier curve.
    [[nodiscard]] std::array<QPointF, 4> curveOf(const GraphLink& link) const {
        const QRectF from = boxOf(link.from);
        const QRectF to = boxOf(link.to);
        const double way = to.x() > from.x() ? 1 : -1;
        if (m_view.nodes[link.from].row != m_view.nodes[link.to].row) {
            const QPointF start(from.center().x(), from.bottom());
            const QPointF end(to.center().x(), to.top());
            const QPointF pull(0, 0.6 * (end.y() - start.y()));
            return {start, start + pull, end - pull, end};
        }
        if (link.to == link.from + 1) {
            const QPointF start = from.center() + QPointF(way * from.width() / 2, 0);
            const QPointF end = to.center() - QPointF(way * to.width() / 2, 0);
            return {start, start, start, end};
        }
        // A link that skips nodes arches under them.
        const QPointF start(from.center().x() + way * from.width() / 4, from.bottom());
        const QPointF end(to.center().x() - way * to.width() / 4, to.bottom());
        const QPointF pull(0, 0.42 * from.height());
        return {start, start + pull, end + pull, end};
    }

    void drawLink(const GraphLink& link, const QColor& color) {
        if (!boxOf(link.from).united(boxOf(link.to)).adjusted(0, 0, 0, 20 * m_camera.scale).intersects(m_area)) {
            return;
        }
        const auto [start, first, second, end] = curveOf(link);
        QPainterPath path(start);
        path.cubicTo(first, second, end);
        // A cosmetic pen of one pixel is many times faster than a wider one.
        m_painter.strokePath(path, QPen(color, 0));
        const QPointF along =
            QLineF(QPointF(), end - second).unitVector().p2() * 6 * std::clamp(m_camera.scale, 0.6, 1.2);
        const QPointF across(-along.y() / 2, along.x() / 2);
        const std::array head{end, end - along + across, end - along - across};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawConvexPolygon(head.data(), head.size());
    }

    void drawLinks(std::optional<std::size_t> selected) {
        const auto touchesSelected = [&](const GraphLink& link) {
            return link.from == selected || link.to == selected;
        };
        for (const GraphLink& link : m_view.links) {
            // Links that span many rows would bury the rest, so they show only for the selected node.
            if (m_detailed && m_view.nodes[link.to].row <= m_view.nodes[link.from].row + 1 && !touchesSelected(link)) {
                drawLink(link, link.crossing ? m_theme.danger : blended(m_theme.surface, m_theme.muted, 0.6));
            }
        }
        for (const GraphLink& link : m_view.links) {
            if (touchesSelected(link)) {
                drawLink(link, link.crossing ? m_theme.danger : m_theme.accent);
            }
        }
    }

    void drawCrossings() {
        for (const GraphLink& link : m_view.links) {
            if (link.crossing && m_area.contains(curveOf(link).back())) {
                drawCrossingMark(m_painter, m_theme, curveOf(link).back(), std::clamp(7 * m_camera.scale, 2.0, 7.0));
            }
        }
    }

    void drawNode(const GraphNode& node) {
        const QRectF box = m_camera.map(node.box);
        if (!box.intersects(m_area)) {
            return;
        }
        const QColor color = colorOf(node.engine, m_theme);
        const double most = m_view.nodes[m_view.costliest].share;
        const double weight = most > 0 ? node.share / most : 0;
        if (!m_detailed) {
            m_painter.fillRect(box.toRect(), blended(m_theme.surface, color, 0.45 + 0.55 * weight));
            return;
        }
        m_painter.setPen(QPen(color, 0));
        m_painter.setBrush(blended(m_theme.surface, color, 0.1 + 0.4 * weight));
        m_painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius(), radius());
        drawWords(node, box.adjusted(radius() + 1, 0, -radius(), 0));
    }

    void drawWords(const GraphNode& node, const QRectF& box) {
        if (m_camera.scale < kTwoLineScale) {
            drawText(box, nodeHeading(node, m_smallMetrics, box.width()), m_small, m_theme.text);
            return;
        }
        constexpr double kLine = 15;
        const QRectF upper(box.left(), box.center().y() - kLine, box.width(), kLine);
        const QString heading = nodeHeading(node, QFontMetricsF(m_caption), box.width());
        drawText(upper, heading, m_caption, m_theme.text);
        const QString share = toText(Amount(node.share, Unit::Percent));
        const double shareWidth = m_smallMetrics.horizontalAdvance(share) + 1;
        const QRectF lower = upper.translated(0, kLine);
        const QString kinds =
            firstFitting({kindsOf(node), node.cost.kind}, m_smallMetrics, box.width() - shareWidth - 4);
        if (kinds != heading) {
            drawText(lower, kinds, m_small, blended(m_theme.muted, m_theme.text, 0.5));
        }
        drawText(lower.adjusted(lower.width() - shareWidth, 0, 0, 0), share, m_small, m_theme.text);
    }

    QPainter& m_painter;
    const QRectF& m_area;
    const GraphView& m_view;
    const GraphCamera& m_camera;
    const Theme& m_theme;
    QFont m_small;
    QFont m_caption;
    QFontMetricsF m_smallMetrics{m_small};
    bool m_detailed;
};

} // namespace

QColor colorOf(GraphEngine engine, const Theme& theme) {
    return inkColor(theme, inkOf(engine));
}

QString nodeHeading(const GraphNode& node, const QFontMetricsF& metrics, double width) {
    const std::string& name = node.cost.name;
    // Exporters' paths differ at their ends.
    const std::size_t last = name.rfind('/');
    const std::size_t parent = last == 0 || last == std::string::npos ? last : name.rfind('/', last - 1);
    return firstFitting(
        {name, name.substr(parent + 1), node.cost.kind, name.substr(last + 1), name.substr(name.rfind(' ') + 1)},
        metrics, width);
}

void drawCrossingMark(QPainter& painter, const Theme& theme, QPointF centre, double radius) {
    const std::array corners{centre + QPointF(radius, 0), centre + QPointF(0, radius), centre - QPointF(radius, 0),
                             centre - QPointF(0, radius)};
    painter.setPen(radius > 3 ? QPen(theme.surface, 0) : QPen(Qt::NoPen));
    painter.setBrush(theme.danger);
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void drawGraph(QPainter& painter, const QRectF& area, const GraphView& view, const GraphCamera& camera,
               std::optional<std::size_t> selected, const Theme& theme) {
    GraphPainter(painter, area, view, camera, theme).draw(selected);
}

} // namespace rafter
