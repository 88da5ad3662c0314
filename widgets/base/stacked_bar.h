#pragma once

#include <QWidget>
#include <vector>

namespace rafter {

/// Parts of a whole, end to end. The tooltip lists them.
class StackedBar : public QWidget {
public:
    struct Part {
        QString label; ///< With its figure: "weights 16 GB".
        double share = 0;
        QColor color;
    };

    explicit StackedBar(int thickness = 14, QWidget* parent = nullptr);

    /// What the shares leave of 1 shows as an empty track.
    void setParts(std::vector<Part> parts);
    /// Names the parts under the bar, on as many lines as it takes.
    void setLabelled(bool labelled);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> labelRects(int width) const;

    std::vector<Part> m_parts;
    int m_thickness;
    bool m_labelled = false;
};

/// The bar alone, for widgets and pages that paint themselves.
void drawStackedBar(QPainter& painter, const QRectF& bar, const std::vector<StackedBar::Part>& parts,
                    const QColor& track);

} // namespace rafter
