#pragma once

#include "rafter/message.h"

#include <QLineEdit>
#include <optional>

namespace rafter {

/// Takes a number as people type it (8k, 15T, 60%, 1,5 in German). Empty means the default, which the placeholder
/// shows.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// Gives the cause for a number that cannot be used.
    using Check = std::function<Expected<void>(double)>;

    explicit NumberField(QWidget* parent = nullptr);

    void setCheck(Check check) { m_check = std::move(check); }
    /// Emits nothing, and leaves alone what the user is typing.
    void setValue(std::optional<double> value);
    [[nodiscard]] std::optional<double> value() const { return m_value; }

    /// Short, exact to six digits, and in the user's number format: 1024, 0.6, 15T.
    static QString textOf(double value);

signals:
    /// On Enter or on leaving the field, for a changed value that passed the check.
    void edited(std::optional<double> value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] Expected<std::optional<double>> typedValue() const;
    void commit();
    void showValue();
    void setInvalid(bool invalid);

    Check m_check;
    std::optional<double> m_value;
};

/// Whether this is the event by which a text field would take Undo or Redo from the window.
bool claimsUndoKeys(const QEvent& event);

} // namespace rafter
