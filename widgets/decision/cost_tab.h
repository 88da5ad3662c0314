#pragma once

#include "widgets/decision/paged_tab.h"

namespace rafter {

class Label;

/// The verdict, over pages for own against rent, break-even, sensitivity, footprint, volume and assumptions.
class CostTab : public PagedTab {
    Q_OBJECT

public:
    explicit CostTab(QWidget* parent = nullptr);

signals:
    void workbookRequested();

protected:
    void refresh() override;

private:
    Label* m_verdict;
};

} // namespace rafter
