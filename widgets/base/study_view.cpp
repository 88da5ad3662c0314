#include "widgets/base/study_view.h"

#include "widgets/base/look.h"

#include <algorithm>

namespace rafter {

StudyView::StudyView(QWidget* parent) : QWidget(parent) {
    followLook(this, [this] { invalidate(); });
}

void StudyView::setEvaluation(std::shared_ptr<const Evaluation> evaluation, std::optional<Key> selectedCard,
                              std::shared_ptr<const Evaluation> before) {
    m_before = std::move(before);
    m_evaluation = std::move(evaluation);
    m_selectedCard = selectedCard;
    invalidate();
}

void StudyView::setResultsHidden(bool hidden) {
    if (std::exchange(m_resultsHidden, hidden) != hidden) {
        invalidate();
    }
}

void StudyView::invalidate() {
    m_stale = m_evaluation != nullptr;
    if (isVisible()) {
        refreshIfStale();
    }
}

int StudyView::newGesture() {
    static int last = 0;
    return ++last;
}

const CardEvaluation* StudyView::selectedCard() const {
    if (!m_evaluation || m_evaluation->cards.empty()) {
        return nullptr;
    }
    const auto& cards = m_evaluation->cards;
    const auto found =
        std::ranges::find(cards, m_selectedCard, [](const CardEvaluation& card) { return card.card.key; });
    return found == cards.end() ? &cards.front() : &*found;
}

void StudyView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refreshIfStale();
}

void StudyView::refreshIfStale() {
    if (std::exchange(m_stale, false)) {
        refresh();
    }
}

} // namespace rafter
