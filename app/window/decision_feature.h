#pragma once

namespace rafter {

class MainWindow;

/// "Find best hardware", and the export of the cost workbook.
void addDecisionActions(MainWindow& shell);

} // namespace rafter
