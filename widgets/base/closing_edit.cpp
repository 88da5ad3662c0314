#include "widgets/base/closing_edit.h"

#include "study/limits.h"
#include "widgets/base/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace rafter {

bool mayCloseWithEdit(QDialog& dialog, const Study& before, const Study& after) {
    const Expected<void> within = checkEdit(before, after);
    if (within) {
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, dialog.windowTitle(), toText(within.error()), QMessageBox::Discard,
                         &dialog);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(question.addButton(QObject::tr("Keep editing"), QMessageBox::RejectRole));
    return question.exec() == QMessageBox::Discard;
}

} // namespace rafter
