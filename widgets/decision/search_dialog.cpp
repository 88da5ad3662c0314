#include "widgets/decision/search_dialog.h"

#include "study/shortlist.h"
#include "widgets/base/closing_edit.h"
#include "widgets/base/label.h"
#include "widgets/base/scroller.h"
#include "widgets/base/text.h"
#include "widgets/charts/chart_panel.h"
#include "widgets/charts/table_panel.h"
#include "widgets/decision/search_form.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QtConcurrentRun>

namespace rafter {
namespace {

constexpr std::size_t kShortlistSize = 4;

void searchInBackground(QPromise<Expected<AnsweredSearch>>& promise, const SearchRequest& request,
                        const Catalog& catalog) {
    promise.setProgressRange(0, 100);
    const auto progress = [&](std::size_t done, std::size_t total) {
        promise.setProgressValue(static_cast<int>(100 * done / total));
        return !promise.isCanceled();
    };
    promise.addResult(answerSearch(request, catalog, progress));
}

} // namespace

SearchDialog::SearchDialog(const Study& study, const Catalog& catalog, QWidget* parent)
    : QDialog(parent), m_study(study), m_catalog(catalog), m_form(new SearchForm(searchRequestFor(study), catalog)),
      m_tabs(new QTabWidget), m_shortlist(new TablePanel), m_front(new ChartPanel), m_rejected(new TablePanel),
      m_status(new Label({}, TextRole::Body, Tone::Muted)), m_progress(new QProgressBar),
      m_overrule(new QPushButton(tr("Allow it anyway"))), m_startOrCancel(new QPushButton),
      m_toBoard(new QPushButton(tr("Put the shortlist on the board"))) {
    setWindowTitle(tr("Find best hardware"));
    QScrollArea* questions = scrollerAround(m_form);
    questions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    questions->setFixedWidth(std::max(350, m_form->minimumWidth() + 12));
    m_tabs->addTab(m_shortlist, tr("Shortlist"));
    m_front->allowEnlarging({questions});
    connect(m_tabs, &QTabWidget::currentChanged, m_front, [this] { m_front->setEnlarged(false); });
    m_tabs->addTab(m_front, tr("Pareto front"));
    m_tabs->addTab(m_rejected, tr("Rejected"));
    m_rejected->view().setSortable(true);

    auto* body = new QHBoxLayout;
    body->addWidget(questions);
    body->addWidget(m_tabs, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->addLayout(body, 1);
    column->addLayout(makeFooter());
    resize(QSize(1280, 750).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(m_form, &SearchForm::changed, this, &SearchDialog::start);
    connect(m_front, &ChartPanel::markClicked, this, [this](int id) {
        m_tabs->setCurrentWidget(m_shortlist);
        m_shortlist->view().selectId(id);
    });
    connect(&m_rejected->view(), &DataTableView::rowSelected, this, [this](int id) {
        const Rejection& rejection = m_view.found.rejected.at(id);
        m_overrule->setProperty("device", QString::fromStdString(rejection.device));
        m_overrule->setEnabled(rejection.mayOverrule);
    });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_overrule->setVisible(m_tabs->currentWidget() == m_rejected); });
    connect(&m_running, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&m_running, &QFutureWatcherBase::finished, this, &SearchDialog::finish);
    start();
}

SearchDialog::~SearchDialog() {
    m_running.cancel();
}

QLayout* SearchDialog::makeFooter() {
    auto* close = new QPushButton(tr("Close"));
    m_status->setObjectName("status");
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 8);
    m_overrule->setObjectName("overrule");
    m_overrule->setToolTip(
        tr("Sets aside the selected device's licence, use, delivery, end of sale and largest cluster."));
    m_overrule->hide();
    connect(m_overrule, &QPushButton::clicked, this,
            [this] { m_form->allow(m_overrule->property("device").toString().toStdString()); });
    m_startOrCancel->setObjectName("startOrCancel");
    m_toBoard->setObjectName("toBoard");
    m_toBoard->setProperty("role", "primary");
    m_toBoard->setToolTip(
        tr("The first %1 take the place of the cards on the board. Undo brings those back.").arg(kShortlistSize));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_toBoard, &QPushButton::clicked, this, &SearchDialog::putOnBoard);
    connect(m_startOrCancel, &QPushButton::clicked, this,
            [this] { m_progress->isHidden() ? start() : m_running.cancel(); });

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_progress);
    for (QPushButton* button : {m_overrule, m_startOrCancel, close, m_toBoard}) {
        button->setAutoDefault(false); // Enter ends the edit of a field, not the dialog.
        footer->addWidget(button);
    }
    return footer;
}

void SearchDialog::start() {
    m_running.cancel();
    m_progress->setValue(0);
    m_status->setText(tr("Searching…"));
    showRunning(true);
    m_running.setFuture(QtConcurrent::run(searchInBackground, m_form->request(), m_catalog));
}

void SearchDialog::showRunning(bool running) {
    m_progress->setVisible(running);
    m_tabs->setEnabled(!running); // They still hold the answer to the last question.
    m_startOrCancel->setText(running ? tr("Cancel") : tr("Search"));
    m_startOrCancel->show();
    m_toBoard->setEnabled(false);
    m_overrule->setEnabled(false);
}

void SearchDialog::finish() {
    showRunning(false);
    const Expected<AnsweredSearch> answer =
        m_running.isCanceled() ? fail(Message::tr("The search was cancelled.")) : m_running.result();
    m_view = answer.value_or(AnsweredSearch());
    if (answer) {
        m_shortlist->setTable(shortlistTable(m_view));
        m_front->setChart(searchChart(m_view));
        m_rejected->setTable(rejectionTable(m_view));
        m_rejected->view().selectId({});
        m_startOrCancel->hide();
    } else {
        m_shortlist->setTable({.notes = {answer.error()}});
        m_front->setChart({.notes = {answer.error()}});
        m_rejected->setTable({.notes = {answer.error()}});
    }
    m_status->setText(answer ? toText(searchSummary(m_view)) : QString());
    m_toBoard->setEnabled(!m_view.found.candidates.empty());
    emit answered();
}

void SearchDialog::putOnBoard() {
    std::vector<Candidate> shortlist = m_view.found.candidates;
    shortlist.resize(std::min(shortlist.size(), kShortlistSize));
    const std::string modelName = m_catalog.model(m_view.request.scenario.workload.model).value()->name;
    const std::string name = tr("Search: %1").arg(QString::fromStdString(modelName)).toStdString();
    const auto edit = [shortlist, name, request = m_view.request, catalog = m_catalog](Study study) {
        return withShortlist(std::move(study), name, request, shortlist, catalog);
    };
    if (mayCloseWithEdit(*this, m_study, edit(m_study))) {
        emit editRequested(edit, tr("Put the shortlist on the board"));
        accept();
    }
}

} // namespace rafter
