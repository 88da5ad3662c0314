#pragma once

namespace rafter {

class MainWindow;

/// "Find best hardware", the cost workbook, and the way from the overview to the assumptions. Needs both tabs.
void addDecisionActions(MainWindow& shell);

} // namespace rafter
