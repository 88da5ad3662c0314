#pragma once

#include <QAbstractButton>

namespace rafter {

/// A button that looks like a link. Its text is plain, and is cut with "…" where there is no room.
class LinkButton : public QAbstractButton {
public:
    explicit LinkButton(const QString& text = {}, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rafter
