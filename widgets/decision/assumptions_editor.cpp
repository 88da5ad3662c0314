#include "widgets/decision/assumptions_editor.h"

#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/number_field.h"
#include "widgets/base/panel.h"
#include "widgets/base/scroller.h"
#include "widgets/base/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <algorithm>

namespace rafter {

AssumptionsEditor::AssumptionsEditor(QWidget* parent)
    : StudyView(parent), m_grid(new QGridLayout), m_region(new QComboBox), m_showAll(new QCheckBox(tr("Show unused"))),
      m_resetAll(new LinkButton(tr("Reset all"))) {
    offerRegions();
    connect(m_showAll, &QCheckBox::toggled, this, &AssumptionsEditor::refresh);
    connect(m_resetAll, &LinkButton::clicked, this,
            [this] { emit editRequested(withDefaultAssumptions, tr("Reset the assumptions")); });

    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(4, 1);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(m_grid);
    column->addStretch();

    auto* panel = new Panel(tr("Assumptions"));
    panel->setFinding(tr("Type over any of them. Your changes are blue, and are saved with the study."));
    for (QWidget* control : std::initializer_list<QWidget*>{m_resetAll, m_showAll, m_region}) {
        panel->addHeaderWidget(control);
    }
    panel->addContent(scrollerAround(page));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panel);
}

void AssumptionsEditor::offerRegions() {
    m_region->setAccessibleName(tr("Region"));
    m_region->setToolTip(tr("The region sets the price of electricity and its carbon."));
    for (const Region& region : economics().regions) {
        m_region->addItem(toText(region.label), region.code);
    }
    m_region->setMaxVisibleItems(m_region->count());
    connect(m_region, &QComboBox::activated, this, [this](int index) {
        change(kRegionKey, index > 0 ? std::optional(m_region->currentData().toDouble()) : std::nullopt, tr("Region"));
    });
}

void AssumptionsEditor::change(const std::string& key, std::optional<double> value, const QString& name) {
    emit editRequested([key, value](Study study) { return withAssumption(std::move(study), key, value); },
                       (value ? tr("Change “%1”") : tr("Reset “%1”")).arg(name));
}

AssumptionsEditor::Row AssumptionsEditor::addRow(const Assumption& assumption, int line) {
    const QString name = toText(assumption.label);
    const Row row{assumption.key, new Label(name), new NumberField, new LinkButton(tr("Reset")),
                  new Label({}, TextRole::Small, Tone::Muted)};
    row.field->setObjectName(QString::fromStdString(assumption.key));
    row.field->setAccessibleName(name);
    row.field->setPlaceholderText(tr("none"));
    row.field->setFixedWidth(84);
    row.field->setCheck([allowed = assumption.allowed](double value) -> Expected<void> {
        if (value < allowed.low || value > allowed.high) {
            return fail(Message::tr("must be from %1 to %2")
                            .with(Amount(allowed.low, Unit::Compact), Amount(allowed.high, Unit::Compact)));
        }
        return {};
    });
    row.reset->setAccessibleName(tr("Reset “%1”").arg(name));
    QSizePolicy keepsRoom = row.reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsRoom);
    row.source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(row.field, &NumberField::edited, this,
            [this, key = row.key, name](std::optional<double> value) { change(key, value, name); });
    connect(row.reset, &LinkButton::clicked, this, [this, key = row.key, name] { change(key, std::nullopt, name); });

    auto* unit = new Label(assumption.isShare ? tr("0 to 1") : toText(assumption.unit), TextRole::Small, Tone::Muted);
    unit->setMaximumWidth(110);
    row.name->setMaximumWidth(270);
    m_grid->addWidget(row.name, line, 0);
    m_grid->addWidget(row.field, line, 1);
    m_grid->addWidget(unit, line, 2);
    m_grid->addWidget(row.reset, line, 3);
    m_grid->addWidget(row.source, line, 4);
    return row;
}

void AssumptionsEditor::rebuild(const std::vector<AssumptionEntry>& entries) {
    clearLayout(*m_grid);
    m_rows.clear();
    std::optional<AssumptionGroup> group;
    int line = 0;
    for (const AssumptionEntry& entry : entries) {
        if (std::exchange(group, entry.assumption.group) != entry.assumption.group) {
            Label* heading = Label::caption(toText(label(*group)));
            heading->setContentsMargins(0, 10, 0, 0);
            m_grid->addWidget(heading, line++, 0, 1, 5);
        }
        m_rows.push_back(addRow(entry.assumption, line++));
    }
}

void AssumptionsEditor::refresh() {
    std::vector<AssumptionEntry> entries = assumptionsOf(*evaluation());
    // With nothing to cost none is used, and the page would be blank.
    if (!m_showAll->isChecked() && std::ranges::any_of(entries, &AssumptionEntry::isUsed)) {
        std::erase_if(entries, [](const AssumptionEntry& entry) { return !entry.isUsed && !entry.usersValue; });
    }
    // Rows stay while their keys do, so that a field keeps the focus through its own edit.
    if (!std::ranges::equal(entries, m_rows, [](const AssumptionEntry& entry, const Row& row) {
            return entry.assumption.key == row.key;
        })) {
        rebuild(entries);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const AssumptionEntry& entry = entries[index];
        const Row& row = m_rows[index];
        row.field->setValue(entry.usersValue ? entry.usersValue : entry.assumption.value);
        row.name->setTone(entry.isChanged() ? Tone::Accent : Tone::Normal);
        row.reset->setVisible(entry.isChanged());
        row.source->setText(toText(originOf(entry)));
    }
    const Assumptions& changes = evaluation()->study.assumptions;
    m_region->setCurrentIndex(m_region->findData(regionOf(changes).code));
    m_resetAll->setVisible(!changes.empty());
}

} // namespace rafter
