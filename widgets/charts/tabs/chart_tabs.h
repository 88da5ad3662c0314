#pragma once

#include "present/roofline.h"
#include "widgets/charts/figure_tab.h"

namespace rafter {

class ScopeChooser;

/// Roofline, TOPS per watt, cost and flexibility together.
class OverviewTab : public FigureTab {
    Q_OBJECT

public:
    explicit OverviewTab(QWidget* parent = nullptr);

signals:
    void assumptionsRequested();

protected:
    void refresh() override;

private:
    ScopeChooser* m_scope;
};

/// The roofline with the selected card's operators, linked both ways to their table.
class RooflineTab : public FigureTab {
    Q_OBJECT

public:
    explicit RooflineTab(QWidget* parent = nullptr);

private:
    RooflineOptions m_options{.otherCards = true, .operators = true, .otherPrecisions = true};
};

class EfficiencyTab : public FigureTab {
    Q_OBJECT

public:
    explicit EfficiencyTab(QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    ScopeChooser* m_scope;
};

/// Where the selected card's time, memory and peak rate go.
class BreakdownTab : public FigureTab {
    Q_OBJECT

public:
    explicit BreakdownTab(QWidget* parent = nullptr);
};

} // namespace rafter
