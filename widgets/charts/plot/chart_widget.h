#pragma once

#include "views/chart.h"

#include <QVariantAnimation>
#include <QWidget>

namespace rafter {

class ChartPlot;
struct ChartHit;

/// How a chart follows the one before it.
enum class Sequel {
    Fresh,
    SameEdit, ///< It has the other's axes, and keeps its margins.
    NewEdit,  ///< The same, and its marks glide from their ghosts.
};

/// A chart's axes and marks, with hover details. The wheel or + and − zoom, dragging or the arrow keys pan, and 0
/// resets. A mark that stands for an input is dragged, or moved with Shift or Ctrl and the arrow keys.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);

    /// A zoomed view stays where it is as long as the axes mean the same.
    void setChart(Chart chart, Sequel sequel = Sequel::Fresh);
    /// Rings the marks that have this id.
    void setHighlighted(std::optional<int> id);
    void resetZoom();

    [[nodiscard]] const Chart& chart() const;
    /// For export: without ghosts, and with its axes fixed where the user has put them.
    [[nodiscard]] Chart chartAsShown() const;
    [[nodiscard]] QPointF positionOf(ChartXy at) const;
    /// Rich text; empty where there is no mark.
    [[nodiscard]] QString hoverText(QPointF position) const;
    [[nodiscard]] bool isGliding() const { return m_goal.has_value(); }

signals:
    void cardClicked(int card);
    void markClicked(int id);
    void zoomedChanged(bool zoomed);
    /// The user wants axes that suit the marks again.
    void fitWanted();
    /// All moves of one drag share a gesture, and the control as it was at its start.
    void controlMoved(const rafter::MarkControl& control, double factor, int gesture);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A mark in the hand.
    struct Hold {
        MarkControl control;
        std::optional<int> card;
        QPointF logPerPixel;
        int gesture = -1;
    };

    [[nodiscard]] std::optional<ChartHit> hitAt(QPointF position) const;
    [[nodiscard]] bool canZoom() const;
    [[nodiscard]] bool isInScrollingPage() const;
    void draw(Chart chart);
    void hover(const std::optional<ChartHit>& hit);
    void letGo();
    void pull(QPointF position);
    /// False if the key moves no mark of this chart.
    bool nudge(const QKeyEvent& event);
    /// Scales the view about a position, then shifts it.
    void moveView(QPointF about, double scale, QPointF shift);
    void setZoomed(bool zoomed);

    ChartPlot* m_plot;
    std::optional<Chart> m_goal; ///< While the plot shows the way to it.
    QVariantAnimation m_glide;
    std::optional<Hold> m_hold;
    QPointF m_dragFrom;
    bool m_dragged = false;
    bool m_zoomed = false;
};

} // namespace rafter
