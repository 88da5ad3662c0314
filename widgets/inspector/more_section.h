#pragma once

#include "widgets/inspector/field_section.h"

class QLineEdit;

namespace rafter {

/// Folded away at first: every other input that applies to the job.
class MoreSection : public FieldSection {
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
    void rename();

    LinkButton* m_toggle;
    QWidget* m_body = nullptr;
    QLineEdit* m_name = nullptr;
};

} // namespace rafter
