#include "widgets/decision/cost_tab.h"

#include "compare/ranking.h"
#include "present/decision/cost_charts.h"
#include "present/decision/cost_tables.h"
#include "present/decision/verdict.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "widgets/charts/figure_export.h"
#include "widgets/charts/figure_tab.h"
#include "widgets/decision/assumptions_editor.h"
#include "widgets/decision/xlsx.h"

namespace rafter {
namespace {

bool isForProduct(const Evaluation& evaluation) {
    const std::vector<Contender> contenders = contendersOf(evaluation);
    return !contenders.empty() && contenders.front().cost().fleet.isProduct;
}

} // namespace

CostTab::CostTab(QWidget* parent) : PagedTab(parent), m_verdict(Label::wrapped()) {
    auto* breakEven = new FigureTab;
    breakEven->addChart(ofWholeBoard(cumulativeCostChart), {0, 0});
    breakEven->addChart(breakEvenChart, {0, 1});

    addPage("items", tr("Own or rent"), new TableTab(ofWholeBoard(itemisedCostTable)));
    addPage("break-even", tr("Break-even"), breakEven->inBackground(), std::not_fn(isForProduct));
    addPage("volume", tr("Volume"), new ChartTab(ofWholeBoard(volumeChart)), isForProduct);
    addPage("tornado", tr("What matters"), (new ChartTab(tornadoChart))->inBackground());
    addPage("footprint", tr("Power and carbon"), new TableTab(ofWholeBoard(footprintTable)));
    addPage("assumptions", tr("Assumptions"), new AssumptionsEditor);

    auto* workbook = new LinkButton(tr("Export workbook…"));
    workbook->setToolTip(tr("An .xlsx file with live formulas over the assumptions"));
    connect(workbook, &LinkButton::clicked, this, [this] {
        const std::shared_ptr<const Evaluation> shown = evaluation(); // A newer one may come while the dialog is open.
        saveCostWorkbook(this, *shown);
    });
    addTool(workbook);
    m_verdict->setObjectName("verdict");
    m_verdict->setContentsMargins(4, 0, 4, 0);
    addBanner(m_verdict);
}

void CostTab::refresh() {
    PagedTab::refresh();
    m_verdict->setText(toText(briefVerdictOf(*evaluation()).recommendation));
    m_verdict->setVisible(!evaluation()->cards.empty() && evaluation()->study.current);
}

void saveCostWorkbook(QWidget* parent, const Evaluation& evaluation) {
    const QString path = askSavePath(parent, CostTab::tr("Cost"), "xlsx");
    if (path.isEmpty()) {
        return;
    }
    const auto written =
        costWorkbookBytes(evaluation).and_then([&](const QByteArray& bytes) { return writeExport(path, bytes); });
    if (!written) {
        showExportFailure(parent, written.error());
    }
}

} // namespace rafter
