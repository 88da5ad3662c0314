#pragma once

#include <QWidget>

namespace rafter {

/// A dashed outline with a line or two on what may be dropped there.
class DropHint : public QWidget {
public:
    explicit DropHint(QWidget* parent = nullptr) : QWidget(parent) {}

    void setText(const QString& title, const QString& detail);
    /// In the accent colour, veiling what is behind it.
    void setInviting(bool inviting);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_inviting = false;
};

} // namespace rafter
