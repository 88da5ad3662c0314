#include "widgets/inspector/field_section.h"

#include "estimate/what_if.h"
#include "hardware/operator_kind.h"
#include "hardware/runtime.h"
#include "study/current_workload.h"
#include "widgets/base/field_control.h"
#include "widgets/base/label.h"
#include "widgets/base/text.h"

#include <QGridLayout>
#include <algorithm>

namespace rafter {
namespace {

constexpr auto kDefiningKeys = std::to_array<std::string_view>({"model",
                                                                "width",
                                                                "height",
                                                                "frames",
                                                                "steps",
                                                                "guidance_passes",
                                                                "cameras",
                                                                "actions",
                                                                "input_tokens",
                                                                "output_tokens",
                                                                "max_output_tokens",
                                                                "rollouts",
                                                                "documents",
                                                                "sequence",
                                                                "input_size",
                                                                "update_s",
                                                                "training_tokens",
                                                                "deadline_days",
                                                                "runs_per_year",
                                                                "max_ttft_ms",
                                                                "max_tpot_ms",
                                                                "max_latency_ms",
                                                                "max_power_w"});

std::vector<FieldControl::Choice> runtimeChoices(const Device& device, const Kind& kind) {
    std::vector<FieldControl::Choice> choices;
    for (const Runtime& runtime : kind.runtimes()) {
        if (supports(runtime, device)) {
            choices.push_back({runtime.id, QString::fromStdString(runtime.name)});
        }
    }
    return choices;
}

std::vector<FieldControl::Choice> serverChoices(const Catalog& catalog) {
    std::vector<FieldControl::Choice> choices;
    for (const std::string& id : catalog.deviceIds()) {
        if (const auto device = catalog.device(id).value();
            device->platform == Platform::Datacenter && device->generates) {
            choices.push_back({id, QString::fromStdString(device->shortName)});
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

QGridLayout& FieldSection::addGrid() {
    auto* body = new QWidget;
    column().addWidget(body);
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(5);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    return *grid;
}

void FieldSection::addRow(QGridLayout& grid, const Field& field) {
    Label* name = Label::wrapped(toText(field.label), TextRole::Small);
    name->setAlignment(Qt::AlignVCenter);
    name->setToolTip(plainTooltip(toText(field.help)));
    auto* control = new FieldControl(field);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->focusProxy()->setFont(Theme::screen().font(TextRole::Small));
    const int row = grid.rowCount();
    // A model's name needs the whole width, and explains itself.
    if (field.meaning == FieldMeaning::Model) {
        name->setParent(grid.parentWidget());
        name->setFixedSize(0, 0);
        grid.addWidget(control, row, 0, 1, 2);
    } else {
        grid.addWidget(name, row, 0);
        grid.addWidget(control, row, 1);
    }
    m_rows.emplace_back(name, control);
    connect(control, &FieldControl::edited, this,
            [this, control](const FieldValue& value) { editField(control->field(), value); });
}

QWidget* FieldSection::controlFor(const Field* input) const {
    const auto row = std::ranges::find(m_rows, input, [](const auto& each) { return &each.second->field(); });
    return row == m_rows.end() ? nullptr : row->second;
}

void FieldSection::refreshRows() {
    if (!inspected().settled) {
        return;
    }
    const std::optional<Cost>& cost = inspected().outcome->cost;
    const Scenario filledIn{.workload = {.targets = cost ? cost->targets : Targets()},
                            .hardware = withDeviceFigures(inspected().card->card.hardware, *inspected().card->device)};
    for (const auto& [name, control] : m_rows) {
        const Field& field = control->field();
        name->setVisible(offers(field));
        control->setVisible(offers(field));
        offerChoices(*control);
        control->setValue(field.get(inspected().outcome->scenario),
                          field.owner == FieldOwner::Hardware || field.owner == FieldOwner::Target
                              ? field.get(filledIn)
                              : inspected().valueInUse(field));
    }
}

void FieldSection::offerChoices(FieldControl& control) const {
    const FieldMeaning meaning = control.field().meaning;
    if (meaning == FieldMeaning::Model) {
        control.setChoices(modelChoices(inspected().evaluation->catalog, inspected().outcome->scenario.workload.model),
                           false);
    } else if (meaning == FieldMeaning::Operators) {
        control.setChoices(operatorChoices());
    } else if (meaning == FieldMeaning::PrefillDevice) {
        control.setChoices(serverChoices(inspected().evaluation->catalog));
    } else if (const FieldUse* use = control.field().useIn(kindOf(*inspected().outcome));
               use != nullptr && use->choices != control.field().choices && !use->choices.empty()) {
        control.setChoices(wordChoices(use->choices));
    } else if (const Outcome& outcome = *inspected().outcome; meaning == FieldMeaning::Runtime && outcome.model) {
        control.setChoices(runtimeChoices(*inspected().card->device, kindOf(outcome)));
    }
}

WorkloadSection::WorkloadSection() : FieldSection(tr("Workload and targets")) {
    QGridLayout& grid = addGrid();
    for (const std::string_view key : kDefiningKeys) {
        addRow(grid, *findField(key));
    }
}

bool WorkloadSection::shows(const Field& field) {
    return std::ranges::count(kDefiningKeys, field.key) > 0;
}

} // namespace rafter
