#pragma once

#include <QFrame>

class QBoxLayout;

namespace rafter {

class Label;

/// A rounded surface with a title, a one-line finding and some content. A double click may enlarge it.
class Panel : public QFrame {
    Q_OBJECT

public:
    explicit Panel(const QString& title, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setFinding(const QString& finding);
    /// Goes to the right of the title.
    void addHeaderWidget(QWidget* widget);
    /// Goes under what was added before.
    void addContent(QWidget* widget, int stretch = 1);

    /// It hides those widgets meanwhile. Any other room is made by whoever listens.
    void allowEnlarging(const QList<QWidget*>& covered = {});
    void setEnlarged(bool enlarged);
    [[nodiscard]] bool isEnlarged() const { return m_isEnlarged; }

signals:
    /// Also when an enlarged panel comes into sight or goes out of it.
    void enlargedChanged(bool enlarged);
    void enlargingAllowed();

protected:
    bool event(QEvent* event) override;

private:
    Label* m_title;
    Label* m_finding;
    QBoxLayout* m_header;
    QBoxLayout* m_column;
    bool m_mayEnlarge = false;
    bool m_isEnlarged = false;
};

/// Takes everything out of a layout. Widgets are deleted later, so one of their own signals may lead here.
void clearLayout(QLayout& layout);

} // namespace rafter
