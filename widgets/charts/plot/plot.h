#pragma once

// For this folder only: qcustomplot.h takes seconds to compile.
#include "widgets/charts/plot/scene.h"

#include <qcustomplot.h>

namespace rafter {

/// Draws a chart. QCustomPlot keeps the axes, grid and lines; the other marks are painted on two of its layers.
class ChartPlot : public QCustomPlot {
public:
    explicit ChartPlot(QWidget* parent = nullptr);

    /// Leaves the axes where they are; see fit().
    void setChart(Chart chart, const Theme& theme);
    void fit();
    /// Lays it out at once, and paints it soon. It takes the place of replot().
    void redraw();
    void setHighlighted(std::optional<int> id) { m_highlighted = id; }
    /// One of chart()'s, or null; a new chart has none.
    void setHovered(const ChartPoint* point) { m_hovered = point; }
    void setHand(std::optional<QPointF> hand) { m_hand = hand; }
    /// Until this or a change of size, the room for names and texts only grows, so that the marks hold still.
    void releaseMargins() { m_heldMargins = {}; }

    [[nodiscard]] const Chart& chart() const { return m_chart; }
    [[nodiscard]] ChartScene scene() const;
    /// The widget's pixels for each of the scene's.
    [[nodiscard]] qreal magnification() const { return m_theme.scale; }

protected:
    void updateLayout() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setUpAxis(QCPAxis& axis, const ChartAxis& model, bool shown);
    void addLine(const ChartLine& line);

    Chart m_chart;
    Theme m_theme = Theme::screen();
    std::optional<int> m_highlighted;
    const ChartPoint* m_hovered = nullptr;
    std::optional<QPointF> m_hand;
    bool m_isLaidOut = false; ///< While it is painted.
    int m_gutter = 0;
    QMarginsF m_heldMargins;
};

} // namespace rafter
