#pragma once

#include "widgets/decision/paged_tab.h"

namespace rafter {

/// A network's frames stage by stage, and what a device's battery and cooling make of them.
class DeviceTab : public PagedTab {
    Q_OBJECT

public:
    explicit DeviceTab(QWidget* parent = nullptr);

    /// Whether the tab has anything to say about the current workload.
    static bool appliesTo(const Evaluation& evaluation);

private:
    StudyView* makeStagesPage();
    void switchSupport(OperatorKind kind);
};

} // namespace rafter
