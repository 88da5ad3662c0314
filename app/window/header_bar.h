#pragma once

#include <QFrame>
#include <QTimer>

class QBoxLayout;
class QMenuBar;

namespace rafter {

class Label;
class LinkButton;

/// The strip across the top: name, study title, menus, everyday buttons and the main actions.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar();

    [[nodiscard]] QMenuBar& menus() const { return *m_menus; }
    void setStudyTitle(const QString& title, bool modified);
    /// Empty if nothing is pinned.
    void setBaseline(const QString& name);
    /// Says that the figures lag behind the study, once that has lasted long enough to be noticed.
    void setEstimating(bool estimating);
    /// A flat button after the menus.
    void addQuickButton(QAction* action, const QString& text);
    /// An outlined button on the right. The primary one is filled, and comes last.
    void addButton(QAction* action, bool primary);

signals:
    void unpinRequested();

private:
    Label* m_title;
    Label* m_estimating;
    QTimer m_patience;
    LinkButton* m_baseline;
    QMenuBar* m_menus;
    QBoxLayout* m_quick;
    QBoxLayout* m_plain;
    QBoxLayout* m_primary;
};

} // namespace rafter
