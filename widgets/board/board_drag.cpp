#include "widgets/base/text.h"
#include "widgets/base/theme.h"
#include "widgets/board/board.h"
#include "widgets/board/card_widget.h"
#include "widgets/board/drop_hint.h"

#include <QDropEvent>
#include <QPainter>
#include <algorithm>

namespace rafter {

void Board::setExtraDropArea(QWidget* area) {
    m_veil = new DropHint(area);
    m_veil->setInviting(true);
    m_veil->setAcceptDrops(true);
    m_veil->installEventFilter(this);
    m_veil->hide();
}

void Board::beginDrag(const BoardItem& item) {
    const auto* workload = std::get_if<WorkloadItem>(&item);
    if (m_veil != nullptr) {
        if (workload != nullptr) {
            m_veil->setText(tr("Drop here to put it on every card"), tr("Or drop it on one card above"));
        } else {
            m_veil->setText(tr("Drop here to add a card"), tr("Or drop it between the cards above"));
        }
        m_veil->setGeometry(m_veil->parentWidget()->rect());
        m_veil->raise();
        m_veil->show();
    }
    if (workload == nullptr || !evaluation()) {
        return;
    }
    m_previewJob.start([this, item, shown = evaluation()](const BackgroundJob::Cancelled& cancelled) {
        return [this, preview = evaluate(withItem(shown->study, item).value(), cancelled, shown.get())] {
            m_preview = preview;
            refresh();
        };
    });
}

void Board::endDrag() {
    m_previewJob.discard();
    if (m_veil != nullptr) {
        m_veil->hide();
    }
    if (std::exchange(m_preview, nullptr)) {
        refresh();
    }
}

void Board::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(boardItemIn(event->mimeData()) != nullptr);
}

void Board::dragMoveEvent(QDragMoveEvent* event) {
    const QPoint point = event->position().toPoint();
    if (std::get_if<WorkloadItem>(boardItemIn(event->mimeData())) != nullptr) {
        markTarget(cardAt(point), std::nullopt);
    } else {
        markTarget(nullptr, gapAt(point));
    }
    event->accept();
}

void Board::dragLeaveEvent(QDragLeaveEvent*) {
    markTarget(nullptr, std::nullopt);
}

void Board::dropEvent(QDropEvent* event) {
    markTarget(nullptr, std::nullopt);
    const BoardItem* item = boardItemIn(event->mimeData());
    if (item == nullptr) {
        return;
    }
    const QPoint point = event->position().toPoint();
    std::size_t position = gapAt(point);
    if (const auto* moved = std::get_if<CardItem>(item)) {
        // The card leaves its old place first.
        const auto from = std::ranges::find(m_cards, moved->card, &CardWidget::key) - m_cards.begin();
        position -= static_cast<std::size_t>(from) < position ? 1 : 0;
    }
    const CardWidget* card = cardAt(point);
    event->acceptProposedAction();
    emit itemDropped(*item, card != nullptr ? std::optional(card->key()) : std::nullopt, position);
}

bool Board::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return StudyView::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const BoardItem* item = boardItemIn(drop->mimeData());
    drop->setAccepted(item != nullptr);
    if (item != nullptr && event->type() == QEvent::Drop) {
        emit itemDropped(*item, std::nullopt, std::nullopt);
    }
    return true;
}

CardWidget* Board::cardAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(m_cards, [&](const CardWidget* card) { return card->geometry().contains(point); });
    return found == m_cards.end() ? nullptr : *found;
}

std::size_t Board::gapAt(QPoint point) const {
    return std::ranges::count_if(m_cards, [&](const CardWidget* card) {
        const QRect place = card->geometry();
        return point.y() > place.bottom() || (point.y() >= place.top() && point.x() > place.center().x());
    });
}

void Board::markTarget(const CardWidget* card, std::optional<std::size_t> gap) {
    for (CardWidget* each : m_cards) {
        each->setTargeted(each == card);
    }
    m_markedGap = gap;
    m_freeSlot->setInviting(gap == m_cards.size());
    update();
}

void Board::paintEvent(QPaintEvent*) {
    if (!m_markedGap || m_cards.empty()) {
        return;
    }
    const bool last = *m_markedGap >= m_cards.size();
    const QRect next = (last ? m_cards.back() : m_cards[*m_markedGap])->geometry();
    const int x = std::clamp(last ? next.right() + 3 : next.left() - 6, 0, width() - 4);
    QPainter(this).fillRect(x, next.top(), 4, next.height(), Theme::screen().accent);
}

} // namespace rafter
