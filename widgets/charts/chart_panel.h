#pragma once

#include "widgets/charts/plot/chart_widget.h"
#include "widgets/charts/view_panel.h"

namespace rafter {

/// A chart under its title and finding, with a menu that copies or saves it.
class ChartPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit ChartPanel(QWidget* parent = nullptr);

    void setChart(Chart chart, Sequel sequel = Sequel::Fresh);
    [[nodiscard]] const Chart& chart() const { return m_widget->chart(); }
    [[nodiscard]] ChartWidget& widget() const { return *m_widget; }

signals:
    void cardClicked(int card);
    void markClicked(int id);

private:
    void addExports();

    ChartWidget* m_widget;
    Label* m_hint;
};

} // namespace rafter
