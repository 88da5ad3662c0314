#include "app/window/accuracy_features.h"

#include "app/window/main_window.h"
#include "widgets/accuracy/accuracy_page.h"
#include "widgets/accuracy/check_page.h"
#include "widgets/accuracy/measurement_section.h"
#include "widgets/inspector/inspector.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QPointer>

namespace rafter {
namespace {

/// A menu action that opens a page in a window of its own, which follows the study. The page is made on first use.
template <typename Page>
QAction* addPageAction(MainWindow& shell, const QString& text, const QString& title, QSize size) {
    return shell.addAction(Menu::Tools, text, {}, [&shell, title, size, dialog = QPointer<QDialog>()]() mutable {
        if (!dialog) {
            dialog = new QDialog(&shell);
            dialog->setWindowTitle(title);
            dialog->resize(size);
            auto* page = new Page;
            auto* layout = new QVBoxLayout(dialog);
            layout->addWidget(page);
            shell.attach(page);
        }
        dialog->show();
        dialog->raise();
    });
}

} // namespace

void addAccuracyPages(MainWindow& shell) {
    QAction* accuracy =
        addPageAction<AccuracyPage>(shell, MainWindow::tr("&Accuracy…"), MainWindow::tr("Accuracy"), {1180, 700});
    QAction* check = addPageAction<CheckPage>(shell, MainWindow::tr("Check against a real &run…"),
                                              MainWindow::tr("Check this"), {860, 620});
    auto* section = new MeasurementSection;
    QObject::connect(section, &MeasurementSection::accuracyRequested, accuracy, &QAction::trigger);
    QObject::connect(section, &MeasurementSection::checkRequested, check, &QAction::trigger);
    shell.inspector().addSection(section);
}

} // namespace rafter
