#include "present/accuracy/measured.h"

#include "calibrate/nearest.h"
#include "present/decision/wording.h"
#include "present/labels.h"
#include "rafter/estimate.h"
#include "study/own_measurements.h"

#include <algorithm>

namespace rafter {
namespace {

std::optional<double> estimateOf(const Measurement& row, const Catalog& catalog) {
    const auto result = estimate(row.scenario, catalog, Detail::Figures);
    return result && result->metrics.contains(row.metric) ? std::optional(result->metrics.at(row.metric).value)
                                                          : std::nullopt;
}

Message figuresOf(const Measurement& row, double estimated) {
    return Message::tr("%1: %2 measured, %3 estimated").with(label(row.metric), *row.measured.value, estimated);
}

/// A source is "owner/repo@commit:path" on GitHub, or a page; further ones follow after a space.
std::string urlOf(std::string source) {
    source = source.substr(0, source.find(' '));
    const std::size_t at = source.find('@');
    const std::size_t colon = source.find(':', at);
    if (colon != std::string::npos) {
        return "https://github.com/" + source.substr(0, at) + "/blob/" + source.substr(at + 1, colon - at - 1) + "/" +
               source.substr(colon + 1);
    }
    return source.find('.') < source.find('/') ? "https://" + source : "";
}

DataCell recordedShare(std::optional<double> share) {
    return share ? DataCell(Amount(*share, Unit::Percent)) : mutedCell(Message::of("–"));
}

DataCell recordedError(const std::optional<ErrorStats>& error) {
    DataCell cell = recordedShare(error ? std::optional(error->median) : std::nullopt);
    cell.below = error ? Message::of(Amount(error->p90, Unit::Percent)) : Message();
    return cell;
}

} // namespace

Message describeRun(const Scenario& run, const Catalog& catalog) {
    const auto job = makeCase(run, catalog);
    if (!job) {
        return job.error();
    }
    const Workload& workload = run.workload;
    Message text =
        Message::tr("%1 on %2 × %3, %4")
            .with(job->model->name, run.setup.devices.value_or(1), job->device->shortName, job->runtime->name);
    const auto add = [&](const Message& part) { text = Message::tr("%1, %2").with(text, part); };
    if (const auto format = run.setup.weights ? run.setup.weights : run.setup.compute) {
        add(Message::of(formatName(*format)));
    }
    if (const auto batch = workload.concurrency ? workload.concurrency
                           : workload.batchSize ? workload.batchSize
                                                : workload.globalBatch) {
        add(Message::tr("batch %1").with(*batch));
    }
    if (workload.inputTokens && workload.outputTokens) {
        add(Message::tr("%1 in, %2 out").with(*workload.inputTokens, *workload.outputTokens));
    }
    return text;
}

std::optional<NearestView> nearestView(const Result& result, const Catalog& catalog) {
    const Measurement* row = nearestMeasurement(result, catalog);
    const auto estimated = row != nullptr ? estimateOf(*row, {}) : std::nullopt;
    if (!estimated) {
        return std::nullopt;
    }
    return NearestView{describeRun(row->scenario, {}), figuresOf(*row, *estimated),
                       Message::tr("Source: %1").with(row->publisher), row->source, urlOf(row->source)};
}

std::vector<std::string> timedTables() {
    return {"serving", "local-llm", "training", "networks"};
}

Message tableLabel(const std::string& table) {
    static const std::map<std::string, Message> kNames{{"serving", Message::tr("Language models in the cloud")},
                                                       {"local-llm", Message::tr("Language models on one machine")},
                                                       {"training", Message::tr("Training")},
                                                       {"networks", Message::tr("Fixed-shape networks")},
                                                       {"serving-power", Message::tr("Power in serving")},
                                                       {"edge-power", Message::tr("Power at the edge")}};
    return kNames.contains(table) ? kNames.at(table) : Message::of(table);
}

Chart accuracyChart(const std::string& table) {
    Chart chart{.title = Message::tr("Estimated against measured"),
                .x = {Message::tr("Measured (a rate, or milliseconds)"), Unit::Compact, true},
                .y = {Message::tr("Estimated"), Unit::Compact, true}};
    ChartSpan range{HUGE_VAL, 0};
    double near = 0;
    for (const Measurement& row : builtInMeasurements()) {
        const auto estimated = row.table == table ? estimateOf(row, {}) : std::nullopt;
        if (!estimated) {
            continue;
        }
        const double measured = *row.measured.value;
        const bool close = std::abs(*estimated / measured - 1) <= 0.25;
        near += close ? 1 : 0;
        range = {std::min(range.low, measured), std::max(range.high, measured)};
        chart.points.push_back(
            {.info = {describeRun(row.scenario, {}),
                      {figuresOf(row, *estimated), Message::tr("%1: %2").with(row.publisher, row.source)}},
             .ink = {close ? InkRole::Accent : InkRole::Warning},
             .at = {measured, *estimated},
             .size = 0.6,
             .hollow = !close,
             .emphasis = Emphasis::Faint});
    }
    if (chart.points.empty()) {
        return chart;
    }
    for (const double factor : {1.0, 2.0, 0.5}) {
        const Message name = factor == 1  ? Message::tr("exact")
                             : factor > 1 ? Message::tr("twice")
                                          : Message::tr("half");
        chart.lines.push_back({.info = {name},
                               .ink = {InkRole::Muted},
                               .points = {{range.low, factor * range.low}, {range.high, factor * range.high}},
                               .stroke = factor == 1 ? Stroke::Solid : Stroke::Dotted,
                               .emphasis = Emphasis::Faint,
                               .label = name,
                               .setsRange = false});
    }
    chart.finding =
        Message::tr("%1 of %2 runs are within 25% (filled dots). Point at one for its source.")
            .with(Amount(near / static_cast<double>(chart.points.size()), Unit::Percent), chart.points.size());
    chart.notes = {Message::tr(
        "The profiles were fitted to these runs. For a new case, expect the errors with the publisher left out.")};
    return chart;
}

DataTable accuracyTable() {
    DataTable table{
        .title = Message::tr("Error against published measurements"),
        .finding = Message::tr("The median error, and in small figures the error that nine runs in ten stay within"),
        .columns = {{Message::tr("Kind of work"), false},
                    {Message::tr("Runs")},
                    {Message::tr("Speed, fitted")},
                    {Message::tr("Model left out")},
                    {Message::tr("Device left out")},
                    {Message::tr("Publisher left out")},
                    {Message::tr("Within likely range")},
                    {Message::tr("Chip power")}},
        .notes = {Message::tr("“Left out” means that the fit saw no run of that model, device or publisher. Your own "
                              "pilot is most like a publisher left out.")}};
    for (const Accuracy& accuracy : recordedAccuracy()) {
        if (accuracy.under(Way::Fitted) || accuracy.chipPower) {
            table.rows.push_back(
                {{tableLabel(accuracy.group), Amount(accuracy.rows), recordedError(accuracy.under(Way::Fitted)),
                  recordedError(accuracy.under(Way::ModelsLeftOut)), recordedError(accuracy.under(Way::DevicesLeftOut)),
                  recordedError(accuracy.under(Way::PublisherLeftOut)), recordedShare(accuracy.bandCoverage),
                  recordedShare(accuracy.chipPower)}});
        }
    }
    return table;
}

DataTable ownMeasurementsTable(const Study& study) {
    DataTable table{.title = Message::tr("Your measurements"),
                    .columns = {{Message::tr("Run"), false},
                                {Message::tr("Measured")},
                                {Message::tr("Built-in estimate")},
                                {Message::tr("Recalibrated")}}};
    if (!study.measurements) {
        table.notes = {Message::tr("None yet. What you add here recalibrates this study only.")};
        return table;
    }
    table.finding = Message::tr("They recalibrate their runtime on their family of devices, in this study only");
    const Catalog refitted = catalogOf(study);
    Catalog builtIn = refitted;
    builtIn.setProfiles(nullptr);
    const auto cell = [](std::optional<double> value) {
        return value ? DataCell(Amount(*value)) : DataCell(Message::of("–"));
    };
    for (const Measurement& row : study.measurements->rows) {
        table.rows.push_back({{describeRun(row.scenario, refitted), cell(row.measured.value),
                               cell(estimateOf(row, builtIn)), cell(estimateOf(row, refitted))}});
        table.rows.back().cells.front().below = label(row.metric);
    }
    return table;
}

} // namespace rafter
