#include "app/window/header_bar.h"

#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/look.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QPushButton>

namespace rafter {
namespace {

QPushButton* buttonFor(QAction* action, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(plainTooltip(keys.isEmpty() ? action->toolTip() : action->toolTip() + " (" + keys + ')'));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

HeaderBar::HeaderBar()
    : m_title(new Label({}, TextRole::Body, Tone::Muted)),
      m_estimating(new Label(tr("Estimating…"), TextRole::Strong, Tone::Warning)), m_baseline(new LinkButton),
      m_menus(new QMenuBar), m_quick(new QHBoxLayout), m_plain(new QHBoxLayout), m_primary(new QHBoxLayout) {
    setProperty("role", "header");
    auto* name = new Label(QStringLiteral("Rafter"), TextRole::Figure);
    QFont face = name->font();
    face.setPixelSize(Theme::screen().scaled(17));
    name->setFont(face);
    // It keeps its width whatever it says, so that the menus hold still, and is the first to give way.
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMaximumWidth(190);
    m_menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* divider = new QFrame;
    divider->setProperty("role", "divider");
    auto* quick = new QWidget;
    quick->setLayout(m_quick);
    m_quick->setContentsMargins({});
    m_quick->setSpacing(0);
    m_baseline->setToolTip(tr("Each card shows its throughput against this one, as it was when you pinned it."));
    m_baseline->hide();
    m_estimating->hide();
    m_patience.setSingleShot(true);
    m_patience.setInterval(400);
    connect(&m_patience, &QTimer::timeout, m_estimating, &QWidget::show);
    connect(m_baseline, &LinkButton::clicked, this, &HeaderBar::unpinRequested);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 0, 15, 0);
    row->setSpacing(8);
    row->addWidget(name);
    row->addSpacing(4);
    row->addWidget(m_title, 100);
    row->addWidget(m_menus);
    row->addWidget(divider);
    row->addWidget(quick);
    row->addWidget(m_estimating);
    row->addStretch(1);
    row->addWidget(m_baseline);
    row->addSpacing(8);
    row->addLayout(m_plain);
    row->addLayout(m_primary);
    followLook(this, [=, this] {
        setFixedHeight(Theme::screen().scaled(24) + 24);
        name->setFixedWidth(name->sizeHint().width());
        // Large type needs their room, and the menus have the same actions.
        quick->setVisible(Theme::screen().scale == 1);
        divider->setVisible(Theme::screen().scale == 1);
    });
}

void HeaderBar::setStudyTitle(const QString& title, bool modified) {
    m_title->setText(modified ? tr("%1 · edited").arg(title) : title);
}

void HeaderBar::setBaseline(const QString& name) {
    m_baseline->setText(tr("Unpin baseline: %1").arg(name));
    m_baseline->setVisible(!name.isEmpty());
}

void HeaderBar::setEstimating(bool estimating) {
    if (!estimating) {
        m_patience.stop();
        m_estimating->hide();
    } else if (!m_patience.isActive()) {
        m_patience.start();
    }
}

void HeaderBar::addQuickButton(QAction* action, const QString& text) {
    m_quick->addWidget(buttonFor(action, text, "flat"));
}

void HeaderBar::addButton(QAction* action, bool primary) {
    QPushButton* button = buttonFor(action, action->iconText().remove(QChar(0x2026)), primary ? "primary" : "plain");
    button->setFont(Theme::screen().font(TextRole::Strong));
    (primary ? m_primary : m_plain)->addWidget(button);
}

} // namespace rafter
