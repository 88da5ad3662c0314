#include "widgets/report/page_preview.h"

#include "widgets/charts/plot/canvas.h"
#include "widgets/report/report_pages.h"

#include <QPainter>
#include <QScrollBar>

namespace rafter {
namespace {

constexpr int kPreviewGap = 14;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    setMinimumSize(360, 300);
}

void PagePreview::setPages(std::shared_ptr<const ReportPages> pages) {
    m_pages = std::move(pages);
    startOver();
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    startOver();
}

void PagePreview::startOver() {
    if (m_pages) {
        m_images.assign(m_pages->count(), {});
        verticalScrollBar()->setRange(0, boxOf(m_pages->count()).top() - viewport()->height());
        verticalScrollBar()->setPageStep(viewport()->height());
        viewport()->update();
    }
}

QRect PagePreview::boxOf(int page) const {
    const int width = std::min(viewport()->width() - 2 * kPreviewGap, 3 * m_pages->size().width() / 2);
    const int height = width * m_pages->size().height() / m_pages->size().width();
    return {(viewport()->width() - width) / 2, kPreviewGap + page * (height + kPreviewGap), width, height};
}

QImage PagePreview::render(int page) const {
    QImage image(boxOf(page).size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(Theme::paper().surface);
    {
        ChartCanvas canvas(image, Theme::paper());
        const qreal scale = qreal(image.width()) / m_pages->size().width();
        canvas.painter().scale(scale, scale);
        m_pages->drawPage(canvas, page);
    }
    return image;
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::screen().border);
    for (int page = 0; page < std::ssize(m_images); ++page) {
        const QRect box = boxOf(page).translated(0, -verticalScrollBar()->value());
        if (box.intersects(viewport()->rect())) {
            if (m_images[page].isNull()) {
                m_images[page] = render(page);
            }
            painter.drawImage(box, m_images[page]);
        }
    }
}

} // namespace rafter
