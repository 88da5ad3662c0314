#pragma once

#include "widgets/decision/paged_tab.h"

namespace rafter {

/// Flexibility against efficiency, the parts of the score with their weights, and what runs where.
class FlexibilityTab : public PagedTab {
    Q_OBJECT

public:
    explicit FlexibilityTab(QWidget* parent = nullptr);
};

} // namespace rafter
