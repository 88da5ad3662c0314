#include "views/chart.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kAir = 0.07; ///< Of the marks' spread, on each side.

void addSpan(std::vector<double>& values, const std::optional<ChartSpan>& span) {
    if (span) {
        values.insert(values.end(), {span->low, span->high});
    }
}

void addBar(std::vector<double>& values, const ChartBar& bar) {
    ChartSpan ends{bar.start, bar.start};
    for (const BarSegment& segment : bar.segments) {
        (segment.value < 0 ? ends.low : ends.high) += segment.value;
    }
    addSpan(values, ends);
    addSpan(values, bar.range);
    values.insert(values.end(), {bar.reference.value_or(bar.start), bar.start + bar.before.value_or(0)});
}

std::vector<double> valuesAlong(const Chart& chart, ChartDirection direction) {
    const bool alongX = direction == ChartDirection::X;
    std::vector<double> values;
    for (const ChartLine& line : chart.lines) {
        for (std::size_t index = 0; line.setsRange && index < line.points.size(); ++index) {
            values.push_back(alongX ? line.points[index].x : line.points[index].y);
            if (!alongX && index < line.band.size()) {
                addSpan(values, line.band[index]);
            }
        }
    }
    for (const ChartPoint& point : chart.points) {
        values.push_back(alongX ? point.at.x : point.at.y);
        values.push_back(alongX ? point.before.value_or(point.at).x : point.before.value_or(point.at).y);
        addSpan(values, alongX ? point.xRange : point.yRange);
    }
    for (const ChartBar& bar : chart.bars) {
        addBar(values, bar);
    }
    for (const ChartGuide& guide : chart.guides) {
        if (guide.axis == direction) {
            values.push_back(guide.value);
        }
    }
    return values;
}

bool isDrawable(double value, const ChartAxis& axis) {
    return std::isfinite(value) && (!axis.log || value > 0);
}

ChartSpan logRange(double least, double most, bool bars) {
    const double air = std::pow(10.0, std::max(0.1, kAir * std::log10(most / least)));
    return bars ? ChartSpan{least / 3, most} : ChartSpan{least / air, most * air};
}

ChartSpan linearRange(double least, double most, bool bars) {
    // Bars that all start at one value, as in a tornado, are measured from there.
    if (!bars) {
        least = std::min(least, 0.0);
        most = std::max(most, 0.0);
    }
    const double air = bars ? 0 : kAir * (most - least);
    return {least < 0 ? least - air : least, most + air};
}

} // namespace

Message ChartAxis::text(double value) const {
    return isYear ? Message::of(std::to_string(std::lround(value))) : Message::of(Amount(value, unit));
}

ChartSpan extentOf(const Chart& chart, ChartDirection direction) {
    const ChartAxis& axis = direction == ChartDirection::X ? chart.x : chart.y;
    std::vector<double> values = valuesAlong(chart, direction);
    std::erase_if(values, [&](double value) { return !isDrawable(value, axis); });
    return values.empty() ? ChartSpan{1, 1} : ChartSpan{std::ranges::min(values), std::ranges::max(values)};
}

ChartSpan fittedRange(const Chart& chart, ChartDirection direction) {
    const ChartAxis& axis = direction == ChartDirection::X ? chart.x : chart.y;
    const auto [least, most] = extentOf(chart, direction);
    ChartSpan range = (axis.log ? logRange : linearRange)(least, most, !chart.bars.empty());
    range.low = axis.min && isDrawable(*axis.min, axis) ? *axis.min : range.low;
    range.high = axis.max && isDrawable(*axis.max, axis) ? *axis.max : range.high;
    if (range.high <= range.low) {
        range.high = axis.log ? 10 * range.low : range.low + 1;
    }
    return range;
}

} // namespace rafter
