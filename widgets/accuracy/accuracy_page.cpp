#include "widgets/accuracy/accuracy_page.h"

#include "views/accuracy/measured.h"
#include "widgets/base/text.h"
#include "widgets/charts/chart_panel.h"

#include <QComboBox>

namespace rafter {

AccuracyPage::AccuracyPage() : ViewPage("accuracy"), m_chart(new ChartPanel), m_tables(new QComboBox) {
    m_tables->setAccessibleName(tr("Kind of run"));
    for (const std::string& table : timedTables()) {
        m_tables->addItem(toText(tableLabel(table)));
    }
    connect(m_tables, &QComboBox::activated, this, &AccuracyPage::showRuns);
    m_chart->addControl(m_tables);
    addPanel(m_chart, {0, 0, 5, 2});
}

void AccuracyPage::showEvent(QShowEvent* event) {
    ViewPage::showEvent(event);
    if (!evaluation()) {
        showRuns(m_tables->currentIndex());
        return;
    }
    // The card lives in the evaluation, which the job keeps.
    m_job.start([this, shown = evaluation(), card = selectedCard()](const BackgroundJob::Cancelled&) {
        const std::string table = tableNearest(*shown, card);
        return [this, table, chart = accuracyChart(publishedRuns(table))] {
            m_tables->setCurrentText(toText(tableLabel(table)));
            m_chart->setChart(chart);
        };
    });
}

void AccuracyPage::showRuns(int index) {
    m_job.start([this, table = timedTables().at(index)](const BackgroundJob::Cancelled&) {
        return [this, chart = accuracyChart(publishedRuns(table))] { m_chart->setChart(chart); };
    });
}

} // namespace rafter
