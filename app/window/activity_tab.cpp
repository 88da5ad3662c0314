#include "app/window/activity_tab.h"

#include "estimate/case.h"

#include <QAction>
#include <QTabWidget>

namespace rafter {
namespace {

std::optional<Activity> currentActivity(const Evaluation& evaluation) {
    for (const CardEvaluation& card : evaluation.cards) {
        if (const Outcome* outcome = card.outcome(evaluation.study.current); outcome != nullptr && outcome->model) {
            return activityOf(outcome->scenario.workload, *outcome->model);
        }
    }
    return std::nullopt;
}

} // namespace

void addTabWhile(MainWindow& shell, const QString& title, StudyView* view,
                 const std::function<bool(const Evaluation&)>& applies) {
    QAction* entry = shell.addTab(title, view);
    const auto showIfDue = [&shell, view, entry, applies] {
        QTabWidget& tabs = shell.tabs();
        const bool due = applies(*shell.evaluator().evaluation());
        if (!due && tabs.currentWidget() == view) {
            tabs.setCurrentIndex(0);
        }
        entry->setVisible(due);
        // Even when it changes nothing, this repaints all that the open tab holds.
        if (const int index = tabs.indexOf(view); tabs.isTabVisible(index) != due) {
            tabs.setTabVisible(index, due);
        }
    };
    showIfDue();
    QObject::connect(&shell.evaluator(), &Evaluator::evaluated, view, showIfDue);
}

void addActivityTab(MainWindow& shell, const QString& title, StudyView* view, Activity activity) {
    addTabWhile(shell, title, view, [activity](const Evaluation& all) { return currentActivity(all) == activity; });
}

} // namespace rafter
