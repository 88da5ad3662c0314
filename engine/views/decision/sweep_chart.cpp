#include "views/decision/sweep_chart.h"

#include "views/decision/wording.h"
#include "views/labels.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

using Reading = std::optional<Band>;

Band exactly(double value) {
    return {value, value, value};
}

const SweepPoint* firstFitting(const Sweep& sweep) {
    for (const SweepSeries& series : sweep.series) {
        const auto found =
            std::ranges::find_if(series.points, [](const SweepPoint& point) { return point.cost.has_value(); });
        if (found != series.points.end()) {
            return &*found;
        }
    }
    return nullptr;
}

SweepOutput metricOutput(Metric metric) {
    return {std::string(metricId(metric)), label(metric), Unit::Number, !metricId(metric).ends_with("_ms"),
            [metric](const SweepPoint& point) {
                const auto found = point.result->metrics.find(metric);
                return found == point.result->metrics.end() ? Reading() : found->second;
            }};
}

void addCostOutputs(std::vector<SweepOutput>& outputs, const SweepPoint& sample) {
    outputs.push_back(
        {"cost", Message::tr("Best cost %1").with(headlineUnit(*sample.cost, sample.result->workUnit)), Unit::Dollars,
         false, [](const SweepPoint& point) { return point.cost->best ? headlineCost(*point.cost) : Reading(); }});
    outputs.push_back({"own", Message::tr("Cost to own"), Unit::Dollars, false, [](const SweepPoint& point) {
                           return point.cost->own ? exactly(point.cost->own->total.value) : Reading();
                       }});
    outputs.push_back({"fleet", Message::tr("Devices needed"), Unit::Count, false,
                       [](const SweepPoint& point) { return point.cost->fleetDevices; }});
    if (sample.cost->fleet.isTraining) {
        outputs.push_back({"run", Message::tr("Length of the run"), Unit::Seconds, false,
                           [](const SweepPoint& point) { return exactly(point.cost->period.value); }});
    }
}

/// Each stretch of points that do not fit, out to halfway to the neighbours that do.
void shadeMisfits(Chart& chart, const SweepSeries& series, bool isLogarithmic) {
    const std::vector<SweepPoint>& points = series.points;
    const auto between = [&](std::size_t after) {
        const double one = points[after - 1].input;
        const double other = points[after].input;
        return isLogarithmic ? std::sqrt(one * other) : (one + other) / 2;
    };
    const auto isRefused = [&](std::size_t index) { return points[index].result && !points[index].cost; };
    for (std::size_t first = 0; first < points.size(); ++first) {
        if (!isRefused(first)) {
            continue;
        }
        std::size_t end = first;
        while (end < points.size() && isRefused(end)) {
            ++end;
        }
        const bool isTooBig = points[first].result->refusal->code == RefusalCode::DoesNotFit;
        chart.regions.push_back(
            {.from = first > 0 ? std::optional(between(first)) : std::nullopt,
             .to = end < points.size() ? std::optional(between(end)) : std::nullopt,
             .label = (isTooBig ? Message::tr("%1 does not fit") : Message::tr("%1 cannot run it")).with(series.label),
             .ink = cardInk(series.style)});
        first = end;
    }
}

void addSeries(Chart& chart, const SweepSeries& series, const SweepOutput& output) {
    const MarkInfo info{.name = Message::of(series.label), .card = series.card};
    ChartLine line{.info = info, .ink = cardInk(series.style), .label = info.name};
    constexpr double kGap = std::numeric_limits<double>::quiet_NaN();
    for (const SweepPoint& point : series.points) {
        // A value that only contradicts the card's layout is stepped over.
        if (!point.result) {
            continue;
        }
        const Band band = (point.cost ? output.read(point) : Reading()).value_or(exactly(kGap));
        line.points.push_back({point.input, band.value});
        line.band.push_back({band.low, band.high});
        if (point.input == series.present && std::isfinite(band.value)) {
            chart.points.push_back({.info = info, .ink = line.ink, .at = line.points.back()});
        }
    }
    if (std::ranges::any_of(line.points, [](const ChartXy& at) { return std::isfinite(at.y); })) {
        chart.lines.push_back(std::move(line));
    } else {
        const bool runs =
            std::ranges::any_of(series.points, [](const SweepPoint& point) { return point.cost.has_value(); });
        chart.notes.push_back((runs ? Message::tr("%1 has no such figure.")
                                    : Message::tr("%1 does not run the workload anywhere in this range."))
                                  .with(series.label));
    }
}

/// The best line at each value that all lines share, and the first change of the lead.
Message sweepFinding(const Chart& chart, const SweepOutput& output) {
    std::map<double, std::map<double, const ChartLine*>> standings;
    std::map<double, std::size_t> linesAt;
    for (const ChartLine& line : chart.lines) {
        for (const ChartXy& at : line.points) {
            ++linesAt[at.x];
            if (std::isfinite(at.y)) {
                standings[at.x].emplace(output.moreIsBetter ? -at.y : at.y, &line);
            }
        }
    }
    const ChartLine* leader = nullptr;
    for (const auto& [input, lines] : standings) {
        const ChartLine* best = lines.begin()->second;
        if (linesAt[input] < chart.lines.size()) {
            continue;
        }
        if (leader != nullptr && best != leader) {
            return Message::tr("%1 is best at first; %2 takes over at about %3")
                .with(leader->label, best->label, chart.x.text(input));
        }
        leader = best;
    }
    return leader == nullptr || chart.lines.size() < 2
               ? Message::tr("The mark shows where the card is now")
               : Message::tr("%1 is best over the whole range").with(leader->label);
}

bool spansDecades(const Chart& chart) {
    double least = std::numeric_limits<double>::infinity();
    double most = 0;
    for (const ChartLine& line : chart.lines) {
        for (const ChartXy& at : line.points) {
            least = std::fmin(least, at.y);
            most = std::fmax(most, at.y);
        }
    }
    return least > 0 && most > 15 * least;
}

} // namespace

std::vector<SweepOutput> sweepOutputs(const Sweep& sweep) {
    const SweepPoint* sample = firstFitting(sweep);
    if (sample == nullptr) {
        return {};
    }
    std::vector<SweepOutput> outputs{
        {"throughput", Message::tr("Throughput (%1)").with(rateLabel(sample->result->workUnit)), Unit::Compact, true,
         [](const SweepPoint& point) { return point.result->throughput; }}};
    if (!sample->cost->fleet.isTraining) {
        outputs.insert(outputs.begin(),
                       {"throughput_per_device",
                        Message::tr("Throughput for each device (%1)").with(rateLabel(sample->result->workUnit)),
                        Unit::Compact, true, [](const SweepPoint& point) {
                            const Band& rate = point.result->throughput;
                            const auto devices = static_cast<double>(point.result->inputs.setup.devices.value());
                            return Band{rate.value / devices, rate.low / devices, rate.high / devices};
                        }});
    }
    for (const auto& metric : sample->result->metrics) {
        if (metric.first != Metric::OutputTokensPerS && metric.first != Metric::ImagesPerS) {
            outputs.push_back(metricOutput(metric.first));
        }
    }
    const PowerScope scope = sweep.powerScope;
    outputs.push_back(
        {"memory", Message::tr("Memory in use on a device"), Unit::Bytes, false, [](const SweepPoint& point) {
             return point.result->memory ? exactly(point.result->memory->total().value) : Reading();
         }});
    outputs.push_back({"power", Message::tr("Power (%1)").with(label(scope)), Unit::Watts, false,
                       [scope](const SweepPoint& point) { return exactly(point.result->power.at(scope).value); }});
    outputs.push_back(
        {"tops_per_watt", Message::tr("Achieved TOPS per watt (%1)").with(label(scope)), Unit::Number, true,
         [scope](const SweepPoint& point) { return exactly(achievedTopsPerWatt(*point.result, scope)); }});
    addCostOutputs(outputs, *sample);
    return outputs;
}

Chart sweepChart(const Sweep& sweep, std::string_view outputKey) {
    Chart chart{.title = Message::tr("Sweep")};
    const std::vector<SweepOutput> outputs = sweepOutputs(sweep);
    if (outputs.empty()) {
        chart.notes = {sweep.series.empty() ? Message::tr("Put hardware and a workload on the board to compare them.")
                                            : Message::tr("The workload runs on no card anywhere in this range.")};
        return chart;
    }
    const auto chosen = std::ranges::find(outputs, outputKey, &SweepOutput::key);
    const SweepOutput& output = chosen == outputs.end() ? outputs.front() : *chosen;
    const Field& input = *sweep.input;
    chart.x = {input.label,
               input.max <= 1                        ? Unit::Percent
               : input.meaning == FieldMeaning::Year ? Unit::Count
                                                     : Unit::Compact,
               sweep.isLogarithmic};
    chart.x.isYear = input.meaning == FieldMeaning::Year;
    chart.y = {output.label, output.unit};
    for (const SweepSeries& series : sweep.series) {
        const std::size_t drawn = chart.lines.size();
        addSeries(chart, series, output);
        if (chart.lines.size() > drawn) {
            shadeMisfits(chart, series, sweep.isLogarithmic);
            chart.x.min = series.points.front().input;
            chart.x.max = series.points.back().input;
        }
    }
    chart.y.log = spansDecades(chart);
    if (const Reading pinned = sweep.baseline ? output.read(*sweep.baseline) : Reading()) {
        chart.guides.push_back({ChartDirection::Y, pinned->value, Message::tr("Baseline")});
    }
    chart.finding = sweepFinding(chart, output);
    return chart;
}

} // namespace rafter
