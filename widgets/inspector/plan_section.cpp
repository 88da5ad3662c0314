#include "widgets/inspector/plan_section.h"

#include "cost/supply.h"
#include "planning/pins.h"
#include "views/board/plan_view.h"
#include "views/decision/assumption_list.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/panel.h"
#include "widgets/base/text.h"

#include <QBoxLayout>

namespace rafter {

PlanSection::PlanSection()
    : InspectorSection(tr("Plan")), m_plan(Label::wrapped({}, TextRole::Small)),
      m_obstacle(Label::wrapped({}, TextRole::Small, Tone::Warning)), m_overrule(new LinkButton),
      m_pinColumn(new QVBoxLayout) {
    m_plan->setObjectName("plan");
    m_overrule->setObjectName("overrule");
    m_overrule->setFont(Theme::screen().font(TextRole::Small));
    m_pinColumn->setSpacing(1);
    column().addWidget(m_plan);
    column().addLayout(m_pinColumn);
    column().addWidget(m_obstacle);
    column().addWidget(m_overrule);
    connect(m_overrule, &LinkButton::clicked, this, &PlanSection::overrule);
    // Each pin takes a plan of its own, so they wait until a slider rests.
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &PlanSection::findWorths);
}

void PlanSection::refresh() {
    m_job.discard();
    m_pause.stop();
    const PlanView view = planView(*inspected().card, *inspected().outcome);
    m_plan->setText(toText(view.plan));
    m_plan->setVisible(!view.plan.empty());
    m_obstacle->setText(toText(view.obstacle));
    m_obstacle->setVisible(!view.obstacle.empty());
    const bool allowed = isAllowed(*inspected().card->device, inspected().evaluation->study.assumptions);
    m_overrule->setText(allowed ? tr("Respect its limits of supply again") : tr("Allow it anyway"));
    m_overrule->setVisible(view.mayOverrule || allowed);
    showPins(view.pins);
    setVisible(!view.plan.empty() || !view.pins.empty());
    if (inspected().settled && !view.pins.empty()) {
        m_pause.start();
    }
}

void PlanSection::showPins(const std::vector<const Field*>& pins) {
    if (std::ranges::equal(pins, m_pins, {}, {}, &PinRow::field)) {
        return;
    }
    clearLayout(*m_pinColumn);
    m_pins.clear();
    for (const Field* field : pins) {
        auto* release = new LinkButton(tr("Auto"));
        release->setObjectName("release-" + QString::fromStdString(std::string(field->key)));
        release->setAccessibleName(tr("Let Rafter plan “%1”").arg(toText(field->label)));
        release->setFont(Theme::screen().font(TextRole::Small));
        connect(release, &LinkButton::clicked, this, [this, field] { editField(*field, {}); });
        auto* row = new QHBoxLayout;
        row->addWidget(new Label(tr("Pinned: %1").arg(toText(field->label)), TextRole::Caption), 1);
        row->addWidget(release);
        m_pinColumn->addLayout(row);
        m_pinColumn->addWidget(m_pins.emplace_back(PinRow{field, new Label("…", TextRole::Small, Tone::Muted)}).worth);
        m_pins.back().worth->setObjectName("worth-" + QString::fromStdString(std::string(field->key)));
    }
}

void PlanSection::findWorths() {
    m_job.start([this, shown = inspected()](const BackgroundJob::Cancelled& cancelled) {
        std::vector<Message> worths;
        for (const Field* pin : pinsOf(shown.outcome->scenario, *shown.result())) {
            worths.push_back(
                cancelled() ? Message()
                            : worthOfPlanning(shown.need(), shown.outcome->cost, {&pin, 1}, shown.evaluation->catalog));
        }
        return [this, worths] {
            for (std::size_t index = 0; index < worths.size(); ++index) {
                m_pins.at(index).worth->setText(toText(worths[index]));
            }
        };
    });
}

void PlanSection::overrule() {
    const Device& device = *inspected().card->device;
    const bool allowed = isAllowed(device, inspected().evaluation->study.assumptions);
    emit editRequested(
        [key = allowKey(device.id), allowed](Study study) {
            return withAssumption(std::move(study), key, allowed ? std::nullopt : std::optional(1.0));
        },
        m_overrule->text(), -1);
}

} // namespace rafter
