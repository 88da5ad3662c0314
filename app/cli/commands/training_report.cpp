#include "commands/estimate_report.h"
#include "cost/run_footprint.h"
#include "views/labels.h"
#include "views/training/wording.h"

#include <fmt/format.h>

namespace rafter::cli {
namespace {

constexpr Joules kMegawattHour = 1000 * kKilowattHour;

Json countJson(const std::optional<Result>& result) {
    return result ? Json(*result->inputs.setup.devices) : Json();
}

Json runnerUpJson(const RankedLayout& ranked) {
    Json json = inputsJson({.setup = withLayout({}, ranked.layout)});
    json.erase("workload");
    json["step_s"] = ranked.step.value;
    json["memory_gb"] = ranked.memory / kGigabyte;
    return json;
}

std::string deadlineText(const DeadlineAnswer& answer) {
    const auto count = [](const Result& result) { return formatAmount(*result.inputs.setup.devices); };
    if (!answer.likely) {
        return fmt::format("none: the soonest is {} on {}, and this global batch cannot feed more",
                           formatAmount(wholeRun(*answer.fastest)->time), count(*answer.fastest));
    }
    return count(*answer.likely) + (answer.safe ? fmt::format("; {} to be {} sure", count(*answer.safe),
                                                              formatAmount({kSafeChance, Unit::Percent}))
                                                : "");
}

} // namespace

Json trainingJson(const EstimateReport& report) {
    const TrainingDetail& detail = *report.result.training;
    const TrainingRun run = *wholeRun(report.result, report.cost->work);
    const RunFootprint footprint = runFootprint(run.systemEnergy, *report.cost);
    Json json{{"step_s", detail.step.value},
              {"mfu", detail.mfu},
              {"goodput", detail.goodput.share},
              {"checkpoint_interval_s", detail.goodput.interval.value},
              {"tokens", report.cost->work},
              {"days", {{"value", run.time / kDay}, {"low", run.soonest / kDay}, {"high", run.latest / kDay}}},
              {"device_hours", run.deviceTime / kHour},
              {"energy_mwh", footprint.energy / kMegawattHour},
              {"tco2e", footprint.carbonKg / 1000},
              {"chance_in_time", run.chanceInTime ? Json(*run.chanceInTime) : Json()},
              {"devices_for_deadline", countJson(report.deadline.likely)},
              {"devices_for_deadline_90", countJson(report.deadline.safe)},
              {"layouts_tried", detail.plansTried},
              {"runners_up", Json::array()}};
    for (const RankedLayout& ranked : detail.runnersUp) {
        json["runners_up"].push_back(runnerUpJson(ranked));
    }
    return json;
}

void addTrainingRows(TextRows& rows, const EstimateReport& report) {
    const TrainingDetail& detail = *report.result.training;
    const TrainingRun run = *wholeRun(report.result, report.cost->work);
    const RunFootprint footprint = runFootprint(run.systemEnergy, *report.cost);
    const auto percent = [](double share) { return formatAmount({share, Unit::Percent}); };
    rows.push_back({"Layout", splitText(detail.layout).render()});
    for (const RankedLayout& ranked : detail.runnersUp) {
        rows.push_back({"  runner-up", splitText(ranked.layout).render() +
                                           fmt::format(", micro-batch {}: {}", ranked.layout.microBatch,
                                                       formatAmount({detail.step / ranked.step - 1, Unit::Change}))});
    }
    rows.push_back({"Step", fmt::format("{} at {} MFU; {} goodput", formatAmount(detail.step), percent(detail.mfu),
                                        percent(detail.goodput.share))});
    rows.push_back({"Run of " + formatAmount({report.cost->work, Unit::Compact}),
                    fmt::format("{:<10} likely {} to {}", formatAmount(run.time), formatAmount(run.soonest),
                                formatAmount(run.latest))});
    rows.push_back(
        {"", fmt::format("{} device-hours, {}, {} t CO2e", formatAmount({run.deviceTime / kHour, Unit::Compact}),
                         formatAmount(footprint.energy), formatAmount(footprint.carbonKg / 1000))});
    if (run.chanceInTime) {
        rows.push_back({"Chance in time", chanceText(*run.chanceInTime).render()});
    }
    if (report.deadline.fastest) {
        rows.push_back({"Devices to be in time", deadlineText(report.deadline)});
    }
}

} // namespace rafter::cli
