#include "widgets/import/import_dialog.h"

#include "views/labels.h"
#include "widgets/base/input_files.h"
#include "widgets/base/label.h"
#include "widgets/base/number_field.h"
#include "widgets/base/panel.h"
#include "widgets/base/scroller.h"
#include "widgets/base/segmented_control.h"
#include "widgets/base/text.h"
#include "widgets/import/model_summary.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QKeyEvent>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTimer>
#include <cmath>

namespace rafter {
namespace {

constexpr int kDialogWidth = 520;
constexpr int kDialogMargin = 18;
constexpr int kTallestBody = 400;
constexpr std::size_t kMostAxisFields = 24;

Expected<void> checkAxisSize(double size) {
    if (size < 0 || size > kMaxAxisSize || size != std::floor(size)) {
        return fail(Message::tr("must be a whole number up to %1").with(kMaxAxisSize));
    }
    return {};
}

} // namespace

ImportDialog::ImportDialog(const QString& path, std::vector<std::string> takenIds, QWidget* parent)
    : QDialog(parent), m_path(path.toStdU16String()), m_takenIds(std::move(takenIds)), m_status(Label::wrapped()),
      m_progress(new QProgressBar), m_body(new QWidget), m_summary(new QVBoxLayout), m_axisRows(new QFormLayout),
      m_name(new QLineEdit), m_replaces(Label::wrapped({}, TextRole::Small, Tone::Warning)),
      m_kind(new SegmentedControl), m_scroller(makeBody()), m_choices(makeChoices()) {
    setWindowTitle(tr("Import a model"));
    noteInputFile(path);
    m_status->setObjectName("status");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->setAccessibleName(tr("Progress"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kDialogMargin, kDialogMargin, kDialogMargin, kDialogMargin);
    column->setSpacing(8);
    column->addWidget(new Label(QFileInfo(path).fileName(), TextRole::Heading));
    column->addWidget(m_status);
    column->addWidget(m_progress);
    column->addWidget(m_scroller);
    column->addWidget(m_choices);
    column->addWidget(makeButtons());
    read();
    fitHeight();
}

QWidget* ImportDialog::makeBody() {
    auto* column = new QVBoxLayout(m_body);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(10);
    column->addLayout(m_axisRows);
    column->addLayout(m_summary);
    column->addStretch();
    QScrollArea* scroller = scrollerAround(m_body);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

QWidget* ImportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add to board"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("add");
    m_add->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    return buttons;
}

QWidget* ImportDialog::makeChoices() {
    QStringList kinds;
    for (const auto kind : {WorkloadKind::Training, WorkloadKind::CloudInference, WorkloadKind::OnDevice}) {
        kinds << toText(label(kind));
    }
    m_kind->setOptions(kinds, static_cast<int>(kinds.size()));
    m_name->setObjectName("name");
    m_name->setMaxLength(80);
    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::updateControls);

    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    form->setContentsMargins(0, 6, 0, 6);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Workload"), m_kind);
    form->addRow(m_replaces);
    return choices;
}

void ImportDialog::read() {
    m_working = true;
    m_status->setText(tr("Reading the file…"));
    m_status->setTone(Tone::Muted);
    m_progress->setValue(0);
    updateControls();
    m_job.discard();
    m_job.start([this, path = m_path, axes = m_chosenAxes,
                 bar = QPointer(m_progress)](const BackgroundJob::Cancelled& cancelled) {
        int shown = 0;
        const auto progress = [&](double done) {
            if (const int percent = static_cast<int>(100 * done); percent > std::exchange(shown, percent)) {
                QMetaObject::invokeMethod(qApp, [bar, percent] {
                    if (bar) {
                        bar->setValue(percent);
                    }
                });
            }
            return !cancelled();
        };
        // Not with the outcome, which a cancelled reading never delivers.
        const auto noteFile = [](const std::filesystem::path& file) {
            QMetaObject::invokeMethod(qApp,
                                      [name = QString::fromStdU16String(file.u16string())] { noteInputFile(name); });
        };
        Axes guesses;
        const auto outcome = importModel(path, {.axes = axes,
                                                .progress = progress,
                                                .sawAxes = [&](const Axes& found) { guesses = found; },
                                                .sawFile = noteFile});
        return [this, outcome, guesses] { showOutcome(outcome, guesses); };
    });
}

void ImportDialog::showOutcome(const Expected<ImportedModel>& outcome, const Axes& guesses) {
    m_working = false;
    m_model.reset();
    clearLayout(*m_summary);
    showAxes(outcome ? outcome->axes : guesses);
    if (!outcome) {
        showCause(outcome.error());
        return;
    }
    m_model = outcome->model;
    const ImportView view = importView(*m_model);
    m_status->setText(toText(view.kind));
    m_summary->addWidget(makeModelSummary(view));
    const bool first = !std::exchange(m_offeredChoices, true);
    if (first) {
        m_name->setText(QString::fromStdString(m_model->name));
        m_kind->setCurrentIndex(static_cast<int>(view.usualWorkload));
    }
    updateControls();
    if (first) {
        m_name->setFocus();
        m_name->selectAll();
    }
    QTimer::singleShot(0, this, &ImportDialog::fitHeight);
}

void ImportDialog::showAxes(const Axes& axes) {
    if (m_axisFields.empty() && !axes.empty()) {
        m_axisRows->addRow(Label::caption(tr("Sizes that the file leaves open")));
    }
    for (const auto& axis : axes) {
        const std::string& name = axis.first;
        if (!m_axisFields.contains(name) && m_axisFields.size() < kMostAxisFields) {
            auto* field = m_axisFields[name] = new NumberField;
            field->setCheck(checkAxisSize);
            field->setAccessibleName(QString::fromStdString(name));
            m_axisRows->addRow(new Label(QString::fromStdString(name)), field);
            connect(field, &NumberField::edited, this, [this, name](std::optional<double> size) {
                m_chosenAxes.erase(name);
                if (size) {
                    m_chosenAxes[name] = std::llround(*size);
                }
                read();
            });
        }
        if (m_axisFields.contains(name) && !m_chosenAxes.contains(name)) {
            m_axisFields[name]->setPlaceholderText(tr("%1, assumed").arg(toText(Amount(axis.second))));
        }
    }
}

void ImportDialog::showCause(const Message& cause) {
    m_status->setText(toText(cause));
    m_status->setTone(Tone::Danger);
    updateControls();
    QTimer::singleShot(0, this, &ImportDialog::fitHeight);
}

void ImportDialog::updateControls() {
    const QString name = m_name->text().trimmed();
    const bool replaces = std::ranges::find(m_takenIds, importedModelId(name.toStdString())) != m_takenIds.end();
    m_replaces->setText(replaces ? tr("This replaces your model of the same name.")
                                 : tr("It is kept in your library, and in this study."));
    m_replaces->setTone(replaces ? Tone::Warning : Tone::Muted);
    m_progress->setVisible(m_working);
    m_choices->setVisible(m_model.has_value());
    m_add->setEnabled(m_model && !m_working && !name.isEmpty());
}

void ImportDialog::fitHeight() {
    const int needed = m_body->layout()->totalHeightForWidth(kDialogWidth - 2 * kDialogMargin);
    m_scroller->setFixedHeight(std::min(std::max(needed, m_body->minimumSizeHint().height()), kTallestBody));
    m_scroller->setVisible(m_model || !m_axisFields.empty());
    const int before = height();
    setFixedSize(kDialogWidth, layout()->totalHeightForWidth(kDialogWidth));
    if (isVisible()) {
        move(x(), std::max(screen()->availableGeometry().top(), y() - (height() - before) / 2));
    }
}

void ImportDialog::accept() {
    if (!m_add->isEnabled()) {
        return;
    }
    m_working = true;
    updateControls();
    m_job.start([this, model = *m_model, name = m_name->text().toStdString()](const auto&) {
        return [this, kept = modelToKeep(model, name)] {
            m_working = false;
            if (!kept) {
                showCause(kept.error());
                return;
            }
            emit imported(std::make_shared<const Model>(*kept), static_cast<WorkloadKind>(m_kind->currentIndex()));
            QDialog::accept();
        };
    });
}

void ImportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a size only applies that size.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!enter || !m_body->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

void ImportDialog::reject() {
    m_job.discard();
    QDialog::reject();
}

} // namespace rafter
