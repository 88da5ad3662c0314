#include "widgets/charts/plot/chart_widget.h"

#include "views/ghost.h"
#include "widgets/base/look.h"
#include "widgets/base/study_view.h"
#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/plot.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QScrollBar>
#include <QToolTip>

namespace rafter {
namespace {

constexpr qreal kLeastPull = 3;

/// Ticks have three digits, so a closer look would repeat them, and a far wider one shows nothing.
bool isUsefulView(const QCPRange& view, ChartSpan fitted, bool log) {
    const double size = log ? std::log(view.upper / view.lower) / std::log(fitted.high / fitted.low)
                            : view.size() / (fitted.high - fitted.low);
    return size > 0.02 && size < 5;
}

bool hasGhosts(const Chart& chart) {
    return std::ranges::any_of(chart.points, [](const ChartPoint& point) { return point.before.has_value(); }) ||
           std::ranges::any_of(chart.bars, [](const ChartBar& bar) { return bar.before.has_value(); });
}

Qt::CursorShape cursorFor(const std::optional<ChartHit>& hit) {
    if (hit && hit->control != nullptr && hit->control->grip != Grip::Click) {
        return hit->control->grip == Grip::Point ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return hit && (hit->info->card || hit->info->id) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QString hintFor(const MarkControl& control) {
    if (control.grip == Grip::Click) {
        return ChartWidget::tr("Click to pin this load");
    }
    const char* keys = control.grip == Grip::Slope     ? "Ctrl+↑↓"
                       : control.grip == Grip::Ceiling ? "Shift+↑↓"
                                                       : "Shift+←→";
    return ChartWidget::tr("Drag to change “%1” (%2)").arg(toText(control.input), keys);
}

} // namespace

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), m_plot(new ChartPlot(this)) {
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    followLook(this, [this] { setChart(chart()); });
    m_glide.setDuration(180);
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (m_goal) {
            draw(onTheWay(*m_goal, share.toDouble()));
        }
    });
    connect(&m_glide, &QVariantAnimation::finished, this, [this] { draw(*std::exchange(m_goal, std::nullopt)); });
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartWidget::setChart(Chart chart, Sequel sequel) {
    const Chart& old = m_plot->chart();
    const auto same = [](const ChartAxis& a, const ChartAxis& b) { return a.title == b.title && a.log == b.log; };
    setZoomed(m_zoomed && same(old.x, chart.x) && same(old.y, chart.y) && !chart.empty());
    setAccessibleName(toText(chart.title));
    setAccessibleDescription(toText(chart.finding));
    m_glide.stop();
    m_goal.reset();
    if (sequel == Sequel::Fresh) {
        m_plot->releaseMargins();
    }
    // A mark that is dragged follows the hand at once.
    if (sequel == Sequel::NewEdit && Theme::screen().moves && hasGhosts(chart) && !m_hold) {
        draw(onTheWay(m_goal.emplace(std::move(chart)), 0));
        m_glide.start();
    } else {
        draw(std::move(chart));
    }
}

void ChartWidget::draw(Chart chart) {
    m_plot->setChart(std::move(chart), Theme::screen());
    // Under the hand the axes never move, or the mark would slip from it. They give way when it lets go.
    if (!m_zoomed && !m_hold) {
        m_plot->fit();
    }
    m_plot->redraw();
}

void ChartWidget::setHighlighted(std::optional<int> id) {
    if (m_plot->scene().highlighted != id) {
        m_plot->setHighlighted(id);
        m_plot->redraw();
    }
}

void ChartWidget::resetZoom() {
    setZoomed(false);
    m_plot->fit();
    m_plot->redraw();
    emit fitWanted();
}

const Chart& ChartWidget::chart() const {
    return m_goal ? *m_goal : m_plot->chart();
}

Chart ChartWidget::chartAsShown() const {
    Chart shown = withoutGhosts(chart());
    if (m_zoomed) {
        shown.x.min = m_plot->xAxis->range().lower;
        shown.x.max = m_plot->xAxis->range().upper;
        shown.y.min = m_plot->yAxis->range().lower;
        shown.y.max = m_plot->yAxis->range().upper;
    }
    return shown;
}

QPointF ChartWidget::positionOf(ChartXy at) const {
    return m_plot->scene().pixel(at) * m_plot->magnification();
}

QString ChartWidget::hoverText(QPointF position) const {
    const auto hit = hitAt(position);
    if (!hit) {
        return {};
    }
    QStringList details;
    for (const Message& detail : hit->info->details) {
        details << toText(detail);
    }
    details = details.isEmpty() ? hit->values : details;
    if (hit->control != nullptr) {
        details << hintFor(*hit->control);
    }
    return tooltipOf(toText(hit->info->name), details);
}

void ChartWidget::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(rect());
}

void ChartWidget::mousePressEvent(QMouseEvent* event) {
    // Also for another button, whose menu may swallow the release.
    letGo();
    m_dragFrom = event->position();
    m_dragged = false;
    const auto hit = event->button() == Qt::LeftButton ? hitAt(event->position()) : std::nullopt;
    if (hit && hit->control != nullptr && hit->control->grip != Grip::Click) {
        const auto perPixel = [this](const QCPAxis& axis) {
            return std::log(axis.pixelToCoord(1) / axis.pixelToCoord(0)) / m_plot->magnification();
        };
        m_hold = {*hit->control,
                  hit->info->card,
                  {perPixel(*m_plot->xAxis), perPixel(*m_plot->yAxis)},
                  StudyView::newGesture()};
    }
}

void ChartWidget::letGo() {
    if (std::exchange(m_hold, std::nullopt)) {
        m_plot->setHand(std::nullopt);
        draw(m_plot->chart());
    }
}

void ChartWidget::hover(const std::optional<ChartHit>& hit) {
    const ChartPoint* point = hit && hit->point != nullptr && hit->point->gap ? hit->point : nullptr;
    if (m_plot->scene().hovered != point) {
        m_plot->setHovered(point);
        m_plot->redraw();
    }
}

void ChartWidget::pull(QPointF position) {
    const Hold hold = *m_hold;
    if (!std::exchange(m_dragged, true) && hold.card) {
        QToolTip::hideText();
        emit cardClicked(*hold.card);
    }
    const QPointF shift = position - m_dragFrom;
    m_plot->setHand(position / m_plot->magnification());
    emit controlMoved(hold.control,
                      std::exp(hold.control.grip == Grip::Point ? shift.x() * hold.logPerPixel.x()
                                                                : shift.y() * hold.logPerPixel.y()),
                      hold.gesture);
}

bool ChartWidget::nudge(const QKeyEvent& event) {
    const int key = event.key();
    const bool isUpright = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool withShift = event.modifiers().testFlag(Qt::ShiftModifier);
    const bool withControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (isUpright ? !withShift && !withControl : !withShift || (key != Qt::Key_Left && key != Qt::Key_Right)) {
        return false;
    }
    const Grip grip = !isUpright ? Grip::Point : withControl ? Grip::Slope : Grip::Ceiling;
    // A batch of one must be able to become two.
    const double step = grip == Grip::Point ? 1.5 : std::pow(2, 0.25);
    const std::optional<GripPlace> place = firstGrip(chart(), grip);
    if (place) {
        emit controlMoved(place->control, key == Qt::Key_Up || key == Qt::Key_Right ? step : 1 / step, -1);
    }
    return place.has_value();
}

void ChartWidget::mouseMoveEvent(QMouseEvent* event) {
    const QPointF shift = event->position() - m_dragFrom;
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const auto hit = hitAt(event->position());
        setCursor(cursorFor(hit));
        hover(hit);
        QToolTip::showText(event->globalPosition().toPoint(), hoverText(event->position()), this);
    } else if (m_hold && (m_dragged || shift.manhattanLength() >= kLeastPull)) {
        pull(event->position());
    } else if (!m_hold && canZoom() && (m_dragged || shift.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragged = true;
        m_dragFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
        moveView({}, 1, shift);
    }
}

void ChartWidget::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    letGo();
    const auto hit = m_dragged || event->button() != Qt::LeftButton ? std::nullopt : hitAt(event->position());
    // A copy, since whoever listens may give the widget a new chart.
    const MarkInfo info = hit ? *hit->info : MarkInfo();
    if (info.id) {
        emit markClicked(*info.id);
    }
    if (info.card) {
        emit cardClicked(*info.card);
    }
    if (!info.controls.empty() && info.controls.front().grip == Grip::Click) {
        emit controlMoved(info.controls.front(), 1, -1);
    }
}

// The panel enlarges itself, and the release that follows is no click on whatever has moved under the pointer.
void ChartWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
    m_dragged = true;
    event->ignore();
}

void ChartWidget::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

void ChartWidget::wheelEvent(QWheelEvent* event) {
    if (!canZoom() || (isInScrollingPage() && !event->modifiers().testFlag(Qt::ControlModifier))) {
        event->ignore();
        return;
    }
    moveView(event->position(), std::pow(0.85, event->angleDelta().y() / 120.0), {});
}

void ChartWidget::keyPressEvent(QKeyEvent* event) {
    if (nudge(*event)) {
        return;
    }
    constexpr qreal kStep = 30;
    const QPointF middle = m_plot->axisRect()->center() * m_plot->magnification();
    switch (canZoom() ? event->key() : 0) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return moveView(middle, 0.8, {});
    case Qt::Key_Minus: return moveView(middle, 1.25, {});
    case Qt::Key_Left: return moveView(middle, 1, {kStep, 0});
    case Qt::Key_Right: return moveView(middle, 1, {-kStep, 0});
    case Qt::Key_Up: return moveView(middle, 1, {0, kStep});
    case Qt::Key_Down: return moveView(middle, 1, {0, -kStep});
    case Qt::Key_0: return resetZoom();
    default: QWidget::keyPressEvent(event);
    }
}

std::optional<ChartHit> ChartWidget::hitAt(QPointF position) const {
    return (chart().bars.empty() ? markAt : barAt)(m_plot->scene(), position / m_plot->magnification());
}

bool ChartWidget::canZoom() const {
    return chart().bars.empty() && !chart().empty();
}

bool ChartWidget::isInScrollingPage() const {
    for (const QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        const auto* page = qobject_cast<const QAbstractScrollArea*>(outer);
        if (page != nullptr && page->verticalScrollBar()->maximum() > 0) {
            return true;
        }
    }
    return false;
}

void ChartWidget::moveView(QPointF about, double scale, QPointF shift) {
    about /= m_plot->magnification();
    shift /= m_plot->magnification();
    const auto moved = [&](const QCPAxis& axis, double centre, double by) {
        const auto edge = [&](double value) {
            return axis.pixelToCoord(centre + scale * (axis.coordToPixel(value) - centre) - by);
        };
        return QCPRange(edge(axis.range().lower), edge(axis.range().upper));
    };
    const QCPRange x = moved(*m_plot->xAxis, about.x(), shift.x());
    const QCPRange y = moved(*m_plot->yAxis, about.y(), shift.y());
    if (isUsefulView(x, fittedRange(chart(), ChartDirection::X), chart().x.log)) {
        m_plot->xAxis->setRange(x);
        m_plot->yAxis->setRange(y);
        setZoomed(true);
        m_plot->redraw();
    }
}

void ChartWidget::setZoomed(bool zoomed) {
    if (std::exchange(m_zoomed, zoomed) != zoomed) {
        emit zoomedChanged(zoomed);
    }
}

} // namespace rafter
