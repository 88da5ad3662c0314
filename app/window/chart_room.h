#pragma once

namespace rafter {

class MainWindow;

/// The ways to give a chart more room: enlarging it, and folding the palette and the inspector away.
/// It goes after the tabs.
void addChartRoomActions(MainWindow& shell);

} // namespace rafter
