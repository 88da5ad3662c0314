#pragma once

#include "app/window/main_window.h"

#include <QEvent>

namespace rafter {
class ChartWidget;
} // namespace rafter

namespace rafter::driver {

/// Holds a mark of the roofline that is in sight with the mouse, for as long as it lives.
class ChartHand {
public:
    /// "slope", "ceiling" or "point", of the selected card.
    ChartHand(MainWindow& window, const QString& grip);
    ~ChartHand();

    /// In pixels, from where it was taken.
    void pullTo(QPointF shift);

private:
    void send(QEvent::Type type) const;

    ChartWidget* m_chart = nullptr;
    QPointF m_start;
    QPointF m_shift;
};

} // namespace rafter::driver
