#include "widgets/inspector/more_section.h"

#include "study/edits.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <algorithm>

namespace rafter {
namespace {

/// It has a control of its own above, or none at all.
bool isShownAbove(const Field& field) {
    constexpr std::array<std::string_view, 7> kKeys{"device", "weights",   "compute",        "kv_cache",
                                                    "sparse", "memory_gb", "memory_gb_per_s"};
    return field.slider || WorkloadSection::shows(field) || std::ranges::count(kKeys, field.key) > 0;
}

} // namespace

MoreSection::MoreSection() : m_toggle(new LinkButton("▸ " + tr("More: runtime, layout, purchase"))) {
    m_toggle->setObjectName("more");
    m_toggle->setCheckable(true);
    m_toggle->setFont(Theme::screen().font(TextRole::Small));
    column().addWidget(m_toggle);
    connect(m_toggle, &LinkButton::toggled, this, [this](bool open) {
        m_toggle->setText(m_toggle->text().replace(0, 1, open ? "▾" : "▸"));
        if (m_body == nullptr) {
            build();
        }
        refresh();
        m_body->setVisible(open);
    });
}

QWidget* MoreSection::unfoldFor(const Field* input) {
    m_toggle->setChecked(input != nullptr && !isShownAbove(*input));
    return controlFor(input);
}

void MoreSection::build() {
    QGridLayout* grid = &addGrid();
    m_body = grid->parentWidget();
    m_name = new QLineEdit;
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_name->setFont(Theme::screen().font(TextRole::Small));
    m_name->setMaxLength(80);
    m_name->setAccessibleName(tr("Name of the workload"));
    connect(m_name, &QLineEdit::editingFinished, this, &MoreSection::rename);
    addGroup(*grid, tr("Workload, on every card"), {FieldOwner::Workload});
    grid->addWidget(new Label(tr("Name"), TextRole::Small), grid->rowCount(), 0);
    grid->addWidget(m_name, grid->rowCount() - 1, 1);
    addGroup(*grid, tr("The purchase"), {FieldOwner::Target});
    addGroup(*grid, tr("This card"), {FieldOwner::Setup, FieldOwner::Hardware});
}

void MoreSection::addGroup(QGridLayout& grid, const QString& caption, std::initializer_list<FieldOwner> owners) {
    Label* heading = Label::caption(caption);
    heading->setContentsMargins(0, 8, 0, 0);
    grid.addWidget(heading, grid.rowCount(), 0, 1, 2);
    for (const Field& field : scenarioFields()) {
        if (std::ranges::count(owners, field.owner) > 0 && !isShownAbove(field)) {
            addRow(grid, field);
        }
    }
}

void MoreSection::refresh() {
    if (!m_toggle->isChecked() || !inspected().settled) {
        return;
    }
    if (!m_name->isModified()) {
        m_name->setText(nameText(findWorkload(inspected().evaluation->study, inspected().outcome->workload)->name));
        m_name->setCursorPosition(0);
    }
    refreshRows();
}

void MoreSection::rename() {
    if (!m_name->isModified()) {
        return;
    }
    m_name->setModified(false);
    const std::string name = m_name->text().simplified().toStdString();
    refresh();
    emit editRequested([workload = inspected().outcome->workload,
                        name](Study study) { return withWorkloadRenamed(std::move(study), workload, name); },
                       tr("Rename workload"), -1);
}

} // namespace rafter
