#include "app/window/dialogs.h"

#include "widgets/base/closing_edit.h"
#include "widgets/base/edited_name.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>

namespace rafter {

void editStudyDetails(Document& document, QWidget& parent) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(Document::tr("Study details"));
    dialog.resize(480, 320);
    auto* title = new QLineEdit(nameText(document.study().title));
    auto* author = new QLineEdit(QString::fromStdString(document.study().author));
    auto* notes = new QPlainTextEdit(nameText(document.study().notes));
    title->setMaxLength(200);
    author->setMaxLength(200);
    notes->setTabChangesFocus(true);
    notes->setPlaceholderText(Document::tr("These are printed in the report."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto withTexts = [&](Study study) {
        study.title = editedName(study.title, title->text().simplified());
        study.author = author->text().simplified().toStdString();
        study.notes = editedName(study.notes, notes->toPlainText());
        return study;
    };
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (mayCloseWithEdit(dialog, document.study(), withTexts(document.study()))) {
            dialog.accept();
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Document::tr("&Title"), title);
    form->addRow(Document::tr("&Author"), author);
    form->addRow(Document::tr("&Notes"), notes);
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(withTexts, dialog.windowTitle());
    }
}

void showAbout(QWidget& parent) {
    QMessageBox::about(&parent, Document::tr("About Rafter"),
                       //: A machine translation adds a paragraph that says so.
                       Document::tr("<h3>Rafter %1</h3><p>Compares ML hardware by what it achieves.</p>"
                                    "<p>Its figures are estimates from datasheets and models. Read them with their "
                                    "ranges, and measure before you buy.</p>"
                                    "<p>Free software under the GNU GPL, version 3 or later, with no warranty.</p>")
                           .arg(QCoreApplication::applicationVersion()));
}

} // namespace rafter
