#include "widgets/base/text.h"
#include "widgets/charts/lettering.h"
#include "widgets/charts/plot/scene.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr std::ptrdiff_t kFewestInGutter = 4;
constexpr qreal kRoomForARoof = 60;
constexpr qreal kLeaderLength = 12;
constexpr qreal kGutterMarker = 12;
constexpr qreal kGutterPitch = 12;

struct GutterEntry {
    const ChartLine* line = nullptr;
    QPointF end;
    qreal y = 0;
};

/// It is named by its end, which lies near the right edge.
bool endsAtTheRight(const Chart& chart, const ChartLine& line, ChartSpan range) {
    if (line.label.empty() || line.labelFromStart || line.points.empty()) {
        return false;
    }
    const double end = line.points.back().x;
    return (chart.x.log ? std::log(end / range.low) / std::log(range.high / range.low)
                        : (end - range.low) / (range.high - range.low)) > 0.9;
}

/// Faint lines are the first to go where there is no room for all.
std::vector<GutterEntry> gutterEntries(const ChartScene& scene) {
    std::vector<GutterEntry> entries;
    for (const ChartLine& line : scene.chart.lines) {
        const std::vector<QLineF> path =
            line.label.empty() || line.labelFromStart ? std::vector<QLineF>() : visiblePath(scene, line.points);
        if (!path.empty() && path.back().x2() > scene.area.right() - 0.1 * scene.area.width()) {
            entries.push_back({&line, path.back().p2(), path.back().y2()});
        }
    }
    std::ranges::stable_sort(entries, std::greater(), [](const GutterEntry& entry) { return entry.line->emphasis; });
    entries.resize(std::min(entries.size(), static_cast<std::size_t>(scene.area.height() / kGutterPitch) + 1));
    std::ranges::stable_sort(entries, {}, &GutterEntry::y);
    return entries;
}

/// Halfway between pushing the names down and pushing them up, so that each stays near its line.
void spreadOut(std::vector<GutterEntry>& entries, qreal top, qreal bottom) {
    std::vector<qreal> down(entries.size());
    std::vector<qreal> up(entries.size());
    const std::size_t last = entries.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        down[index] = std::max(entries[index].y, index == 0 ? top : down[index - 1] + kGutterPitch);
        up[last - index] = std::min(entries[last - index].y, index == 0 ? bottom : up[last - index + 1] - kGutterPitch);
    }
    for (std::size_t index = 0; index <= last; ++index) {
        entries[index].y = std::min(std::max((down[index] + up[index]) / 2, top + index * kGutterPitch),
                                    bottom - (last - index) * kGutterPitch);
    }
}

} // namespace

qreal gutterWidth(const Chart& chart, const Theme& theme, qreal wholeWidth) {
    const ChartSpan range = fittedRange(chart, ChartDirection::X);
    std::ptrdiff_t count = 0;
    qreal widest = 0;
    for (const ChartLine& line : chart.lines) {
        if (endsAtTheRight(chart, line, range)) {
            ++count;
            widest = std::max(widest, textWidth(toText(line.label), chartFont(theme)));
        }
    }
    // A roof carries its own name, unless there are too many for the room.
    const bool roofsHaveRoom =
        std::ranges::any_of(chart.lines, &ChartLine::isRoof) && count * kRoomForARoof < wholeWidth;
    return count < kFewestInGutter || roofsHaveRoom
               ? 0
               : std::min(kLeaderLength + kGutterMarker + widest + 3, 40 + 0.26 * wholeWidth);
}

std::vector<const ChartLine*> drawGutter(QPainter& painter, const ChartScene& scene) {
    std::vector<const ChartLine*> named;
    std::vector<GutterEntry> entries = scene.hasGutter ? gutterEntries(scene) : std::vector<GutterEntry>();
    if (entries.empty()) {
        return named;
    }
    spreadOut(entries, scene.area.top() - 2, scene.area.bottom() - 2);
    const qreal left = scene.area.right() + kLeaderLength;
    for (const GutterEntry& entry : entries) {
        const Ink ink = entry.line->ink;
        painter.setPen(QPen(tinted(scene.theme, inkColor(scene.theme, ink), 0.6), 0.8));
        painter.drawLine(entry.end + QPointF(2, 0), QPointF(left - 1, entry.y));
        if (ink.role == InkRole::Card) {
            drawMarker(painter, scene.theme, ink.index, {left + 5, entry.y}, 7, entry.line->stroke == Stroke::Solid);
        }
        const QRectF box(left + kGutterMarker, entry.y - 6, scene.whole.right() - left - kGutterMarker, 12);
        painter.setPen(entry.line->emphasis == Emphasis::Faint ? scene.theme.muted : scene.theme.text);
        drawLines(painter, box,
                  {QFontMetricsF(painter.font()).elidedText(toText(entry.line->label), Qt::ElideMiddle, box.width())});
        named.push_back(entry.line);
    }
    return named;
}

} // namespace rafter
