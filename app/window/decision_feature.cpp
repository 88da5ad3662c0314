#include "app/window/decision_feature.h"

#include "app/window/main_window.h"
#include "study/current_workload.h"
#include "widgets/decision/search_dialog.h"

#include <QAction>

namespace rafter {
namespace {

/// The user's library takes part too; what the study carries comes later, and so hides it.
Catalog searchableCatalog(const Study& study, const LibraryContents& library) {
    Study all = study;
    all.devices.insert(all.devices.begin(), library.devices.begin(), library.devices.end());
    all.models.insert(all.models.begin(), library.models.begin(), library.models.end());
    return catalogOf(all);
}

void findBestHardware(MainWindow& shell) {
    const Study& study = shell.document().study();
    auto* dialog = new SearchDialog(study, searchableCatalog(study, shell.library().contents()), &shell);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &SearchDialog::editRequested, &shell,
        [&shell](const StudyView::Edit& edit, const QString& undoText) { shell.document().edit(edit, undoText); });
    dialog->open();
}

} // namespace

void addDecisionActions(MainWindow& shell) {
    QAction* find = shell.addAction(Menu::Tools, MainWindow::tr("Find best hardware"), QKeySequence("Ctrl+Shift+F"),
                                    [&shell] { findBestHardware(shell); });
    shell.addHeaderButton(find);
    const auto offerIfDue = [&shell, find] {
        const StudyWorkload* current = currentWorkload(*shell.evaluator().evaluation());
        find->setEnabled(current == nullptr || kindOf(current->workload, nullptr).runsModel());
    };
    offerIfDue();
    QObject::connect(&shell.evaluator(), &Evaluator::evaluated, find, offerIfDue);
}

} // namespace rafter
