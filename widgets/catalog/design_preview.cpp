#include "widgets/catalog/design_preview.h"

#include "widgets/charts/chart_panel.h"
#include "widgets/charts/table_panel.h"

#include <QVBoxLayout>

namespace rafter {

DesignPreview::DesignPreview(std::shared_ptr<const Device> original, std::optional<TrialWorkload> workload)
    : m_original{std::move(original)}, m_workload(std::move(workload)), m_roofline(new ChartPanel),
      m_comparison(new TablePanel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_roofline, 1);
    column->addWidget(m_comparison);
    m_roofline->allowEnlarging({m_comparison});
    m_comparison->setFixedHeight(m_workload ? 230 : 145);
    draw(m_original);
}

void DesignPreview::showDevice(const std::shared_ptr<const Device>& device) {
    if (!m_workload) {
        draw({device});
        return;
    }
    m_job.start([this, device, original = m_original, workload = *m_workload](const BackgroundJob::Cancelled&) {
        const auto tried = [&](const auto& which) { return tryDevice(which, workload.scenario, workload.catalog); };
        return [this, edited = tried(device), before = original.result ? original : tried(original.device)] {
            m_original = before;
            draw(edited);
        };
    });
}

void DesignPreview::draw(const DeviceTrial& edited) {
    m_roofline->setChart(designRoofline(edited, m_original));
    DataTable comparison = designComparison(edited, m_original);
    if (m_workload) {
        comparison.title = Message::fromCatalog(m_workload->name.toStdString());
    }
    m_comparison->setTable(std::move(comparison));
}

} // namespace rafter
