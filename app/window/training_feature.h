#pragma once

#include "app/window/main_window.h"
#include "widgets/training/training_tab.h"

#include <QTabWidget>

namespace rafter {

/// The tab shows only while the current workload is one of training.
inline void addTrainingTab(MainWindow& shell) {
    auto* tab = new TrainingTab;
    shell.addTab(TrainingTab::tr("Training"), tab);
    const auto showIfTraining = [&shell, tab] {
        shell.tabs().setTabVisible(shell.tabs().indexOf(tab), isTraining(*shell.evaluator().evaluation()));
    };
    showIfTraining();
    QObject::connect(&shell.evaluator(), &Evaluator::evaluated, tab, showIfTraining);
}

} // namespace rafter
