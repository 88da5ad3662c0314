#include "widgets/board/board.h"

#include "widgets/base/text.h"
#include "widgets/base/theme.h"
#include "widgets/board/card_widget.h"
#include "widgets/board/drop_hint.h"

#include <QAction>
#include <QApplication>
#include <QResizeEvent>
#include <algorithm>

namespace rafter {
namespace {

constexpr int kCardGap = 8;
constexpr int kNarrowestCard = 176;
constexpr int kRowGap = 4;
constexpr int kNarrowestRow = 150;
constexpr int kRoomyRow = 400;
constexpr int kRoomyCard = 200;
constexpr int kEmptyBoardHeight = 218;

} // namespace

Board::Board(QWidget* parent) : StudyView(parent), m_freeSlot(new DropHint(this)) {
    setAcceptDrops(true);
    // It has the focus at the start, so that Tab leads to the first card.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Board"));
    setFixedHeight(kEmptyBoardHeight);
    setMinimumWidth(2 * kNarrowestRow + kCardGap);
    m_freeSlot->hide();
}

void Board::refresh() {
    matchCardsToStudy();
    const int columns = columnCount();
    for (CardWidget* card : m_cards) {
        // What a card says depends on its width, and its height on what it says.
        card->resize((width() + kCardGap) / columns - kCardGap, card->height());
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const CardEvaluation& card = evaluation()->cards[index];
        const CardView view = cardView(*evaluation(), card, before().get());
        m_cards[index]->present(resultsHidden() ? withoutResults(view) : view, evaluation()->study, showsRows());
        m_cards[index]->setSelected(&card == selectedCard());
        if (m_preview && !resultsHidden() && index < m_preview->cards.size()) {
            m_cards[index]->preview(cardView(*m_preview, m_preview->cards[index]).current);
        }
    }
    placeCards(columns);
}

// A card keeps its widget, and so the keyboard's focus, through every edit.
void Board::matchCardsToStudy() {
    std::vector<CardWidget*> unused = std::exchange(m_cards, {});
    for (const CardEvaluation& card : evaluation()->cards) {
        const auto kept = std::ranges::find(unused, card.card.key, &CardWidget::key);
        m_cards.push_back(kept == unused.end() ? makeCard() : *kept);
        std::erase(unused, m_cards.back());
    }
    for (CardWidget* card : unused) {
        if (card->isAncestorOf(QApplication::focusWidget()) && !m_cards.empty()) {
            m_cards.front()->setFocus();
        }
        card->hide();
        card->deleteLater();
    }
}

CardWidget* Board::makeCard() {
    auto* card = new CardWidget(this);
    connect(card, &CardWidget::selected, this, [this, card] { emit cardSelected(card->key()); });
    connect(card, &CardWidget::pinRequested, this, [this, card] { emit pinRequested(card->key()); });
    connect(card, &CardWidget::editRequested, this,
            [this](const Edit& edit, const QString& undoText) { emit editRequested(edit, undoText); });
    connect(card, &CardWidget::neighbourWanted, this, [this, card](int step) {
        const auto place = std::ranges::find(m_cards, card) - m_cards.begin() + step;
        if (place >= 0 && place < std::ssize(m_cards)) {
            m_cards[place]->setFocus();
            emit cardSelected(m_cards[place]->key());
        }
    });
    for (const auto& addTo : m_cardActionAdders) {
        addTo(card);
    }
    card->show();
    return card;
}

void Board::addCardAction(const QString& text, const std::function<void(Key card)>& run) {
    m_cardActionAdders.emplace_back([text, run](CardWidget* card) {
        auto* action = new QAction(text, card);
        connect(action, &QAction::triggered, card, [card, run] { run(card->key()); });
        card->insertAction(card->actions().value(0), action);
    });
    std::ranges::for_each(m_cards, m_cardActionAdders.back());
}

void Board::setPrefersRows(bool prefersRows) {
    if (std::exchange(m_prefersRows, prefersRows) != prefersRows && evaluation()) {
        refresh();
    }
}

bool Board::showsRows() const {
    const auto count = static_cast<int>(m_cards.size());
    return count > 0 &&
           (m_prefersRows || count * (Theme::screen().scaled(kNarrowestCard) + kCardGap) > width() + kCardGap);
}

int Board::columnCount() const {
    const auto count = static_cast<int>(m_cards.size());
    const auto roomFor = [this](int each) { return (width() + kCardGap) / (Theme::screen().scaled(each) + kCardGap); };
    if (showsRows()) {
        const int most = std::max(2, roomFor(kRoomyRow));
        const int rows = (count + most - 1) / most;
        return (count + rows - 1) / rows;
    }
    // One or two cards are not squeezed for the sake of empty places.
    return std::max({count, std::min(roomFor(kRoomyCard), 4), 1});
}

void Board::placeCards(int columns) {
    int height = m_cards.empty() ? Theme::screen().scaled(kEmptyBoardHeight) : 0;
    for (const CardWidget* card : m_cards) {
        height = std::max(height, card->neededHeight());
    }
    const auto slot = [&](int index) {
        const auto edge = [&](int column) { return column * (width() + kCardGap) / columns; };
        const int column = index % columns;
        return QRect(edge(column), index / columns * (height + (showsRows() ? kRowGap : kCardGap)), edge(1) - kCardGap,
                     height);
    };
    const auto count = static_cast<int>(m_cards.size());
    for (int index = 0; index < count; ++index) {
        m_cards[index]->setGeometry(slot(index));
    }
    QRect free = slot(count);
    free.setRight(width() - 1);
    m_freeSlot->setGeometry(free);
    m_freeSlot->setVisible(count == 0 || (count < columns && !showsRows()));
    m_freeSlot->setText(count == 0 ? tr("Drag hardware here to start") : tr("Add hardware"),
                        count == 0 ? tr("Then drop a workload on it. Both are in the palette on the left, where Ctrl+H "
                                        "and Ctrl+F find them and Enter adds them.") +
                                         '\n' + tr("File › Examples has finished studies, and Help has a tour.")
                                   : tr("Drag it here, or press Ctrl+H to find it"));
    setFixedHeight(slot(std::max(0, count - 1)).bottom() + 1);
}

void Board::resizeEvent(QResizeEvent* event) {
    if (evaluation() && event->size().width() != event->oldSize().width()) {
        refresh();
    }
}

} // namespace rafter
