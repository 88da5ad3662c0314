#pragma once

#include "widgets/base/background_job.h"
#include "widgets/inspector/inspector_section.h"

#include <QTimer>

namespace rafter {

class Label;

/// What the planner made of the need, what each pinned input costs, and what stands in the way.
class PlanSection : public InspectorSection {
    Q_OBJECT

public:
    PlanSection();

protected:
    void refresh() override;

private:
    struct PinRow {
        const Field* field = nullptr;
        Label* worth = nullptr;
    };

    void showPins(const std::vector<const Field*>& pins);
    void findWorths();
    void overrule();

    Label* m_plan;
    Label* m_obstacle;
    LinkButton* m_overrule;
    QBoxLayout* m_pinColumn;
    std::vector<PinRow> m_pins;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace rafter
