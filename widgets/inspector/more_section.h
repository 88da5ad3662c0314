#pragma once

#include "widgets/inspector/inspector_section.h"

class QGridLayout;
class QLineEdit;

namespace rafter {

class FieldControl;

/// Folded away at first: every other input that applies to the job.
class MoreSection : public InspectorSection {
    Q_OBJECT

public:
    MoreSection();

    /// Unfolds if the input is here, and returns its control; otherwise folds, and returns null.
    QWidget* unfoldFor(const Field* input);

protected:
    void refresh() override;

private:
    void build();
    void addGroup(QGridLayout& grid, const QString& caption, std::initializer_list<FieldOwner> owners);
    void offerChoices(FieldControl& control) const;
    void rename();

    LinkButton* m_toggle;
    QWidget* m_body = nullptr;
    QLineEdit* m_name = nullptr;
    std::vector<std::pair<QWidget*, FieldControl*>> m_rows;
};

} // namespace rafter
