#pragma once

#include "widgets/graph/graph_painter.h"

#include <QWidget>

namespace rafter {

/// Shows a graph. Dragging pans, the wheel zooms, a click or the arrow keys select.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(QWidget* parent = nullptr);

    /// Keeps the camera and the selection while the graph keeps its shape, as it does when a slider moves.
    void setView(std::shared_ptr<const GraphView> view);
    [[nodiscard]] const GraphView& view() const { return *m_view; }
    [[nodiscard]] const GraphCamera& camera() const { return m_camera; }
    /// The costliest node until the user chooses another; nothing in an empty graph.
    [[nodiscard]] std::optional<std::size_t> selected() const;

    void fit();
    /// About the selected node where that is in sight, and otherwise about the middle.
    void zoom(double factor);
    /// Brings the node into sight.
    void select(std::size_t node);

signals:
    void selectionChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double fittingScale() const;
    [[nodiscard]] std::optional<std::size_t> nodeAt(QPointF point) const;
    void zoomAbout(QPointF point, double factor);
    void pan(QPointF by);

    std::shared_ptr<const GraphView> m_view = std::make_shared<const GraphView>();
    GraphCamera m_camera;
    bool m_fitted = true;
    std::optional<std::size_t> m_chosen;
    QPointF m_dragPoint;
    bool m_dragged = false;
};

} // namespace rafter
