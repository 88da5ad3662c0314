#include "widgets/inspector/more_section.h"

#include "estimate/what_if.h"
#include "hardware/operator_kind.h"
#include "hardware/runtime.h"
#include "study/current_workload.h"
#include "study/edits.h"
#include "widgets/base/field_control.h"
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
    return field.slider || std::ranges::count(kKeys, field.key) > 0;
}

std::vector<FieldControl::Choice> runtimeChoices(const Device& device, const Kind& kind) {
    std::vector<FieldControl::Choice> choices;
    for (const Runtime& runtime : kind.runtimes()) {
        if (supports(runtime, device)) {
            choices.push_back({runtime.id, QString::fromStdString(runtime.name)});
        }
    }
    return choices;
}

/// One operator at a time; the Device tab switches several.
std::vector<FieldControl::Choice> operatorChoices() {
    std::vector<FieldControl::Choice> choices;
    for (const OperatorKind kind : allOperatorKinds()) {
        if (const std::string id(operatorKindId(kind)); kind != OperatorKind::Unknown) {
            choices.push_back({id, QString::fromStdString(id)});
        }
    }
    std::ranges::sort(choices, {}, &FieldControl::Choice::text);
    return choices;
}

} // namespace

MoreSection::MoreSection() : m_toggle(new LinkButton("▸ " + tr("More: model, lengths, runtime, targets"))) {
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
    const auto row = std::ranges::find(m_rows, input, [](const auto& each) { return &each.second->field(); });
    return row == m_rows.end() ? nullptr : row->second;
}

void MoreSection::build() {
    m_body = new QWidget;
    column().addWidget(m_body);
    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    m_name = new QLineEdit;
    m_name->setMaxLength(80);
    m_name->setAccessibleName(tr("Name of the workload"));
    connect(m_name, &QLineEdit::editingFinished, this, &MoreSection::rename);
    addGroup(*grid, tr("Workload, on every card"), {FieldOwner::Workload});
    grid->addWidget(new Label(tr("Name"), TextRole::Small), grid->rowCount(), 0);
    grid->addWidget(m_name, grid->rowCount() - 1, 1);
    addGroup(*grid, tr("Targets"), {FieldOwner::Target});
    addGroup(*grid, tr("This card"), {FieldOwner::Setup, FieldOwner::Hardware});

    for (QWidget* editor : m_body->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (editor == m_name || editor->focusProxy() != nullptr) {
            editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            QWidget* target = editor == m_name ? editor : editor->focusProxy();
            target->setFont(Theme::screen().font(TextRole::Small));
        }
    }
}

void MoreSection::addGroup(QGridLayout& grid, const QString& caption, std::initializer_list<FieldOwner> owners) {
    Label* heading = Label::caption(caption);
    heading->setContentsMargins(0, 8, 0, 0);
    grid.addWidget(heading, grid.rowCount(), 0, 1, 2);
    for (const Field& field : scenarioFields()) {
        if (std::ranges::count(owners, field.owner) == 0 || isShownAbove(field)) {
            continue;
        }
        Label* name = Label::wrapped(toText(field.label), TextRole::Small);
        name->setAlignment(Qt::AlignVCenter);
        name->setToolTip(plainTooltip(toText(field.help)));
        auto* control = new FieldControl(field);
        const int row = grid.rowCount();
        grid.addWidget(name, row, 0);
        grid.addWidget(control, row, 1);
        m_rows.emplace_back(name, control);
        connect(control, &FieldControl::edited, this,
                [this, control](const FieldValue& value) { editField(control->field(), value); });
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
    const std::optional<Cost>& cost = inspected().outcome->cost;
    const Scenario filledIn{.workload = {.targets = cost ? cost->targets : Targets()},
                            .hardware = withDeviceFigures(inspected().card->card.hardware, *inspected().card->device)};
    for (const auto& [name, control] : m_rows) {
        const Field& field = control->field();
        name->setVisible(inspected().uses(field));
        control->setVisible(inspected().uses(field));
        offerChoices(*control);
        control->setValue(field.get(inspected().outcome->scenario),
                          field.owner == FieldOwner::Hardware || field.owner == FieldOwner::Target
                              ? field.get(filledIn)
                              : inspected().valueInUse(field));
    }
}

void MoreSection::offerChoices(FieldControl& control) const {
    const FieldMeaning meaning = control.field().meaning;
    if (meaning == FieldMeaning::Model) {
        control.setChoices(modelChoices(inspected().evaluation->catalog, inspected().outcome->scenario.workload.model),
                           false);
    } else if (meaning == FieldMeaning::Operators) {
        control.setChoices(operatorChoices());
    } else if (const Outcome& outcome = *inspected().outcome; meaning == FieldMeaning::Runtime && outcome.model) {
        control.setChoices(runtimeChoices(*inspected().card->device, kindOf(outcome)));
    }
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
