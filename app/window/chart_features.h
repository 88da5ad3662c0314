#pragma once

namespace rafter {

class MainWindow;

/// The overview, whose link to the assumptions opens the Cost tab.
void addOverviewTab(MainWindow& shell);
/// The Export PDF button, and the exports of the overview and the results.
void addReportActions(MainWindow& shell);

} // namespace rafter
