#pragma once

#include "widgets/base/background_job.h"
#include "widgets/charts/view_page.h"

class QComboBox;

namespace rafter {

/// Estimates against published runs, the recorded errors, and the parameters behind the selected card.
class AccuracyPage : public ViewPage {
    Q_OBJECT

public:
    AccuracyPage();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showRuns(int index);

    ChartPanel* m_chart;
    QComboBox* m_tables;
    BackgroundJob m_job;
};

} // namespace rafter
