#pragma once

#include "estimate/fields.h"
#include "widgets/base/log_slider.h"

namespace rafter {

class Label;
class NumberField;

/// A field's name and value over a slider. The value can also be typed.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    SliderRow(const Field& field, const QString& name, const QString& unit = {});

    [[nodiscard]] const Field& field() const { return m_field; }
    [[nodiscard]] LogSlider& slider() const { return *m_slider; }
    void setName(const QString& name);
    /// Emits nothing, and is ignored during a drag. A default reads "Auto (229)", and a drag that ends on it leaves it
    /// one.
    void setValue(std::optional<double> value, bool isDefault = false);

signals:
    void edited(const rafter::FieldValue& value, int gesture);

private:
    [[nodiscard]] double shownValue(double value) const;

    const Field& m_field;
    Label* m_name;
    NumberField* m_number;
    LogSlider* m_slider;
    std::optional<double> m_default;
};

} // namespace rafter
