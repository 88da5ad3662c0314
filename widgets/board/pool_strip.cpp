#include "widgets/board/pool_strip.h"

#include "widgets/base/label.h"
#include "widgets/base/text.h"
#include "widgets/base/theme.h"

#include <QPainter>
#include <algorithm>

namespace rafter {
namespace {

constexpr int kWorkerRowHeight = 7;
constexpr int kRoomForArrow = 12;
constexpr int kSmallWidth = 56;

void drawWorkers(QPainter& painter, const QRectF& row, Count workers, const QColor& color) {
    constexpr double kNarrowestWorker = 3;
    const auto drawn =
        static_cast<int>(std::clamp(static_cast<double>(workers), 1.0, std::max(row.width() / kNarrowestWorker, 1.0)));
    const double each = (row.width() + 1) / drawn;
    for (int worker = 0; worker < drawn; ++worker) {
        painter.fillRect(QRectF(row.left() + worker * each, row.top(), each - 1, row.height()), color);
    }
}

} // namespace

PoolStrip::PoolStrip(Form form) : m_form(form) {
    setObjectName("pool-strip");
    setSizePolicy(form == Form::Small ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFont(Theme::screen().font(TextRole::Small));
}

void PoolStrip::setPools(std::vector<PoolView> pools) {
    m_pools = std::move(pools);
    QStringList lines;
    for (const PoolView& pool : m_pools) {
        lines << toText(Message::tr("%1: %2").with(pool.role, pool.text));
    }
    setToolTip(plainTooltip(lines.join('\n')));
    setAccessibleName(lines.join(". "));
    setVisible(!m_pools.empty());
    update();
}

QSize PoolStrip::sizeHint() const {
    const int row = Theme::screen().scaled(kWorkerRowHeight) + 2;
    return m_form == Form::Small ? QSize(Theme::screen().scaled(kSmallWidth), row + 2)
                                 : QSize(100, fontMetrics().height() + row);
}

void PoolStrip::paintEvent(QPaintEvent*) {
    if (m_pools.empty()) {
        return;
    }
    const Theme& theme = Theme::screen();
    const PoolView& prefill = m_pools.front();
    const PoolView& decode = m_pools.back();
    const double room = width() - kRoomForArrow;
    const double share = static_cast<double>(prefill.devices) / static_cast<double>(prefill.devices + decode.devices);
    const double split = room * std::clamp(share, 0.04, 0.96);
    const double high = theme.scaled(kWorkerRowHeight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawWorkers(painter, {0, 2, split, high}, prefill.workers, theme.muted);
    drawWorkers(painter, {split + kRoomForArrow, 2, room - split, high}, decode.workers, theme.accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawPolygon(QPolygonF({{split + 3, 2}, {split + kRoomForArrow - 3, 2 + high / 2}, {split + 3, 2 + high}}));
    if (m_form == Form::Small) {
        return;
    }

    const auto nameOf = [](const PoolView& pool, bool withRole) {
        return withRole ? toText(pool.role) + ' ' + toText(pool.devices) : toText(pool.devices);
    };
    const bool fits = fontMetrics().horizontalAdvance(nameOf(prefill, true) + ' ' + nameOf(decode, true)) <= width();
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, nameOf(prefill, fits));
    painter.setPen(theme.readable(theme.accent));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, nameOf(decode, fits));
}

} // namespace rafter
