#include "tests/driver/chart_hand.h"

#include "tests/driver/steps.h"
#include "widgets/charts/chart_panel.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTabWidget>

namespace rafter::driver {

ChartHand::ChartHand(MainWindow& window, const QString& grip) {
    const auto* panel = window.tabs().currentWidget()->findChild<ChartPanel*>("roofline");
    const auto wanted = static_cast<Grip>(QStringList{"slope", "ceiling", "point"}.indexOf(grip));
    const std::optional<GripPlace> place = panel != nullptr ? firstGrip(panel->chart(), wanted) : std::nullopt;
    if (!place) {
        giveUp("no roofline in sight has a " + grip);
    }
    m_chart = &panel->widget();
    m_start = m_chart->positionOf(place->at);
    send(QEvent::MouseButtonPress);
}

ChartHand::~ChartHand() {
    send(QEvent::MouseButtonRelease);
}

void ChartHand::pullTo(QPointF shift) {
    m_shift = shift;
    send(QEvent::MouseMove);
}

void ChartHand::send(QEvent::Type type) const {
    const QPointF at = m_start + m_shift;
    QMouseEvent event(type, at, m_chart->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(m_chart, &event);
}

} // namespace rafter::driver
