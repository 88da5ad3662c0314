#pragma once

#include "present/training/outlook.h"
#include "widgets/base/background_job.h"
#include "widgets/base/study_view.h"

class QStackedWidget;

namespace rafter {

class FigureTab;
class LayoutPanel;
class TablePanel;
class TimelinePanel;

/// A training workload on three pages: the whole run, one step, and the selected card's layout.
class TrainingTab : public StudyView {
    Q_OBJECT

public:
    explicit TrainingTab(QWidget* parent = nullptr);
    ~TrainingTab() override;

protected:
    void refresh() override;

private:
    FigureTab* addPage();
    void addRunPage();
    void addStepPage();
    void addLayoutPage();
    void showPages();
    void useDeadlineCount(const TablePanel& panel, const QModelIndex& cell);
    void useLayout(int rank);
    void changeSetup(const CardEvaluation& card, const std::function<Scenario(Scenario)>& change,
                     const QString& undoText);

    QStackedWidget* m_pages;
    LayoutPanel* m_layout = nullptr;
    TimelinePanel* m_timeline = nullptr;
    QWidget* m_chooseAgain = nullptr;
    TrainingOutlooks m_outlooks;
    BackgroundJob m_job;
};

} // namespace rafter
