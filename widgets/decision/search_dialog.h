#pragma once

#include "views/decision/search_views.h"
#include "widgets/base/study_view.h"

#include <QDialog>
#include <QFutureWatcher>

class QProgressBar;
class QPushButton;
class QTabWidget;

namespace rafter {

class ChartPanel;
class Label;
class SearchForm;
class TablePanel;

/// "Find best hardware": a form beside its answer, which is searched for again after each change.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the study's current workload. `catalog` may hold more than the study does.
    SearchDialog(const Study& study, const Catalog& catalog, QWidget* parent = nullptr);
    ~SearchDialog() override;

signals:
    void answered();
    void editRequested(const rafter::StudyView::Edit& edit, const QString& undoText);

private:
    QLayout* makeFooter();
    void start();
    void finish();
    void showRunning(bool running);
    void putOnBoard();

    Study m_study;
    Catalog m_catalog;
    AnsweredSearch m_view;
    QFutureWatcher<Expected<AnsweredSearch>> m_running;
    SearchForm* m_form;
    QTabWidget* m_tabs;
    TablePanel* m_shortlist;
    ChartPanel* m_front;
    TablePanel* m_rejected;
    Label* m_status;
    QProgressBar* m_progress;
    QPushButton* m_overrule;
    QPushButton* m_startOrCancel;
    QPushButton* m_toBoard;
};

} // namespace rafter
