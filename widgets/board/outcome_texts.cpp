#include "widgets/board/outcome_texts.h"

#include "widgets/base/text.h"
#include "widgets/board/outcome_box.h"

#include <cmath>

namespace rafter {

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString warningsText(const OutcomeView& view) {
    QStringList warnings;
    for (const Message& warning : view.warnings) {
        warnings << toText(warning);
    }
    return warnings.join('\n');
}

Tone toneOfChange(double change) {
    return change == 0 ? Tone::Normal : change > 0 ? Tone::Good : Tone::Danger;
}

void showBaselineChange(Label& label, std::optional<double> change) {
    const bool isSame = std::abs(change.value_or(0)) < 0.0005;
    label.setText(!change ? QString() : isSame ? QStringLiteral("±0%") : toText(Amount(*change, Unit::Change)));
    label.setVisible(change.has_value());
    label.setTone(toneOfChange(isSame ? 0 : *change));
    label.setToolTip(OutcomeBox::tr("Throughput for each device, against the pinned baseline"));
}

} // namespace rafter
