#include "widgets/base/panel.h"

#include "widgets/base/label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <utility>

namespace rafter {

Panel::Panel(const QString& title, QWidget* parent)
    : QFrame(parent), m_title(new Label({}, TextRole::Heading)), m_finding(new Label({}, TextRole::Small, Tone::Muted)),
      m_header(new QHBoxLayout), m_column(new QVBoxLayout(this)) {
    setProperty("role", "panel");
    setTitle(title);
    m_header->setSpacing(8);
    m_header->addWidget(m_title, 1);
    m_column->setContentsMargins(14, 9, 14, 8);
    m_column->setSpacing(2);
    m_column->addLayout(m_header);
    m_column->addWidget(m_finding);
    m_finding->hide();
}

void Panel::setTitle(const QString& title) {
    m_title->setText(title);
    setAccessibleName(title);
}

void Panel::setFinding(const QString& finding) {
    m_finding->setText(finding);
    m_finding->setVisible(!finding.isEmpty());
    setAccessibleDescription(finding);
}

void Panel::addHeaderWidget(QWidget* widget) {
    m_header->addWidget(widget);
}

void Panel::addContent(QWidget* widget, int stretch) {
    m_column->addWidget(widget, stretch);
}

void Panel::allowEnlarging(const QList<QWidget*>& covered) {
    for (QWidget* widget : covered) {
        connect(this, &Panel::enlargedChanged, widget, &QWidget::setHidden);
    }
    m_mayEnlarge = true;
    emit enlargingAllowed();
}

void Panel::setEnlarged(bool enlarged) {
    if (m_mayEnlarge && std::exchange(m_isEnlarged, enlarged) != enlarged) {
        emit enlargedChanged(enlarged);
        // So that its keys, and Escape, reach it.
        if (enlarged) {
            setFocus();
        }
    }
}

bool Panel::event(QEvent* event) {
    const bool isEscape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (event->type() == QEvent::MouseButtonDblClick || (isEscape && m_isEnlarged)) {
        setEnlarged(!m_isEnlarged);
        return true;
    }
    if (m_isEnlarged && (event->type() == QEvent::Show || event->type() == QEvent::Hide)) {
        emit enlargedChanged(true);
    }
    return QFrame::event(event);
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(*inner);
        }
    }
}

} // namespace rafter
