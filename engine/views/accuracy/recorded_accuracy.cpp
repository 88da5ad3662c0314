#include "views/accuracy/measured.h"

#include "calibrate/accuracy.h"
#include "calibrate/nearest.h"
#include "study/current_workload.h"
#include "views/table_parts.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kCloseError = 0.25;

/// Where an estimate is exact, twice or half the measurement.
void addErrorLines(Chart& chart, ChartSpan range) {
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
}

DataCell recordedShare(std::optional<double> share) {
    return share ? DataCell(Amount(*share, Unit::Percent)) : dashCell();
}

DataCell recordedError(const std::optional<ErrorStats>& error) {
    DataCell cell = recordedShare(error ? std::optional(error->median) : std::nullopt);
    cell.below = error ? Message::of(Amount(error->p90, Unit::Percent)) : Message();
    return cell;
}

} // namespace

std::vector<std::string> timedTables() {
    return {"serving",     "disaggregated", "open-loop",
            "speculative", "local-llm",     "training",
            "networks",    "diffusion",     "recommenders-embedders-speech",
            "offload",     "kernels",       "sram"};
}

std::string tableNearest(const Evaluation& evaluation, const CardEvaluation* card) {
    const auto fitting = fittingCard(evaluation, card);
    const Measurement* nearest = fitting ? nearestMeasurement(*fitting->result, evaluation.catalog) : nullptr;
    return nearest != nullptr ? nearest->table : timedTables().front();
}

Message tableLabel(const std::string& table) {
    static const std::map<std::string, Message> kNames{
        {"serving", Message::tr("Language models in the cloud")},
        {"disaggregated", Message::tr("Separate pools")},
        {"open-loop", Message::tr("Random arrivals")},
        {"speculative", Message::tr("Speculation")},
        {"local-llm", Message::tr("Language models on one machine")},
        {"training", Message::tr("Training")},
        {"networks", Message::tr("Fixed-shape networks")},
        {"diffusion", Message::tr("Images and video")},
        {"recommenders-embedders-speech", Message::tr("Recommenders, embeddings and speech")},
        {"offload", Message::tr("Offload to the host")},
        {"kernels", Message::tr("Kernels and collectives")},
        {"sram", Message::tr("SRAM-only machines")},
        {"power", Message::tr("Power in data centres")},
        {"serving-power", Message::tr("Power in serving")},
        {"edge-power", Message::tr("Power at the edge")}};
    return kNames.contains(table) ? kNames.at(table) : Message::of(table);
}

Chart accuracyChart(const std::vector<ComparedRun>& runs) {
    Chart chart{.title = Message::tr("Estimated against measured"),
                .x = {Message::tr("Measured (a rate or a time)"), Unit::Compact, true},
                .y = {Message::tr("Estimated"), Unit::Compact, true}};
    ChartSpan range{HUGE_VAL, 0};
    double near = 0;
    for (const ComparedRun& run : runs) {
        const Measurement& row = run.row;
        const double measured = *row.measured.value;
        const bool close = std::abs(*run.estimated / measured - 1) <= kCloseError;
        near += close ? 1 : 0;
        range = {std::min(range.low, measured), std::max(range.high, measured)};
        chart.points.push_back(
            {.info = {describeRun(row.scenario, run.parts),
                      {measuredAndEstimated(run), Message::tr("%1: %2").with(row.publisher, row.source)}},
             .ink = {close ? InkRole::Accent : InkRole::Warning},
             .at = {measured, *run.estimated},
             .size = 0.6,
             .hollow = !close,
             .emphasis = Emphasis::Faint});
    }
    if (chart.points.empty()) {
        return chart;
    }
    addErrorLines(chart, range);
    chart.finding = Message::tr("%1 of %2 runs are within %3 (filled dots). Point at one for its source.")
                        .with(Amount(near / static_cast<double>(chart.points.size()), Unit::Percent),
                              chart.points.size(), Amount(kCloseError, Unit::Percent));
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
    const std::vector<std::string> order = timedTables();
    std::vector<Accuracy> groups = recordedAccuracy();
    std::ranges::stable_sort(groups, {}, [&](const Accuracy& each) { return std::ranges::find(order, each.group); });
    for (const Accuracy& accuracy : groups) {
        if (accuracy.under(Holdout::None) || accuracy.chipPower) {
            table.rows.push_back(
                {{tableLabel(accuracy.group), Amount(accuracy.rows), recordedError(accuracy.under(Holdout::None)),
                  recordedError(accuracy.under(Holdout::Models)), recordedError(accuracy.under(Holdout::Devices)),
                  recordedError(accuracy.under(Holdout::Organisation)), recordedShare(accuracy.bandCoverage),
                  recordedShare(accuracy.chipPower)}});
        }
    }
    return table;
}

} // namespace rafter
