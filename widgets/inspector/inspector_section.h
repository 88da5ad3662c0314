#pragma once

#include "estimate/fields.h"
#include "planning/need.h"
#include "widgets/base/study_view.h"

class QBoxLayout;

namespace rafter {

class LinkButton;

/// The current workload on the selected card.
struct Inspected {
    std::shared_ptr<const Evaluation> evaluation;
    const CardEvaluation* card = nullptr;
    const Outcome* outcome = nullptr;
    /// False while a newer edit is still being estimated. Controls then keep what the user has set.
    bool settled = true;
    /// The input that a lesson asks for. It is offered even without effect, which may be what is taught.
    const Field* askedFor = nullptr;

    /// Null where the inputs contradict each other.
    [[nodiscard]] const Result* result() const { return outcome->result ? &*outcome->result : nullptr; }
    [[nodiscard]] Need need() const { return {outcome->scenario, evaluation->study.assumptions}; }
    /// Only a field that has an effect is offered.
    [[nodiscard]] bool uses(const Field& field) const { return outcome->uses(field) || &field == askedFor; }
    /// What the user set, or else what the plan uses.
    [[nodiscard]] FieldValue valueInUse(const Field& field) const;
};

/// A captioned part of the inspector. To add one, derive from this and pass it to Inspector::addSection().
class InspectorSection : public QWidget {
    Q_OBJECT

public:
    explicit InspectorSection(const QString& caption = {});

    void inspect(const Inspected& inspected);

signals:
    void editRequested(const rafter::StudyView::Edit& edit, const QString& undoText, int gesture);

protected:
    /// Draws inspected(). A section with nothing to say hides itself.
    virtual void refresh() = 0;

    [[nodiscard]] const Inspected& inspected() const { return m_inspected; }
    [[nodiscard]] QBoxLayout& column() const { return *m_column; }
    /// Goes to the right of the caption.
    LinkButton* addCaptionLink(const QString& text);
    /// A link that gives every card the values shown here for these fields.
    LinkButton* addApplyToAll(std::vector<std::string_view> keys);

    void editScenario(std::function<Scenario(Scenario)> change, const QString& undoText, int gesture = -1);
    void editField(const Field& field, const FieldValue& value, int gesture = -1);

private:
    Inspected m_inspected;
    QBoxLayout* m_column;
    QBoxLayout* m_captionRow = nullptr;
};

} // namespace rafter
