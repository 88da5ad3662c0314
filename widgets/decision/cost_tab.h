#pragma once

#include "widgets/decision/paged_tab.h"

namespace rafter {

class Label;

/// The verdict, over pages for own against rent, break-even, sensitivity, footprint, volume and assumptions.
class CostTab : public PagedTab {
    Q_OBJECT

public:
    explicit CostTab(QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    Label* m_verdict;
};

/// Asks for a file, writes the cost workbook and reports a failure.
void saveCostWorkbook(QWidget* parent, const Evaluation& evaluation);

} // namespace rafter
