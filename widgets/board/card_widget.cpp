#include "widgets/board/card_widget.h"

#include "study/edits.h"
#include "widgets/base/board_item.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "widgets/board/outcome_box.h"
#include "widgets/board/outcome_line.h"
#include "widgets/board/outcome_texts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDrag>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace rafter {
namespace {

constexpr int kCardHeight = 218;
constexpr int kRowHeight = 42;
constexpr int kOtherRowHeight = 19;
constexpr int kMarkerRoom = 21;

} // namespace

CardWidget::CardWidget(QWidget* parent)
    : QWidget(parent), m_column(new QVBoxLayout(this)), m_name(new Label({}, TextRole::Heading)),
      m_class(new Label({}, TextRole::Caption, Tone::Muted)), m_specs(new Label({}, TextRole::Small, Tone::Muted)),
      m_menuButton(new QToolButton), m_menu(new QMenu(this)), m_outcome(new OutcomeBox), m_line(new OutcomeLine) {
    setFocusPolicy(Qt::StrongFocus);
    m_class->setContentsMargins(5, 0, 5, 0);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_class->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_specs->setContentsMargins(4, 0, 0, 2);
    m_menuButton->setIcon(QIcon(":/icons/more.png"));
    m_menuButton->setFixedSize(16, 20);
    m_menuButton->setProperty("role", "tight");
    m_menuButton->setAccessibleName(tr("Card menu"));
    m_menuButton->setPopupMode(QToolButton::InstantPopup);
    m_menuButton->setMenu(m_menu);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(kMarkerRoom, 0, 0, 0);
    header->addWidget(m_name, 1);
    header->addWidget(&m_line->figure());
    header->addWidget(m_class);
    header->addWidget(m_menuButton);
    m_column->addLayout(header);
    m_column->addWidget(m_specs);
    m_column->addWidget(m_outcome, 1);
    m_column->addWidget(m_line, 1);
    for (std::size_t index = 0; index < m_others.size(); ++index) {
        m_others[index] = {new LinkButton, new Label({}, TextRole::Small)};
        m_others[index].first->setFont(Theme::screen().font(TextRole::Small));
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 0, 8, 0);
        row->addWidget(m_others[index].first, 1);
        row->addWidget(m_others[index].second);
        m_column->addLayout(row);
        connect(m_others[index].first, &LinkButton::clicked, this, [this, index] {
            if (index + 1 == m_others.size() && m_view.others.size() > m_others.size()) {
                m_menuButton->showMenu();
            } else {
                makeCurrent(m_view.others.at(index).workload);
            }
        });
    }

    addCardActions();
    connect(m_menu, &QMenu::aboutToShow, this, &CardWidget::fillMenu);
    connect(m_outcome, &OutcomeBox::remedyChosen, this, &CardWidget::applyRemedy);
    connect(m_line, &OutcomeLine::remedyChosen, this, &CardWidget::applyRemedy);
    connect(m_outcome, &OutcomeBox::currentWorkloadWanted, this, &CardWidget::addCurrentWorkload);
    connect(m_line, &OutcomeLine::currentWorkloadWanted, this, &CardWidget::addCurrentWorkload);
}

void CardWidget::present(CardView view, const Study& study, bool asRow) {
    // Each label repaints itself; the whole card only has to when its marker or its badge changes.
    if (view.style != m_view.style || view.whatIf.empty() != m_view.whatIf.empty() || asRow != m_isRow) {
        update();
    }
    m_view = std::move(view);
    m_isRow = asRow;
    takeCounts(m_view.current);
    const StudyWorkload* current = study.current ? findWorkload(study, *study.current) : nullptr;
    m_current = current != nullptr ? std::optional(*current) : std::nullopt;
    m_column->setContentsMargins(7, asRow ? 3 : 8, 7, asRow ? 3 : 7);
    if (const int spacing = asRow ? 0 : 2; m_column->spacing() != spacing) {
        m_column->setSpacing(spacing);
    }
    m_class->setFixedHeight(Theme::screen().scaled(18));
    // A full card has its line of figures to say so.
    const bool badgesWhatIf = asRow && !m_view.whatIf.empty();
    m_class->setText(dotted({toText(m_view.deviceClass), badgesWhatIf ? tr("what-if") : ""}));
    m_class->setTone(m_view.whatIf.empty() ? Tone::Muted : Tone::Warning);
    m_class->setToolTip(plainTooltip(toText(m_view.whatIf)));
    m_specs->setTone(m_view.whatIf.empty() ? Tone::Muted : Tone::Warning);
    m_specs->setVisible(!asRow);
    m_outcome->setVisible(!asRow);
    m_line->setVisible(asRow);
    m_line->figure().setVisible(asRow);
    const QString absent = m_current ? nameText(m_current->name) : QString();
    asRow ? m_line->present(m_view.current, absent) : m_outcome->present(m_view.current, absent);
    m_duplicate->setEnabled(study.cards.size() < kMaxCards);
    m_left->setEnabled(study.cards.front().key != key());
    m_right->setEnabled(study.cards.back().key != key());
    m_pin->setEnabled(m_view.current.state == CardState::Runs || m_view.current.state == CardState::MissesTarget);
    showName();
    showOthers();
    const OutcomeView& outcome = m_view.current;
    setAccessibleName(QString::fromStdString(m_view.name));
    setAccessibleDescription(QStringList{toText(outcome.title), toText(outcome.headline), toText(outcome.unit),
                                         toText(outcome.runtime), toText(outcome.status), toText(outcome.reason)}
                                 .join(' '));
}

void CardWidget::preview(const OutcomeView& outcome) {
    m_isRow ? m_line->preview(outcome) : m_outcome->preview(outcome);
    takeCounts(outcome);
    showName();
}

void CardWidget::setSelected(bool selected) {
    if (std::exchange(m_selected, selected) != selected) {
        m_outcome->setSelected(selected);
        update();
    }
}

void CardWidget::setTargeted(bool targeted) {
    m_targeted = targeted;
    update();
}

int CardWidget::neededHeight() const {
    const auto rows = static_cast<int>(std::min(m_view.others.size(), m_others.size()));
    return Theme::screen().scaled(m_isRow ? kRowHeight : kCardHeight + rows * kOtherRowHeight);
}

void CardWidget::takeCounts(const OutcomeView& outcome) {
    m_shownDevices = outcome.devices;
    m_prefillChip = QString::fromStdString(outcome.prefillChip);
    m_prefillDevices = outcome.prefillDevices;
}

void CardWidget::showName() {
    const auto times = [](Count count, const QString& chip) {
        return count > 1 ? QStringLiteral("%1 × %2").arg(toText(count), chip) : chip;
    };
    const QString others = m_prefillDevices > 0 ? " + " + times(m_prefillDevices, m_prefillChip) : QString();
    const int room = width() - kMarkerRoom - m_class->sizeHint().width() - 34 -
                     (m_isRow ? m_line->figure().sizeHint().width() + 4 : 0);
    const auto fits = [&](const QString& text) { return m_name->fontMetrics().horizontalAdvance(text) <= room; };
    const QString name = QString::fromStdString(m_view.shortName);
    const QString full = times(m_shownDevices, QString::fromStdString(m_view.name)) + others;
    const QString brief = times(m_shownDevices, name) + others;
    // On a narrow card the counts move down a line; a row has their sum there anyway.
    const bool countsBelow = (!others.isEmpty() || (m_shownDevices > 1 && !m_isRow)) && !fits(brief);
    const QString specs = dotted({toText(m_view.whatIf), toText(m_view.specs)});
    const QString counts = others.isEmpty() ? tr("%1 devices").arg(toText(m_shownDevices)) : brief;
    m_name->setText(fits(full) ? full : !countsBelow ? brief : m_isRow ? name + " + " + m_prefillChip : name);
    m_specs->setText(countsBelow ? dotted({counts, specs}) : specs);
    m_name->setToolTip(plainTooltip(full + '\n' + specs));
}

void CardWidget::showOthers() {
    for (std::size_t index = 0; index < m_others.size(); ++index) {
        const auto& [link, figure] = m_others[index];
        const bool shown = !m_isRow && index < m_view.others.size();
        link->setVisible(shown);
        figure->setVisible(shown);
        if (shown && index + 1 == m_others.size() && m_view.others.size() > m_others.size()) {
            link->setText(tr("%n more…", nullptr, static_cast<int>(m_view.others.size() - index)));
            figure->clear();
        } else if (shown) {
            const OutcomeView& other = m_view.others[index];
            link->setText(toText(other.name));
            figure->setText(other.state == CardState::Refused ? QStringLiteral("✕") : toText(other.headline));
            figure->setToolTip(plainTooltip(toText(other.unit) + toText(other.reason)));
            figure->setTone(other.state == CardState::Refused ? Tone::Danger : Tone::Normal);
        }
    }
}

void CardWidget::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::screen();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = m_selected || m_targeted ? 2 : 1;
    painter.setPen(QPen(m_selected || m_targeted || hasFocus() ? theme.accent : theme.border, line,
                        m_targeted ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(m_targeted ? theme.accentTint : theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), 9, 9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.inset);
    painter.drawRoundedRect(m_class->geometry(), 5, 5);
    drawMarker(painter, theme, m_view.style, QPointF(17, m_name->geometry().center().y() + 1), theme.scaled(10));
}

void CardWidget::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    emit selected();
}

void CardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) ||
        (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    auto* drag = new QDrag(parentWidget());
    drag->setMimeData(mimeDataFor(CardItem{key()}));
    const int head = m_isRow ? height() : m_outcome->y();
    drag->setPixmap(grab(QRect(0, 0, width(), head)));
    drag->setHotSpot({m_pressedAt.x(), head / 2});
    drag->exec(Qt::CopyAction);
}

void CardWidget::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: emit neighbourWanted(-1); break;
    case Qt::Key_Right: emit neighbourWanted(1); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: emit selected(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void CardWidget::contextMenuEvent(QContextMenuEvent* event) {
    m_menu->popup(event->globalPos());
}

void CardWidget::resizeEvent(QResizeEvent*) {
    showName();
}

} // namespace rafter
