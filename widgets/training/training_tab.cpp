#include "widgets/training/training_tab.h"

#include "study/contenders.h"
#include "study/edits.h"
#include "views/training/layouts.h"
#include "widgets/base/link_button.h"
#include "widgets/charts/view_page.h"
#include "widgets/training/layout_panel.h"
#include "widgets/training/timeline_panel.h"

namespace rafter {
namespace {

/// A click and Enter both choose a cell; the arrow keys only move.
void onCellChosen(const TablePanel& panel, const std::function<void(const QModelIndex&)>& choose) {
    QObject::connect(&panel.view(), &QAbstractItemView::clicked, &panel, choose);
    QObject::connect(&panel.view(), &QAbstractItemView::activated, &panel, choose);
}

} // namespace

TrainingTab::TrainingTab(QWidget* parent) : PagedTab("training", {}, parent) {
    for (ViewPage* page : findChildren<ViewPage*>()) {
        page->borrow(Analysis::Outlooks, m_analyses);
    }
    const TablePanel* run = &viewPage("run").tablePanel("whole-run");
    onCellChosen(*run, [this, run](const QModelIndex& cell) { useDeadlineCount(*run, cell); });
    completeLayoutPage();
}

void TrainingTab::completeLayoutPage() {
    ViewPage& page = viewPage("layout");
    m_layout = new LayoutPanel;
    m_timeline = new TimelinePanel;
    page.addPanel(m_layout, {0, 0});
    page.addPanel(m_timeline, {0, 1});
    TablePanel* ranking = &page.tablePanel("layouts");
    onCellChosen(*ranking, [this](const QModelIndex& cell) { useLayout(cell.row()); });

    auto* chooseAgain = new LinkButton(tr("Let Rafter choose"));
    connect(chooseAgain, &LinkButton::clicked, this, [this] {
        changeSetup(
            *selectedCard(),
            [](const Scenario& scenario) {
                Scenario open = withLayoutSearched(scenario, 1);
                open.setup.devices = scenario.setup.devices;
                return open;
            },
            tr("Let Rafter choose the layout"));
    });
    ranking->addControl(chooseAgain);
    m_chooseAgain = chooseAgain;
}

void TrainingTab::refresh() {
    showPages();
    m_job.start([this, shown = evaluation(),
                 known = m_analyses](const BackgroundJob::Cancelled& cancelled) -> BackgroundJob::Finish {
        Analyses analyses = analyze(*shown, nullptr, {Analysis::Outlooks}, known, cancelled);
        if (cancelled()) {
            return {};
        }
        return [this, analyses = std::move(analyses)] {
            m_analyses = analyses;
            showPages();
        };
    });
}

void TrainingTab::showPages() {
    const CardEvaluation* card = selectedCard();
    PagedTab::refresh();
    m_layout->setPicture(layoutPicture(*evaluation(), card));
    m_timeline->setTimeline(pipelineTimeline(*evaluation(), card));
    m_chooseAgain->setVisible(namesItsLayout(*evaluation(), card));
}

void TrainingTab::useDeadlineCount(const TablePanel& panel, const QModelIndex& cell) {
    const DataRow& row = panel.table().rows.at(cell.row());
    const std::optional<double> count = row.cells.at(cell.column()).value;
    if (row.id && count) {
        const auto devices = static_cast<Count>(*count);
        changeSetup(
            *contendersOf(*evaluation()).at(cell.column() - 1).card,
            [devices](const Scenario& scenario) { return withLayoutSearched(scenario, devices); },
            tr("Set the device count"));
    }
}

void TrainingTab::useLayout(int rank) {
    const TrainingLayout layout = rankedLayouts(*evaluation(), selectedCard(), m_analyses).at(rank).layout;
    changeSetup(
        *selectedCard(),
        [layout](Scenario scenario) {
            scenario.setup = withLayout(scenario.setup, layout);
            return scenario;
        },
        tr("Use another layout"));
}

void TrainingTab::changeSetup(const CardEvaluation& card, const std::function<Scenario(Scenario)>& change,
                              const QString& undoText) {
    emit editRequested(
        [change, key = card.card.key, workload = *evaluation()->study.current](const Study& study) {
            const auto scenario = scenarioOf(study, key, workload);
            return scenario ? withScenario(study, key, workload, change(*scenario)) : study;
        },
        undoText);
}

} // namespace rafter
