#pragma once

#include <QFrame>

class QPushButton;

namespace rafter {

/// One choice among a few, side by side. Options beyond the first `shown` go into a menu in the last segment.
class SegmentedControl : public QFrame {
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList& options = {}, QWidget* parent = nullptr);

    void setOptions(const QStringList& options, int shown);
    /// Emits nothing; -1 clears the choice.
    void setCurrentIndex(int index);
    [[nodiscard]] int currentIndex() const { return m_current; }

signals:
    /// Only for the user's own choice.
    void activated(int index);

private:
    QPushButton* addSegment(const QString& text);
    void choose(int index);

    QStringList m_options;
    QList<QPushButton*> m_segments;
    QPushButton* m_overflow = nullptr;
    int m_current = -1;
};

} // namespace rafter
