#pragma once

#include <QString>

namespace rafter {

class MainWindow;

/// The overview, whose link to the assumptions opens the tab of that title.
void addOverviewTab(MainWindow& shell, const QString& assumptionsTab);
/// The Export PDF button, and the exports of the overview and the results.
void addReportActions(MainWindow& shell);

} // namespace rafter
