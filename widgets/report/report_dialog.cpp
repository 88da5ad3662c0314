#include "widgets/report/report_dialog.h"

#include "widgets/base/edited_name.h"
#include "widgets/base/label.h"
#include "widgets/base/segmented_control.h"
#include "widgets/charts/figure_export.h"
#include "widgets/charts/figure_panel.h"
#include "widgets/report/page_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

namespace rafter {

ReportDialog::ReportDialog(Study study, std::shared_ptr<const Evaluation> known, QWidget* parent)
    : QDialog(parent), m_study(std::move(study)), m_known(std::move(known)),
      m_title(new QLineEdit(nameText(m_study.title))), m_author(new QLineEdit(QString::fromStdString(m_study.author))),
      m_notes(new QPlainTextEdit(nameText(m_study.notes))),
      m_count(new Label(tr("Estimating…"), TextRole::Small, Tone::Muted)), m_preview(new PagePreview) {
    setWindowTitle(tr("Export PDF"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &ReportDialog::layOutPages);
    m_preview->setAccessibleName(tr("Preview"));

    auto* side = new QWidget;
    auto* controls = new QVBoxLayout(side);
    controls->setContentsMargins(16, 16, 16, 14);
    controls->addLayout(makeFields());
    controls->addSpacing(6);
    controls->addWidget(Label::caption(tr("Sections")));
    controls->addLayout(makeSectionBoxes());
    controls->addStretch();
    controls->addWidget(m_count);
    controls->addLayout(makeButtons());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(m_preview, 1);
    resize(1060, 680);
    layOutPages();
}

Study ReportDialog::withTexts(Study study) const {
    study.title = editedName(study.title, m_title->text());
    study.author = m_author->text().toStdString();
    study.notes = editedName(study.notes, m_notes->toPlainText());
    return study;
}

std::shared_ptr<const ReportPages> ReportDialog::pages() const {
    return m_pause.isActive() || m_job.busy() ? nullptr : m_pages;
}

QLayout* ReportDialog::makeFields() {
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(96);
    for (const QLineEdit* field : {m_title, m_author}) {
        connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    }
    connect(m_notes, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    auto* paper = new SegmentedControl({tr("A4"), tr("Letter")});
    paper->setCurrentIndex(m_options.paper == QPageSize::A4 ? 0 : 1);
    connect(paper, &SegmentedControl::activated, this, [this](int index) {
        m_options.paper = index == 0 ? QPageSize::A4 : QPageSize::Letter;
        m_pause.start();
    });
    auto* form = new QFormLayout;
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Notes"), m_notes);
    form->addRow(tr("Paper"), paper);
    return form;
}

QLayout* ReportDialog::makeSectionBoxes() {
    auto* column = new QVBoxLayout;
    for (const ReportSection section : allReportSections()) {
        if (section == ReportSection::OtherWorkloads && m_study.workloads.size() < 2) {
            continue;
        }
        auto* box = new QCheckBox(toText(label(section)));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, [this, section](bool wanted) {
            if (wanted) {
                m_options.sections.insert(section);
            } else {
                m_options.sections.erase(section);
            }
            m_pause.start();
        });
        column->addWidget(box);
    }
    return column;
}

QLayout* ReportDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    const auto oncePagesAreReady = [this](void (ReportDialog::*action)()) {
        return [this, action] {
            m_chosen = action;
            goOn();
        };
    };
    add(tr("Close"), [this] { reject(); });
    add(tr("Print…"), oncePagesAreReady(&ReportDialog::print));
    add(tr("Save PDF…"), oncePagesAreReady(&ReportDialog::save))->setDefault(true);
    return row;
}

void ReportDialog::layOutPages() {
    m_job.discard();
    m_job.start([this, study = withTexts(m_study), known = m_known,
                 sections = m_options.sections](const BackgroundJob::Cancelled& cancelled) -> BackgroundJob::Finish {
        const auto evaluation = evaluate(study, cancelled, known.get());
        if (!evaluation) {
            return {};
        }
        return [this, evaluation, report = reportOf(*evaluation, sections)] {
            m_known = evaluation;
            showPages(report);
            goOn();
        };
    });
}

void ReportDialog::showPages(const Report& report) {
    m_pages = std::make_shared<const ReportPages>(report, m_options);
    m_preview->setPages(m_pages);
    m_count->setText(tr("Pages: %1").arg(m_pages->count()));
}

void ReportDialog::goOn() {
    if (m_chosen != nullptr && pages()) {
        (this->*std::exchange(m_chosen, nullptr))();
    }
}

void ReportDialog::save() {
    const QString path = askSavePath(this, m_pages->title(), "pdf");
    if (path.isEmpty()) {
        return;
    }
    if (const auto written = writeExport(path, m_pages->pdf()); !written) {
        showExportFailure(this, written.error());
        return;
    }
    m_savedPath = path;
    accept();
}

void ReportDialog::print() {
    askAndPrint(*m_pages, this);
}

void askAndPrint(const ReportPages& report, QWidget* parent) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(report.title());
    printer.setPageSize(report.paper());
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, report.count());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const int last = printer.toPage() > 0 ? std::min(printer.toPage(), report.count()) : report.count();
    if (!report.print(printer, std::clamp(printer.fromPage(), 1, last) - 1, last - 1)) {
        showExportFailure(parent, Message::tr("The printer did not take the pages."));
    }
}

} // namespace rafter
