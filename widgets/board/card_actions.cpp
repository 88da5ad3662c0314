#include "study/edits.h"
#include "widgets/base/text.h"
#include "widgets/board/card_widget.h"

#include <QMenu>

namespace rafter {

void CardWidget::addCardActions() {
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
        QAction* action = addAction(text, keys, this, run);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setShortcutVisibleInContextMenu(true);
        return action;
    };
    m_pin = add(tr("Pin as baseline"), {}, [this] { emit pinRequested(); });
    m_duplicate = add(tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] {
        emit editRequested(
            [card = key()](const Study& study) { return withCardDuplicated(study, card).value_or(study); },
            tr("Duplicate card"));
    });
    m_left = add(tr("Move left"), Qt::CTRL | Qt::Key_Left, [this] { moveBy(-1); });
    m_right = add(tr("Move right"), Qt::CTRL | Qt::Key_Right, [this] { moveBy(1); });
    add(tr("Remove card"), QKeySequence::Delete, [this] {
        emit editRequested([card = key()](Study study) { return withoutCard(std::move(study), card); },
                           tr("Remove card"));
    });
}

void CardWidget::fillMenu() {
    m_menu->clear();
    const auto menuName = [](const OutcomeView& outcome) { return toText(outcome.name).replace('&', "&&"); };
    for (const OutcomeView& other : m_view.others) {
        m_menu->addAction(tr("Show “%1”").arg(menuName(other)), this,
                          [this, workload = other.workload] { makeCurrent(workload); });
    }
    if (m_view.current.state != CardState::Idle) {
        const auto takeOff = [this, workload = m_view.current.workload](std::optional<Key> card) {
            emit editRequested([=](Study study) { return withoutWorkload(std::move(study), workload, card); },
                               tr("Remove workload"));
        };
        m_menu->addSeparator();
        m_menu->addAction(tr("Take “%1” off this card").arg(menuName(m_view.current)), this,
                          [this, takeOff] { takeOff(key()); });
        m_menu->addAction(tr("Take it off every card"), this, [takeOff] { takeOff(std::nullopt); });
    }
    m_menu->addSeparator();
    m_menu->addActions(actions());
}

void CardWidget::applyRemedy(const Remedy& remedy) {
    emit selected();
    emit editRequested([card = key(), workload = m_view.current.workload, remedy](
                           Study study) { return withScenario(std::move(study), card, workload, remedy.scenario); },
                       toText(remedy.label));
}

void CardWidget::addCurrentWorkload() {
    emit editRequested([card = key(), workload = m_current.value()](
                           Study study) { return withWorkload(std::move(study), workload, card); },
                       tr("Add workload"));
}

void CardWidget::makeCurrent(Key workload) {
    emit selected();
    emit editRequested(
        [workload](Study study) {
            study.current = findWorkload(study, workload) != nullptr ? workload : study.current;
            return study;
        },
        tr("Show workload"));
}

void CardWidget::moveBy(int step) {
    emit editRequested(
        [card = key(), step](Study study) {
            const auto from = std::ranges::find(study.cards, card, &Card::key) - study.cards.begin();
            return withCardMoved(std::move(study), card, std::max<std::ptrdiff_t>(0, from + step));
        },
        tr("Move card"));
}

} // namespace rafter
