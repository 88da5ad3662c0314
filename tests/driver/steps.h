#pragma once

#include "app/window/main_window.h"

namespace rafter::driver {

/// Each step is NAME=ARGUMENT. Ends the program after the last.
void runSteps(QStringList steps);

[[noreturn]] void giveUp(const QString& reason);

/// The estimates are those of the newest study, and so is the system's plan where it is in sight.
bool isSettled(MainWindow& window);
/// Handles events until the window shows the newest study, and the display has received it.
void settle(MainWindow& window);

/// Drags an input's slider, and prints the times from a move to the repainted tab as a JSON object.
void timeSlider(MainWindow& window, const QString& field);
/// The same for a mark of the roofline; see ChartHand.
void timeDrag(MainWindow& window, const QString& grip);
/// The same for a workload of the System tab that is moved from pool to pool.
void timePlacements(MainWindow& window, const QString& nothing);
/// Drags a slider without waiting for results, and prints how long the UI thread was kept from its events.
void timePauses(MainWindow& window, const QString& field);

} // namespace rafter::driver
