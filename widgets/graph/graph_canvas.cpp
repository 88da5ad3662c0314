#include "widgets/graph/graph_canvas.h"

#include "widgets/base/label.h"
#include "widgets/base/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

namespace rafter {
namespace {

constexpr double kCanvasMargin = 4;
constexpr double kLargestScale = 2;
constexpr double kWidestFit = 1.4;
constexpr double kMostStretch = 1.8;
constexpr double kZoomStep = 1.25;

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Operator graph"));
    setCursor(Qt::OpenHandCursor);
}

void GraphCanvas::setView(std::shared_ptr<const GraphView> view) {
    const auto nameOf = [](const GraphNode& node) -> const std::string& { return node.cost.name; };
    const bool sameShape = std::ranges::equal(view->nodes, m_view->nodes, {}, nameOf, nameOf);
    m_view = std::move(view);
    if (!sameShape) {
        m_chosen.reset();
        fit();
    }
    update();
    emit selectionChanged();
}

std::optional<std::size_t> GraphCanvas::selected() const {
    return m_view->nodes.empty() ? std::nullopt : std::optional(m_chosen.value_or(m_view->costliest));
}

double GraphCanvas::fittingScale() const {
    const GraphBox& bounds = m_view->bounds;
    const double across = (width() - 2 * kCanvasMargin) / std::max(bounds.width, 1.0);
    const double down = (height() - 2 * kCanvasMargin) / std::max(bounds.height, 1.0);
    return std::clamp(std::min(across, down), 0.005, 1.2);
}

void GraphCanvas::fit() {
    m_camera.scale = fittingScale();
    const double across = (width() - 2 * kCanvasMargin) / std::max(m_view->bounds.width, 1.0);
    m_camera.stretch = std::clamp(std::min(across, kWidestFit) / m_camera.scale, 1.0, kMostStretch);
    const QSizeF spare = size() - m_camera.sizeOf(m_view->bounds);
    m_camera.origin = {spare.width() / 2, spare.height() / 2};
    m_fitted = true;
    update();
}

void GraphCanvas::zoom(double factor) {
    const QPointF chosen = selected() ? m_camera.map(m_view->nodes[*selected()].box).center() : QPointF(-1, -1);
    zoomAbout(QRectF(rect()).contains(chosen) ? chosen : QRectF(rect()).center(), factor);
}

void GraphCanvas::zoomAbout(QPointF point, double factor) {
    const double scale = std::min(m_camera.scale * factor, kLargestScale);
    if (scale <= fittingScale()) {
        fit();
        return;
    }
    m_camera.origin = point - (point - m_camera.origin) * scale / m_camera.scale;
    m_camera.scale = scale;
    pan({});
}

void GraphCanvas::pan(QPointF by) {
    // The graph always reaches to the middle, so it cannot get lost.
    const QPointF middle = QRectF(rect()).center();
    const QPointF wanted = m_camera.origin + by;
    const QSizeF whole = m_camera.sizeOf(m_view->bounds);
    m_camera.origin = {std::clamp(wanted.x(), middle.x() - whole.width(), middle.x()),
                       std::clamp(wanted.y(), middle.y() - whole.height(), middle.y())};
    m_fitted = false;
    update();
}

void GraphCanvas::select(std::size_t node) {
    m_chosen = node;
    if (const QRectF box = m_camera.map(m_view->nodes.at(node).box); !box.intersects(rect())) {
        pan(QRectF(rect()).center() - box.center());
    }
    update();
    emit selectionChanged();
}

std::optional<std::size_t> GraphCanvas::nodeAt(QPointF point) const {
    const auto node = std::ranges::find_if(m_view->nodes, [&](const GraphNode& candidate) {
        return m_camera.map(candidate.box).adjusted(-1, -1, 1, 1).contains(point);
    });
    return node == m_view->nodes.end() ? std::nullopt : std::optional<std::size_t>(node - m_view->nodes.begin());
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto index = nodeAt(help->pos())) {
        const GraphNode& node = m_view->nodes[*index];
        const QStringList lines{QString::fromStdString(node.cost.name), QString::fromStdString(kindsOf(node)),
                                toText(factsOf(node).front().value)};
        QToolTip::showText(help->globalPos(), plainTooltip(lines.join('\n')), this, m_camera.map(node.box).toRect());
    }
    return true;
}

void GraphCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::screen().surface);
    drawGraph(painter, rect(), *m_view, m_camera, selected(), Theme::screen());
}

void GraphCanvas::resizeEvent(QResizeEvent*) {
    if (m_fitted) {
        fit();
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    m_dragPoint = event->position();
    m_dragged = false;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_dragPoint;
    if (m_dragged || moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_dragged = true;
        m_dragPoint = event->position();
        pan(moved);
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto node = nodeAt(event->position()); node && !m_dragged) {
        select(*node);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    m_dragPoint = event->position();
    m_dragged = true;
    zoomAbout(event->position(), m_fitted ? std::max(1 / m_camera.scale, kZoomStep) : 0);
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    zoomAbout(event->position(), std::pow(kZoomStep, event->angleDelta().y() / kNotch));
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    if (!selected()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::size_t now = *selected();
    const std::size_t last = m_view->nodes.size() - 1;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: select(now > 0 ? now - 1 : 0); break;
    case Qt::Key_Right:
    case Qt::Key_Down: select(std::min(now + 1, last)); break;
    case Qt::Key_Home: select(0); break;
    case Qt::Key_End: select(last); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(kZoomStep); break;
    case Qt::Key_Minus: zoom(1 / kZoomStep); break;
    case Qt::Key_0: fit(); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace rafter
