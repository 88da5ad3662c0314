#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "widgets/inspector/control_sections.h"
#include "widgets/inspector/slider_row.h"

#include <QBoxLayout>

namespace rafter {
namespace {

struct LoadScale {
    std::string_view key;
    double low;
    double high;
    LogSlider::Steps steps;
};

constexpr std::array<LoadScale, 5> kLoadScales{{{"concurrency", 1, 4096, LogSlider::Steps::Binary},
                                                {"arrival_rate", 0.1, 1000, LogSlider::Steps::Round},
                                                {"global_batch", 1, 65536, LogSlider::Steps::PowersOfTwo},
                                                {"batch_size", 1, 1024, LogSlider::Steps::Binary},
                                                {"devices", 1, 64, LogSlider::Steps::PowersOfTwo}}};
constexpr double kMostTrainingDevices = 32768;

} // namespace

LoadSection::LoadSection() : InspectorSection(tr("Load")), m_applyToAll(addApplyToAll({"devices"})) {
    m_applyToAll->setToolTip(tr("Give every card this number of devices. The load is always the same on all."));
    for (const LoadScale& scale : kLoadScales) {
        const Field* field = findField(scale.key);
        m_rows.push_back(new SliderRow(*field, toText(field->label)));
        column().addWidget(m_rows.back());
        connect(m_rows.back(), &SliderRow::edited, this,
                [this, field](const FieldValue& value, int gesture) { editField(*field, value, gesture); });
    }
}

void LoadSection::refresh() {
    if (!inspected().settled) {
        return;
    }
    const bool training = inspected().outcome->scenario.workload.kind == WorkloadKind::Training;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const LoadScale& scale = kLoadScales.at(index);
        SliderRow& row = *m_rows[index];
        const FieldValue inUse = inspected().valueInUse(row.field());
        const auto value = inUse.index() == 0 ? std::nullopt : std::optional(std::get<double>(inUse));
        row.setVisible(inspected().uses(row.field()));
        row.slider().setScale(scale.low, training && scale.key == "devices" ? kMostTrainingDevices : scale.high,
                              scale.steps, value.value_or(0));
        row.setValue(value, row.field().get(inspected().outcome->scenario).index() == 0);
    }
    m_applyToAll->setVisible(inspected().evaluation->cards.size() > 1);
}

} // namespace rafter
