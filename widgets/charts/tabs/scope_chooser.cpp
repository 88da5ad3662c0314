#include "widgets/charts/tabs/scope_chooser.h"

#include "widgets/base/study_view.h"

#include <QActionGroup>
#include <QMenu>

namespace rafter {

ScopeChooser::ScopeChooser(StudyView& view) {
    auto* menu = new QMenu(this);
    auto* group = new QActionGroup(menu);
    for (const QString& text : {tr("Power at the chip"), tr("Power at the system"), tr("Power at the facility")}) {
        const auto scope = static_cast<PowerScope>(m_choices.size());
        m_choices << menu->addAction(text, &view, [&view, scope] {
            const auto edit = [scope](Study study) {
                study.powerScope = scope;
                return study;
            };
            emit view.editRequested(edit, tr("Change where power is counted"));
        });
        group->addAction(m_choices.back())->setCheckable(true);
    }
    setToolTip(tr("The system adds the host; the facility adds cooling and distribution too."));
    connect(this, &QAbstractButton::clicked, menu, [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

void ScopeChooser::setScope(PowerScope scope) {
    QAction* choice = m_choices.at(static_cast<qsizetype>(scope));
    choice->setChecked(true);
    setText(choice->text() + QStringLiteral(" ▾"));
}

} // namespace rafter
