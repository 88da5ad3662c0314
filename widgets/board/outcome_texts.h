#pragma once

#include "views/board/card_view.h"
#include "widgets/base/label.h"

// What a full card and a row write alike.
namespace rafter {

/// "a · b", without the parts that are empty.
QString dotted(QStringList parts);
QString warningsText(const OutcomeView& view);
Tone toneOfChange(double change);
/// Hides the label where there is none.
void showBaselineChange(Label& label, std::optional<double> change);

} // namespace rafter
