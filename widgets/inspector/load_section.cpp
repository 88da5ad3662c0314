#include "study/current_workload.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "widgets/inspector/control_sections.h"
#include "widgets/inspector/slider_row.h"

#include <QBoxLayout>
#include <algorithm>

namespace rafter {
namespace {

constexpr double kMostTrainingDevices = 32768;

} // namespace

LoadSection::LoadSection() : InspectorSection(tr("Load")), m_applyToAll(addApplyToAll({"devices"})) {
    m_applyToAll->setToolTip(tr("Give every card this number of devices. A pinned load is the same on all."));
    std::vector<const Field*> fields;
    for (const Field& field : scenarioFields()) {
        if (field.slider) {
            fields.push_back(&field);
        }
    }
    std::ranges::stable_sort(fields, {}, &Field::owner);
    for (const Field* field : fields) {
        m_rows.push_back(
            new SliderRow(*field, toText(field->label), field->owner == FieldOwner::Target ? tr("/s") : QString()));
        column().addWidget(m_rows.back());
        connect(m_rows.back(), &SliderRow::edited, this,
                [this, field](const FieldValue& value, int gesture) { editField(*field, value, gesture); });
    }
}

void LoadSection::refresh() {
    if (!inspected().settled) {
        return;
    }
    const bool training = kindOf(*inspected().outcome).trains;
    for (SliderRow* each : m_rows) {
        SliderRow& row = *each;
        const SliderScale& scale = *row.field().slider;
        const FieldValue inUse = inspected().valueInUse(row.field());
        const auto value = inUse.index() == 0 ? std::nullopt : std::optional(std::get<double>(inUse));
        row.setVisible(inspected().uses(row.field()));
        row.slider().setScale(
            scale.low, training && row.field().meaning == FieldMeaning::DeviceCount ? kMostTrainingDevices : scale.high,
            scale.steps, value.value_or(0));
        row.setValue(value, row.field().get(inspected().outcome->scenario).index() == 0);
    }
    m_applyToAll->setVisible(inspected().evaluation->cards.size() > 1);
}

} // namespace rafter
