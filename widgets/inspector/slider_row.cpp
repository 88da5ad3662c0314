#include "widgets/inspector/slider_row.h"

#include "widgets/base/label.h"
#include "widgets/base/look.h"
#include "widgets/base/number_field.h"
#include "widgets/base/text.h"

#include <QBoxLayout>
#include <cmath>

namespace rafter {

SliderRow::SliderRow(const Field& field, const QString& name, const QString& unit)
    : m_field(field), m_name(new Label(name)), m_number(new NumberField), m_slider(new LogSlider) {
    setObjectName(QString::fromStdString(std::string(field.key)));
    m_number->setProperty("role", "value");
    m_number->setFont(Theme::screen().font(TextRole::Strong));
    followLook(this, [this] {
        m_number->setFixedWidth(Theme::screen().scaled(m_field.owner == FieldOwner::Hardware ? 68 : 96));
    });
    m_number->setCheck([this](double number) { return checkField(m_field, number); });
    m_number->setAccessibleName(toText(field.label));
    m_slider->setAccessibleName(toText(field.label));
    m_name->setToolTip(plainTooltip(toText(field.help)));

    auto* row = new QHBoxLayout;
    row->addWidget(m_name, 1);
    row->addWidget(m_number);
    if (!unit.isEmpty()) {
        row->addWidget(new Label(unit, TextRole::Strong));
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(row);
    rows->addWidget(m_slider);

    connect(m_slider, &LogSlider::moved, this, [this](double amount, int gesture) {
        m_number->setValue(shownValue(amount));
        emit edited(amount == m_default ? FieldValue() : FieldValue(amount), gesture);
    });
    connect(m_number, &NumberField::edited, this,
            [this](std::optional<double> number) { emit edited(number ? FieldValue(*number) : FieldValue(), -1); });
}

void SliderRow::setName(const QString& name) {
    m_name->setText(name);
}

void SliderRow::setValue(std::optional<double> value, bool isDefault) {
    if (!m_slider->isSliderDown()) {
        m_default = isDefault ? value : std::nullopt;
        m_number->setPlaceholderText(value ? tr("Auto (%1)").arg(NumberField::textOf(shownValue(*value))) : tr("Auto"));
        m_number->setValue(value && !isDefault ? std::optional(shownValue(*value)) : std::nullopt);
        m_slider->setAmount(value.value_or(m_field.min));
    }
}

// A capacity of 85.52 GB reads as 85.5, as it does on the card.
double SliderRow::shownValue(double value) const {
    return m_field.type == FieldType::Whole || value >= 1000 ? std::round(value)
                                                             : QString::number(value, 'g', 3).toDouble();
}

} // namespace rafter
