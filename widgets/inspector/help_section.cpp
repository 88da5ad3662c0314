#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/panel.h"
#include "widgets/base/text.h"
#include "widgets/inspector/finding_sections.h"

#include <QBoxLayout>

namespace rafter {

HelpSection::HelpSection() : InspectorSection(tr("What would help")), m_rows(new QWidget) {
    m_rows->setObjectName("advice");
    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    column().addWidget(m_rows);
    // Advice takes several estimates, so it waits until a slider rests.
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &HelpSection::findAdvice);
}

void HelpSection::refresh() {
    // The advice on screen is for an older scenario, and a click on it would undo the edit.
    m_rows->setEnabled(false);
    m_job.discard();
    m_pause.stop();
    if (!inspected().settled) {
        return;
    }
    if (inspected().outcome->fits()) {
        if (m_rows->layout()->isEmpty()) {
            m_rows->layout()->addWidget(new Label(tr("Trying some changes…"), TextRole::Small, Tone::Muted));
        }
        m_pause.start();
        return;
    }
    std::vector<Advice> remedies;
    if (const Result* result = inspected().result()) {
        for (const Remedy& remedy : result->refusal.value().remedies) {
            remedies.push_back({remedy.label, remedy.scenario});
        }
    }
    showAdvice(remedies);
}

void HelpSection::findAdvice() {
    m_job.start([this, shown = inspected()](const BackgroundJob::Cancelled&) {
        return [this, advice = adviceFor(shown.need(), *shown.result(), shown.evaluation->catalog)] {
            showAdvice(advice);
        };
    });
}

void HelpSection::showAdvice(const std::vector<Advice>& advice) {
    auto& rows = *static_cast<QBoxLayout*>(m_rows->layout());
    clearLayout(rows);
    for (const Advice& step : advice) {
        auto* link = new LinkButton(toText(step.label));
        link->setFont(Theme::screen().font(TextRole::Small));
        connect(link, &LinkButton::clicked, this,
                [this, step] { editScenario([step](const Scenario&) { return step.scenario; }, toText(step.label)); });
        auto* row = new QHBoxLayout;
        row->addWidget(link, 1);
        if (step.gain != 0) {
            row->addWidget(new Label(toText(Amount(step.gain, Unit::Change)), TextRole::Strong));
        }
        rows.addLayout(row);
        if (!step.caveat.empty()) {
            rows.addWidget(Label::wrapped(toText(step.caveat), TextRole::Small, Tone::Muted));
        }
    }
    m_rows->setEnabled(true);
    setVisible(!advice.empty());
}

} // namespace rafter
