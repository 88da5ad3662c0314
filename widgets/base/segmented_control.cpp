#include "widgets/base/segmented_control.h"

#include "widgets/base/panel.h"
#include "widgets/base/theme.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace rafter {

SegmentedControl::SegmentedControl(const QStringList& options, QWidget* parent) : QFrame(parent) {
    setProperty("role", "segments");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    setOptions(options, static_cast<int>(options.size()));
}

void SegmentedControl::setOptions(const QStringList& options, int shown) {
    if (options == m_options && shown == m_segments.size()) {
        return;
    }
    clearLayout(*layout());
    m_options = options;
    m_segments.clear();
    m_overflow = nullptr;
    for (int index = 0; index < std::min<qsizetype>(shown, options.size()); ++index) {
        m_segments << addSegment(options[index]);
        connect(m_segments.back(), &QPushButton::clicked, this, [this, index] { choose(index); });
    }
    if (shown < options.size()) {
        m_overflow = addSegment({});
        m_overflow->setAccessibleName(tr("More choices"));
        auto* menu = new QMenu(m_overflow);
        for (int index = shown; index < options.size(); ++index) {
            menu->addAction(options[index], this, [this, index] { choose(index); });
        }
        m_overflow->setMenu(menu);
    }
    setCurrentIndex(options.isEmpty() ? -1 : 0);
}

void SegmentedControl::setCurrentIndex(int index) {
    m_current = index;
    for (int segment = 0; segment < m_segments.size(); ++segment) {
        m_segments[segment]->setChecked(segment == index);
    }
    if (m_overflow != nullptr) {
        const bool inMenu = index >= m_segments.size();
        m_overflow->setChecked(inMenu);
        m_overflow->setText(inMenu ? m_options.value(index) : QStringLiteral("…"));
    }
}

QPushButton* SegmentedControl::addSegment(const QString& text) {
    auto* segment = new QPushButton(text);
    segment->setProperty("role", "segment");
    segment->setFont(Theme::screen().font(TextRole::Caption));
    segment->setCheckable(true);
    segment->setAutoDefault(false);
    segment->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(segment);
    return segment;
}

void SegmentedControl::choose(int index) {
    setCurrentIndex(index);
    emit activated(index);
}

} // namespace rafter
