#include "widgets/decision/cost_tab.h"

#include "views/decision/verdict.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "widgets/decision/assumptions_editor.h"

namespace rafter {

CostTab::CostTab(QWidget* parent)
    : PagedTab("cost", {{"assumptions", new AssumptionsEditor}}, parent), m_verdict(Label::wrapped()) {
    auto* workbook = new LinkButton(tr("Export workbook…"));
    workbook->setToolTip(tr("An .xlsx file with live formulas over the assumptions"));
    connect(workbook, &LinkButton::clicked, this, &CostTab::workbookRequested);
    addTool(workbook);
    m_verdict->setObjectName("verdict");
    m_verdict->setContentsMargins(4, 0, 4, 0);
    addBanner(m_verdict);
}

void CostTab::refresh() {
    PagedTab::refresh();
    m_verdict->setText(toText(verdictOf(*evaluation()).recommendation));
    m_verdict->setVisible(!evaluation()->cards.empty() && evaluation()->study.current);
}

} // namespace rafter
