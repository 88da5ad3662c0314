#pragma once

#include <QAbstractButton>

namespace rafter {

/// Invites a model file; a click asks for one.
class ModelDropZone : public QAbstractButton {
    Q_OBJECT

public:
    explicit ModelDropZone(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void fileDropped(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
};

} // namespace rafter
