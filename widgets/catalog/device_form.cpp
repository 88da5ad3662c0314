#include "widgets/catalog/device_form.h"

#include "hardware/own_device.h"
#include "widgets/base/label.h"
#include "widgets/base/number_field.h"
#include "widgets/base/scroller.h"
#include "widgets/base/text.h"

#include <QComboBox>
#include <QGridLayout>

namespace rafter {
namespace {

// The name has a field of its own; the others are fixed, or only kept for the record.
constexpr auto kKeysOffTheForm = std::to_array<std::string_view>(
    {"id", "name", "class", "toolchain_name", "achievable_bf16_tops", "achievable_fp8_tops", "node_power_w"});

} // namespace

DeviceForm::DeviceForm(DeviceClass deviceClass, QWidget* parent) : QTabWidget(parent) {
    QGridLayout& engine =
        addPage(tr("Engine"), tr("The peaks follow the arrays and the clock; the power limit and the price do not. "
                                 "Empty a peak to take its format away."));
    addGroup(engine, FigureGroup::Engine, false);
    addGroup(engine, FigureGroup::Formats);
    if (deviceClass == DeviceClass::Fpga) {
        addGroup(engine, FigureGroup::Fabric);
    }

    QGridLayout& memory = addPage(tr("Memory"), tr("A capacity of 0 makes a module that uses its host’s memory."));
    addMemoryPresets(memory);
    addGroup(memory, FigureGroup::Memory, false);
    addGroup(memory, FigureGroup::Links);

    QGridLayout& power = addPage(tr("Power and price"), tr("Empty a field to get its default back."));
    addGroup(power, FigureGroup::Power, false);
    addGroup(power, FigureGroup::Price);
    addRent(power);
    addGroup(power, FigureGroup::Supply);

    QGridLayout& operators =
        addPage(tr("Operators"), tr("What the engine does not support runs on the fallback processor."));
    addGroup(operators, FigureGroup::Operators, false);
    addGroup(operators, FigureGroup::Fallback);

    addGroup(addPage(tr("General"), tr("The family decides which measured devices its software is modelled on.")),
             FigureGroup::Identity, false);
}

QGridLayout& DeviceForm::addPage(const QString& title, const QString& hint) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(FigureRow::Slider, 1);
    grid->setColumnMinimumWidth(FigureRow::Name, 215);
    grid->setColumnMinimumWidth(FigureRow::Slider, 90);
    grid->setColumnMinimumWidth(FigureRow::UnitName, 36);
    grid->setColumnMinimumWidth(FigureRow::BasisName, 60);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 10, 6, 6);
    column->addWidget(Label::wrapped(hint, TextRole::Small, Tone::Muted));
    column->addLayout(grid);
    column->addStretch();
    addTab(scrollerAround(page), title);
    return *grid;
}

void DeviceForm::addGroup(QGridLayout& grid, FigureGroup group, bool titled) {
    if (titled) {
        Label* caption = Label::caption(toText(figureGroupName(group)));
        caption->setContentsMargins(0, 10, 0, 0);
        grid.addWidget(caption, grid.rowCount(), 0, 1, FigureRow::Columns);
    }
    for (const FigureSpec& spec : figureSpecs()) {
        if (spec.group == group && std::ranges::find(kKeysOffTheForm, spec.key) == kKeysOffTheForm.end()) {
            connect(m_rows.emplace_back(new FigureRow(spec, grid)), &FigureRow::edited, this, &DeviceForm::edited);
        }
    }
}

void DeviceForm::addMemoryPresets(QGridLayout& grid) {
    m_preset = makeFormChoice();
    m_preset->setObjectName("memory_preset");
    m_preset->setAccessibleName(tr("Memory preset"));
    m_preset->setPlaceholderText(tr("Choose…"));
    for (const MemoryPreset& preset : memoryPresets()) {
        m_preset->addItem(tr("%1 · %2, %3")
                              .arg(QString::fromStdString(preset.type), toText(preset.gb * kGigabyte),
                                   toText(preset.gbPerSecond * kGigabytePerSecond)));
    }
    m_presetCount = new NumberField;
    m_presetCount->setObjectName("memory_preset_count");
    m_presetCount->setAccessibleName(tr("Stacks, chips or channels"));
    m_presetCount->setFixedWidth(84);
    const int row = grid.rowCount();
    grid.addWidget(new Label(m_preset->accessibleName()), row, FigureRow::Name);
    grid.addWidget(m_preset, row, FigureRow::Slider, 1, 2);
    grid.addWidget(new Label(m_presetCount->accessibleName()), row + 1, FigureRow::Name);
    grid.addWidget(m_presetCount, row + 1, FigureRow::Value);
    connect(m_preset, &QComboBox::activated, this, [this] { choosePreset(std::nullopt); });
    connect(m_presetCount, &NumberField::edited, this, &DeviceForm::choosePreset);
}

void DeviceForm::choosePreset(std::optional<double> count) {
    emit edited([preset = memoryPresets().at(m_preset->currentIndex()), count](const Device& device) {
        return withMemory(device, preset, count.value_or(presetCount(device, preset)));
    });
}

void DeviceForm::addRent(QGridLayout& grid) {
    m_rent = new NumberField;
    m_rent->setObjectName("rent");
    m_rent->setAccessibleName(tr("Rent on demand, for an hour"));
    m_rent->setToolTip(plainTooltip(tr("Your rate replaces all the rents that the device has.")));
    m_rent->setPlaceholderText(tr("none"));
    m_rent->setFixedWidth(84);
    const int row = grid.rowCount();
    grid.addWidget(new Label(m_rent->accessibleName()), row, FigureRow::Name);
    grid.addWidget(m_rent, row, FigureRow::Value);
    grid.addWidget(new Label("USD", TextRole::Small, Tone::Muted), row, FigureRow::UnitName);
    connect(m_rent, &NumberField::edited, this, [this](std::optional<double> hourly) {
        emit edited([hourly](const Device& device) {
            return withRent(device, hourly ? std::optional(Dollars(*hourly) / kHour) : std::nullopt);
        });
    });
}

void DeviceForm::showDevice(const Device& device) {
    for (FigureRow* row : m_rows) {
        row->show(device);
    }
    const auto& presets = memoryPresets();
    const auto preset = std::ranges::find_if(presets, [&](const MemoryPreset& each) { return isMadeOf(device, each); });
    const bool found = preset != presets.end();
    m_preset->setCurrentIndex(found ? static_cast<int>(preset - presets.begin()) : -1);
    m_presetCount->setEnabled(found);
    m_presetCount->setValue(found ? std::optional(presetCount(device, *preset)) : std::nullopt);
    const auto rent = cheapestOnDemand(device);
    m_rent->setValue(rent ? std::optional((*rent * kHour).value) : std::nullopt);
}

} // namespace rafter
