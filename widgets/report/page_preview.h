#pragma once

#include <QAbstractScrollArea>
#include <QImage>
#include <memory>

namespace rafter {

class ReportPages;

/// A report's pages one under the other, as wide as there is room. A page is drawn when it first comes into view.
class PagePreview : public QAbstractScrollArea {
public:
    explicit PagePreview(QWidget* parent = nullptr);
    void setPages(std::shared_ptr<const ReportPages> pages);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRect boxOf(int page) const;
    [[nodiscard]] QImage render(int page) const;
    void startOver();

    std::shared_ptr<const ReportPages> m_pages;
    std::vector<QImage> m_images;
};

} // namespace rafter
