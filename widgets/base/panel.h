#pragma once

#include <QFrame>

class QBoxLayout;

namespace rafter {

class Label;

/// A rounded surface with a title, a one-line finding and some content.
class Panel : public QFrame {
public:
    explicit Panel(const QString& title, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setFinding(const QString& finding);
    /// Goes to the right of the title.
    void addHeaderWidget(QWidget* widget);
    /// Goes under what was added before.
    void addContent(QWidget* widget, int stretch = 1);

private:
    Label* m_title;
    Label* m_finding;
    QBoxLayout* m_header;
    QBoxLayout* m_column;
};

/// Takes everything out of a layout. Widgets are deleted later, so one of their own signals may lead here.
void clearLayout(QLayout& layout);

} // namespace rafter
