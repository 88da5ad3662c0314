#include "widgets/charts/plot/plot.h"

#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/ticks.h"

namespace rafter {
namespace {

class AmountTicker final : public QCPAxisTicker {
public:
    explicit AmountTicker(ChartAxis axis) : m_axis(std::move(axis)) {}

    void generate(const QCPRange& range, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/,
                  QVector<double>& ticks, QVector<double>* /*subTicks*/, QVector<QString>* labels) override {
        const std::vector<double> values = ticksFor(m_axis, {range.lower, range.upper}, tickCount());
        ticks = QVector<double>(values.begin(), values.end());
        if (labels != nullptr) {
            labels->clear();
            for (const double value : values) {
                labels->append(toText(m_axis.text(value)));
            }
        }
    }

private:
    ChartAxis m_axis;
};

/// Stays within the axes on a surface that cannot clip.
class ClippedCurve final : public QCPCurve {
public:
    using QCPCurve::QCPCurve;

protected:
    void drawCurveLine(QCPPainter* painter, const QVector<QPointF>& corners) const override {
        QVector<QPointF> run;
        for (qsizetype index = 1; index < corners.size(); ++index) {
            if (const auto piece =
                    clippedLine({corners[index - 1], corners[index]}, QRectF(clipRect()).adjusted(0, -1, 0, 0))) {
                if (run.isEmpty() || run.back() != piece->p1()) {
                    QCPCurve::drawCurveLine(painter, std::exchange(run, {piece->p1()}));
                }
                run << piece->p2();
            }
        }
        QCPCurve::drawCurveLine(painter, run);
    }
};

class PaintedLayer final : public QCPLayerable {
public:
    using Paint = void (*)(QPainter&, const ChartScene&);
    PaintedLayer(ChartPlot& plot, const QString& layer, Paint paint)
        : QCPLayerable(&plot, layer), m_plot(plot), m_paint(paint) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_paint(*painter, m_plot.scene()); }

private:
    ChartPlot& m_plot;
    Paint m_paint;
};

void drawForeground(QPainter& painter, const ChartScene& scene) {
    (scene.chart.bars.empty() ? drawGuides : drawBars)(painter, scene);
    drawPoints(painter, scene);
    drawLabels(painter, scene);
    drawPointer(painter, scene);
}

double pixelOn(const QCPAxis& axis, double value) {
    return axis.scaleType() == QCPAxis::stLogarithmic && value <= 0 ? qQNaN() : axis.coordToPixel(value);
}

} // namespace

ChartPlot::ChartPlot(QWidget* parent) : QCustomPlot(parent) {
    // Lines drawn piece by piece make a repaint several times quicker.
    setPlottingHints(QCP::phFastPolylines);
    setAutoAddPlottableToLegend(false);
    new PaintedLayer(*this, "grid", drawShading);
    new PaintedLayer(*this, "grid", drawGhosts);
    new PaintedLayer(*this, "overlay", drawForeground);
}

void ChartPlot::setChart(Chart chart, const Theme& theme) {
    m_chart = std::move(chart);
    m_hovered = nullptr;
    m_theme = theme;
    setBackground(theme.surface);
    const bool bars = !m_chart.bars.empty();
    setUpAxis(*xAxis, m_chart.x, bars ? !m_chart.x.title.empty() : !m_chart.empty());
    setUpAxis(*yAxis, m_chart.y, !bars && !m_chart.empty());
    clearPlottables();
    for (const Emphasis emphasis : {Emphasis::Faint, Emphasis::Normal, Emphasis::Strong}) {
        for (const ChartLine& line : m_chart.lines) {
            if (line.emphasis == emphasis) {
                addLine(line);
            }
        }
    }
}

void ChartPlot::fit() {
    const ChartSpan x = fittedRange(m_chart, ChartDirection::X);
    const ChartSpan y = fittedRange(m_chart, ChartDirection::Y);
    xAxis->setRange(x.low, x.high);
    yAxis->setRange(y.low, y.high);
}

ChartScene ChartPlot::scene() const {
    const QRect area = axisRect()->rect();
    return {.chart = m_chart,
            .theme = m_theme,
            .whole = viewport(),
            .area = area.translated(0, -1),
            .pixel = [this](ChartXy at) { return QPointF(pixelOn(*xAxis, at.x), pixelOn(*yAxis, at.y)); },
            .highlighted = m_highlighted,
            .hasGutter = m_gutter > 0,
            .hovered = m_hovered,
            .hand = m_hand};
}

// The chart is laid out small and painted large, so that its type, markers and spacing all grow alike.
void ChartPlot::redraw() {
    setViewport({QPoint(), size() / magnification()});
    updateLayout();
    update();
}

void ChartPlot::resizeEvent(QResizeEvent* /*event*/) {
    releaseMargins();
    redraw();
}

// Straight onto the window: to clear QCustomPlot's own buffer and blend it in takes longer than to draw a large chart.
void ChartPlot::paintEvent(QPaintEvent* /*event*/) {
    const QScopedValueRollback painting(m_isLaidOut, true);
    QCPPainter painter(this);
    painter.setMode(QCPPainter::pmNoCaching, magnification() * devicePixelRatioF() != 1);
    painter.fillRect(rect(), m_theme.surface);
    painter.scale(magnification(), magnification());
    draw(&painter);
}

void ChartPlot::updateLayout() {
    if (m_isLaidOut) {
        return;
    }
    const QSize size = viewport().size();
    const auto hold = [this](QMarginsF margins) {
        margins.setLeft(std::max(margins.left(), m_heldMargins.left()));
        margins.setRight(std::max(margins.right(), m_heldMargins.right()));
        return m_heldMargins = margins;
    };
    m_gutter = m_chart.bars.empty() ? qCeil(hold({0, 0, gutterWidth(m_chart, m_theme, size.width()), 0}).right()) : 0;
    qreal width = size.width() - 60 - m_gutter;
    if (m_chart.bars.empty()) {
        axisRect()->setAutoMargins(QCP::msAll);
        axisRect()->setMinimumMargins({0, 9, std::max(m_gutter, m_chart.x.unit <= Unit::Change ? 16 : 26), 0});
    } else {
        const QMarginsF margins = hold(barMargins(m_chart, m_theme, size));
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins(margins.toMargins());
        width = size.width() - margins.left() - margins.right();
    }
    axisRect()->setMinimumSize(1, 1);
    const int tickRoom = (m_chart.x.log ? m_chart.x.unit <= Unit::Compact : m_chart.x.unit == Unit::Number) ? 42 : 66;
    xAxis->ticker()->setTickCount(std::clamp(static_cast<int>(width) / tickRoom, 2, 10));
    yAxis->ticker()->setTickCount(std::clamp((size.height() - 45) / (m_chart.y.log ? 20 : 28), 2, 8));
    // A title that is longer than its axis takes two lines.
    const QFont font = chartFont(m_theme);
    xAxis->setLabel(wrapText(toText(m_chart.x.title), font, width + 30, m_chart.bars.empty() ? 2 : 1).join('\n'));
    yAxis->setLabel(wrapText(toText(m_chart.y.title), font, size.height() - 32, 2).join('\n'));
    QCustomPlot::updateLayout();
}

void ChartPlot::setUpAxis(QCPAxis& axis, const ChartAxis& model, bool shown) {
    axis.setVisible(shown);
    axis.grid()->setVisible(shown);
    axis.setScaleType(model.log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<AmountTicker>::create(model));
    axis.setSubTicks(false);
    axis.setTickLength(0);
    axis.setTickPen(Qt::NoPen);
    axis.setBasePen(QPen(m_theme.border, 1));
    axis.grid()->setPen(QPen(m_theme.grid, 1));
    axis.grid()->setZeroLinePen(QPen(m_theme.border, 1));
    axis.setNumberFormat("g");
    axis.setTickLabelFont(chartFont(m_theme));
    axis.setTickLabelColor(m_theme.muted);
    axis.setTickLabelPadding(5);
    axis.setLabelFont(chartFont(m_theme));
    axis.setLabelColor(m_theme.muted);
    axis.setLabelPadding(3);
    axis.setPadding(1);
}

void ChartPlot::addLine(const ChartLine& line) {
    constexpr std::array kWidths{1.1, 1.5, 2.3};
    constexpr std::array kStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const QColor color = tinted(m_theme, inkColor(m_theme, line.ink), line.emphasis == Emphasis::Faint ? 0.55 : 1);
    const QPen pen(color, kWidths.at(static_cast<std::size_t>(line.emphasis)) * (magnification() > 1 ? 1.5 : 1),
                   kStyles.at(static_cast<std::size_t>(line.stroke)), Qt::SquareCap, Qt::RoundJoin);
    const auto drawable = [](double value, const ChartAxis& axis) {
        return std::isfinite(value) && (!axis.log || value > 0);
    };
    QCPCurve* curve = nullptr;
    for (const ChartXy at : line.points) {
        if (!drawable(at.x, m_chart.x) || !drawable(at.y, m_chart.y)) {
            curve = nullptr;
            continue;
        }
        if (curve == nullptr) {
            curve = new ClippedCurve(xAxis, yAxis);
            curve->setPen(pen);
        }
        curve->addData(at.x, at.y);
    }
}

} // namespace rafter
