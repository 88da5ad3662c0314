#pragma once

#include "widgets/inspector/inspector_section.h"

class QGridLayout;

namespace rafter {

class FieldControl;

/// A section whose inputs are rows of a name and an editor.
class FieldSection : public InspectorSection {
    Q_OBJECT

public:
    using InspectorSection::InspectorSection;

protected:
    /// In a widget of its own, at the section's end.
    QGridLayout& addGrid();
    void addRow(QGridLayout& grid, const Field& field);
    /// Hides those without effect.
    void refreshRows();
    [[nodiscard]] virtual bool offers(const Field& field) const { return inspected().uses(field); }
    /// Null if it has none for that input.
    [[nodiscard]] QWidget* controlFor(const Field* input) const;

private:
    void offerChoices(FieldControl& control) const;

    std::vector<std::pair<QWidget*, FieldControl*>> m_rows;
};

/// What defines the work: its model, its lengths and its targets.
class WorkloadSection : public FieldSection {
    Q_OBJECT

public:
    WorkloadSection();

    static bool shows(const Field& field);

protected:
    void refresh() override { refreshRows(); }
};

} // namespace rafter
