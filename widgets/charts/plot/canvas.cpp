#include "widgets/charts/plot/canvas.h"

#include "widgets/charts/plot/plot.h"

namespace rafter {

ChartCanvas::ChartCanvas(QPaintDevice& device, const Theme& theme)
    : m_theme(theme), m_painter(std::make_unique<QCPPainter>(&device)), m_plot(std::make_unique<ChartPlot>()) {
    m_painter->setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    m_painter->setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

ChartCanvas::~ChartCanvas() = default;

QPainter& ChartCanvas::painter() {
    return *m_painter;
}

void ChartCanvas::drawPlot(const Chart& chart, const QRect& box) {
    m_plot->setChart(chart, m_theme);
    m_plot->setBackground(Qt::NoBrush);
    m_plot->fit();
    m_plot->releaseMargins();
    m_painter->save();
    m_painter->translate(box.topLeft());
    m_plot->toPainter(m_painter.get(), box.width(), box.height());
    m_painter->restore();
}

} // namespace rafter
