#pragma once

#include "widgets/base/background_job.h"
#include "widgets/base/study_view.h"
#include "widgets/graph/graph_canvas.h"

class QBoxLayout;
class QGridLayout;

namespace rafter {

class DrawingPanel;
class Label;
class SegmentedControl;

/// The selected card's operator graph, with the cost of one operator under it.
class GraphTab : public StudyView {
    Q_OBJECT

public:
    explicit GraphTab(QWidget* parent = nullptr);

    [[nodiscard]] GraphCanvas& canvas() const { return *m_canvas; }
    [[nodiscard]] bool isBusy() const { return m_job.busy(); }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeKeyRow();
    QWidget* makeDetails();
    void showView(const std::shared_ptr<const GraphView>& view);
    void showSelection();

    DrawingPanel* m_panel = nullptr;
    SegmentedControl* m_phases;
    GraphCanvas* m_canvas;
    QBoxLayout* m_keys = nullptr;
    Label* m_name = nullptr;
    Label* m_kinds = nullptr;
    QGridLayout* m_facts = nullptr;
    QWidget* m_keyRow;
    QWidget* m_details;
    std::optional<PhaseKind> m_wantedPhase;
    BackgroundJob m_job;
};

} // namespace rafter
