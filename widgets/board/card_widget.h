#pragma once

#include "views/board/card_view.h"
#include "widgets/base/study_view.h"

class QBoxLayout;
class QMenu;
class QToolButton;

namespace rafter {

class Label;
class LinkButton;
class OutcomeBox;
class OutcomeLine;

/// One device on the board, with its workloads: a full card, or a row of two lines.
class CardWidget : public QWidget {
    Q_OBJECT

public:
    explicit CardWidget(QWidget* parent = nullptr);

    [[nodiscard]] Key key() const { return m_view.key; }
    void present(CardView view, const Study& study, bool asRow);
    void preview(const OutcomeView& outcome);
    void setSelected(bool selected);
    /// A drop would go on this card.
    void setTargeted(bool targeted);
    /// The height that its content needs.
    [[nodiscard]] int neededHeight() const;

signals:
    void selected();
    void editRequested(const rafter::StudyView::Edit& edit, const QString& undoText);
    void pinRequested();
    /// The user wants the card `step` places on.
    void neighbourWanted(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCardActions();
    void fillMenu();
    void applyRemedy(const Remedy& remedy);
    void addCurrentWorkload();
    void takeCounts(const OutcomeView& outcome);
    void showName();
    void showOthers();
    void makeCurrent(Key workload);
    void moveBy(int step);

    CardView m_view;
    std::optional<StudyWorkload> m_current;
    QBoxLayout* m_column;
    Label* m_name;
    Label* m_class;
    Label* m_specs;
    QToolButton* m_menuButton;
    QMenu* m_menu;
    OutcomeBox* m_outcome;
    OutcomeLine* m_line;
    std::array<std::pair<LinkButton*, Label*>, 2> m_others{};
    QAction* m_duplicate = nullptr;
    QAction* m_left = nullptr;
    QAction* m_right = nullptr;
    QAction* m_pin = nullptr;
    QPoint m_pressedAt;
    Count m_shownDevices = 1;
    QString m_prefillChip; ///< Where it is another.
    Count m_prefillDevices = 0;
    bool m_isRow = false;
    bool m_selected = false;
    bool m_targeted = false;
};

} // namespace rafter
