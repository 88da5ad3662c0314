#include "views/explanation.h"
#include "views/labels.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/stacked_bar.h"
#include "widgets/base/text.h"
#include "widgets/inspector/finding_sections.h"

#include <QBoxLayout>

namespace rafter {
namespace {

/// Weights, cache and activations have the colours that they have in a card's memory bar.
QColor causeColor(Cause cause) {
    constexpr std::array kParts{4, 0, 1, 2, 5, 6, 8, 3, 9, 7, 9};
    return Theme::screen().partColor(kParts.at(static_cast<std::size_t>(cause) % kParts.size()));
}

} // namespace

WhySection::WhySection()
    : InspectorSection(tr("Why")), m_text(Label::wrapped({}, TextRole::Small)), m_causes(new StackedBar) {
    m_text->setObjectName("why");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_causes->setLabelled(true);
    m_causes->setAccessibleName(tr("Where the time goes"));
    connect(addCaptionLink(tr("Show the working")), &LinkButton::clicked, this, &WhySection::workingRequested);
    column().addWidget(m_text);
    column().addWidget(m_causes);
}

void WhySection::refresh() {
    const Outcome& outcome = *inspected().outcome;
    m_text->setTone(outcome.fits() ? Tone::Normal : Tone::Danger);
    m_causes->setVisible(outcome.fits());
    if (!outcome.fits()) {
        m_text->setText(toText(outcome.result ? outcome.result->refusal.value().reason : outcome.result.error()));
        return;
    }
    m_text->setText(toText(explain(*outcome.result)));
    std::vector<StackedBar::Part> parts;
    for (const auto& [cause, share] : outcome.result->causes) {
        if (share >= 0.005) {
            parts.push_back(
                {toText(label(cause)) + ' ' + toText(Amount(share, Unit::Percent)), share, causeColor(cause)});
        }
    }
    m_causes->setParts(std::move(parts));
}

} // namespace rafter
