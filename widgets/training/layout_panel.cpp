#include "widgets/training/layout_panel.h"

#include "widgets/base/label.h"
#include "widgets/base/text.h"
#include "widgets/training/drawing.h"

#include <algorithm>

namespace rafter {
namespace {

// Beyond these counts, dots stand for the rest.
constexpr Count kCopiesDrawn = 3;
constexpr Count kStagesDrawn = 4;
constexpr Count kTensorDevicesDrawn = 8;
constexpr Count kContextRowsDrawn = 4;
constexpr qreal kStageGap = 14;
constexpr qreal kCopyGap = 5;
constexpr qreal kBoxPadding = 3;
constexpr qreal kLargestDevice = 18;

void drawDeviceBox(QPainter& painter, const QRectF& box, QSize devices, qreal side, const QColor& color) {
    const Theme& theme = Theme::screen();
    painter.setPen(theme.border);
    painter.setBrush(theme.inset);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (int row = 0; row < devices.height(); ++row) {
        for (int column = 0; column < devices.width(); ++column) {
            const QPointF corner = box.topLeft() + QPointF(kBoxPadding + column * side, kBoxPadding + row * side);
            painter.drawRoundedRect(QRectF(corner, QSizeF(side, side)).adjusted(0.8, 0.8, -0.8, -0.8), 1.5, 1.5);
        }
    }
}

void drawStageArrow(QPainter& painter, QPointF from) {
    const QPointF tip = from + QPointF(kStageGap - 3, 0);
    painter.setPen(QPen(Theme::screen().muted, 1.2));
    painter.drawLine(from + QPointF(3, 0), tip);
    painter.drawPolyline(QPolygonF({tip + QPointF(-3, -3), tip, tip + QPointF(-3, 3)}));
}

void drawLayout(QPainter& painter, const QRectF& area, const LayoutPicture& picture) {
    const Theme& theme = Theme::screen();
    const TrainingLayout& layout = *picture.layout;
    painter.setFont(theme.font(TextRole::Small));
    const qreal line = painter.fontMetrics().height();
    const qreal margin = painter.fontMetrics().horizontalAdvance(toText(picture.copies)) + 8;
    const auto copies = static_cast<int>(std::min(layout.copies, kCopiesDrawn));
    const auto stages = static_cast<int>(std::min(layout.pp, kStagesDrawn));
    const QSize devices(static_cast<int>(std::min(layout.tp, kTensorDevicesDrawn)),
                        static_cast<int>(std::min(layout.cp, kContextRowsDrawn)));

    const QRectF room =
        area.adjusted(margin, line + 2, layout.pp > stages ? -line : 0, layout.copies > copies ? -line : 0);
    const qreal side =
        std::clamp(std::min(((room.width() + kStageGap) / stages - kStageGap - 2 * kBoxPadding) / devices.width(),
                            (room.height() / copies - kCopyGap - 2 * kBoxPadding) / devices.height()),
                   3.0, kLargestDevice);
    const QSizeF box = QSizeF(devices) * side + QSizeF(2 * kBoxPadding, 2 * kBoxPadding);
    QRectF grid(0, 0, stages * (box.width() + kStageGap) - kStageGap, copies * (box.height() + kCopyGap) - kCopyGap);
    grid.moveCenter(room.center());
    for (int copy = 0; copy < copies; ++copy) {
        for (int stage = 0; stage < stages; ++stage) {
            const QRectF place(
                grid.topLeft() + QPointF(stage * (box.width() + kStageGap), copy * (box.height() + kCopyGap)), box);
            drawDeviceBox(painter, place, devices, side, theme.deviceColor(picture.style));
            if (stage + 1 < stages) {
                drawStageArrow(painter, {place.right(), place.center().y()});
            }
        }
    }
    painter.setPen(theme.muted);
    const auto write = [&](const QRectF& place, int alignment, const QString& text) {
        painter.drawText(place, alignment | Qt::TextDontClip, text);
    };
    write({grid.left(), grid.top() - line - 2, grid.width(), line}, Qt::AlignCenter, toText(picture.stages));
    write({grid.left() - margin, grid.top(), margin - 8, grid.height()}, Qt::AlignRight | Qt::AlignVCenter,
          toText(picture.copies));
    write({grid.right(), grid.top(), line, grid.height()}, Qt::AlignRight | Qt::AlignVCenter,
          layout.pp > stages ? "…" : "");
    write({grid.left(), grid.bottom(), grid.width(), line / 2}, Qt::AlignCenter, layout.copies > copies ? "…" : "");
}

} // namespace

LayoutPanel::LayoutPanel()
    : Panel(tr("Layout")), m_drawing(new Drawing([this](QPainter& painter, const QRectF& area) {
          if (m_picture.layout) {
              drawLayout(painter, area, m_picture);
          }
      })),
      m_key(Label::wrapped({}, TextRole::Small, Tone::Muted)) {
    m_drawing->setAccessibleName(tr("Layout"));
    addContent(m_drawing);
    addContent(m_key, 0);
}

void LayoutPanel::setPicture(LayoutPicture picture) {
    m_picture = std::move(picture);
    setFinding(toText(m_picture.finding));
    m_key->setText(toText(m_picture.box));
    m_drawing->setAccessibleDescription(toText(m_picture.finding));
    m_drawing->update();
}

} // namespace rafter
