#include "views/ghost.h"
#include "study/current_workload.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Less would be hidden under the mark.
bool differs(double one, double other) {
    return std::abs(one - other) > 0.005 * std::abs(other);
}

bool isElsewhere(ChartXy one, ChartXy other) {
    return differs(one.x, other.x) || differs(one.y, other.y);
}

template <typename Mark>
const Mark* formerSelf(const Mark& mark, const std::vector<Mark>& before) {
    const auto found = std::ranges::find_if(before, [&](const Mark& each) {
        return mark.info.trace && each.info.trace == mark.info.trace && each.info.card == mark.info.card;
    });
    return found == before.end() ? nullptr : &*found;
}

bool hasMoved(const ChartLine& line, const ChartLine& old) {
    return line.isRoof ? isElsewhere(line.points[1], old.points[1])
                       : !std::ranges::equal(line.points, old.points, std::not_fn(isElsewhere));
}

void holdAxis(Chart& chart, const Chart& shown, ChartDirection direction) {
    constexpr double kLeastShare = 0.08;
    ChartAxis& axis = direction == ChartDirection::X ? chart.x : chart.y;
    const ChartSpan held = fittedRange(shown, direction);
    const bool heldLog = (direction == ChartDirection::X ? shown.x : shown.y).log;
    const ChartSpan marks = extentOf(chart, direction);
    if (!heldLog && marks.high - held.low < kLeastShare * (held.high - held.low)) {
        return;
    }
    axis.log = heldLog;
    const ChartSpan own = fittedRange(chart, direction);
    // A mark in the outermost hundredth would be cut by the edge. Bars end there by design.
    const double air = chart.bars.empty() ? 0.01 : 0;
    const auto at = [&](double share) {
        return heldLog ? held.low * std::pow(held.high / held.low, share) : std::lerp(held.low, held.high, share);
    };
    axis.min = marks.low >= at(air) ? held.low : std::min(held.low, own.low);
    // Room is made for more than this step, so that a drag does not push the axis at every move.
    const double roomy = heldLog ? 2 * own.high : axis.unit == Unit::Percent ? own.high : 1.25 * own.high;
    axis.max = marks.high <= at(1 - air) ? held.high : std::max(held.high, roomy);
}

void stretch(std::vector<ChartXy>& roof, const ChartAxis& x) {
    const ChartXy ridge = roof[1];
    const double left = std::min(x.min.value(), ridge.x);
    roof = {{left, ridge.y * left / ridge.x}, ridge, {std::max(x.max.value(), ridge.x), ridge.y}};
}

} // namespace

bool isEditOf(const Evaluation& now, const Evaluation& before) {
    const auto deviceOf = [](const Card& card) { return std::tie(card.key, card.hardware.device); };
    const auto unitOf = [](const Evaluation& each) {
        const Kind* kind = currentKind(each);
        return kind != nullptr ? std::optional(std::pair(kind->workUnit, kind->trains)) : std::nullopt;
    };
    return now.study.current == before.study.current && unitOf(now) == unitOf(before) &&
           std::ranges::equal(now.study.cards, before.study.cards, {}, deviceOf, deviceOf);
}

Chart withGhosts(Chart now, const Chart& before) {
    for (ChartPoint& point : now.points) {
        if (const ChartPoint* old = formerSelf(point, before.points);
            old != nullptr && isElsewhere(point.at, old->at)) {
            point.before = old->at;
        }
    }
    for (ChartLine& line : now.lines) {
        if (const ChartLine* old = formerSelf(line, before.lines); old != nullptr && hasMoved(line, *old)) {
            line.before = old->points;
        }
    }
    for (ChartBar& bar : now.bars) {
        const ChartBar* old = formerSelf(bar, before.bars);
        if (old != nullptr && differs(bar.segments.front().value, old->segments.front().value)) {
            bar.before = old->segments.front().value;
        }
    }
    return now;
}

DataTable withGhosts(DataTable now, const DataTable& before) {
    const auto total = std::ranges::find(now.rows, RowRole::Total, &DataRow::role);
    const auto oldTotal = std::ranges::find(before.rows, RowRole::Total, &DataRow::role);
    if (total == now.rows.end() || oldTotal == before.rows.end() || total->cells[0].text != oldTotal->cells[0].text) {
        return now;
    }
    for (std::size_t column = 1; column < total->cells.size(); ++column) {
        const auto oldColumn = static_cast<std::size_t>(
            std::ranges::find(before.columns, now.columns[column].marker, &DataColumn::marker) -
            before.columns.begin());
        DataCell& cell = total->cells[column];
        if (oldColumn < oldTotal->cells.size() && cell.value && oldTotal->cells[oldColumn].value &&
            cell.text.render() != oldTotal->cells[oldColumn].text.render()) {
            cell.text = Message::fromCatalog("%1 → %2").with(oldTotal->cells[oldColumn].text, cell.text);
        }
    }
    return now;
}

Chart withoutGhosts(Chart chart) {
    std::ranges::for_each(chart.points, [](ChartPoint& point) { point.before.reset(); });
    std::ranges::for_each(chart.lines, [](ChartLine& line) { line.before.clear(); });
    std::ranges::for_each(chart.bars, [](ChartBar& bar) { bar.before.reset(); });
    return chart;
}

Chart withAxesOf(Chart now, const Chart& shown) {
    if (now.empty() || shown.empty()) {
        return now;
    }
    holdAxis(now, shown, ChartDirection::X);
    if (now.bars.empty()) {
        holdAxis(now, shown, ChartDirection::Y);
    }
    stretchRoofs(now);
    return now;
}

void stretchRoofs(Chart& chart) {
    for (ChartLine& line : chart.lines) {
        if (line.isRoof) {
            stretch(line.points, chart.x);
        }
        if (line.isRoof && !line.before.empty()) {
            stretch(line.before, chart.x);
        }
    }
}

Chart onTheWay(Chart chart, double share) {
    const auto between = [&](double from, double to, const ChartAxis& axis) {
        return axis.log ? from * std::pow(to / from, share) : std::lerp(from, to, share);
    };
    const auto place = [&](ChartXy from, ChartXy to) {
        return ChartXy{between(from.x, to.x, chart.x), between(from.y, to.y, chart.y)};
    };
    for (ChartPoint& point : chart.points) {
        point.at = point.before ? place(*point.before, point.at) : point.at;
    }
    for (ChartLine& line : chart.lines) {
        if (line.before.size() == line.points.size()) {
            std::ranges::transform(line.before, line.points, line.points.begin(), place);
        }
    }
    for (ChartBar& bar : chart.bars) {
        if (bar.before) {
            bar.segments.front().value = between(*bar.before, bar.segments.front().value, chart.x);
        }
    }
    return chart;
}

} // namespace rafter
