#include "calibrate/accuracy.h"
#include "calibrate/dies.h"
#include "commands/output.h"
#include "commands/scenario_files.h"
#include "commands/tool_runs.h"
#include "estimate/table/csv.h"
#include "hardware/text_file.h"
#include "units/text.h"
#include "views/chip/design_views.h"

#include <algorithm>
#include <fmt/format.h>
#include <list>

namespace rafter::cli {
namespace {

constexpr auto kGroupings = std::to_array<std::pair<const char*, Grouping>>({{"tables", Grouping::Table},
                                                                             {"publishers", Grouping::Publisher},
                                                                             {"classes", Grouping::Class},
                                                                             {"metrics", Grouping::Metric}});

struct AccuracyOptions {
    std::vector<std::string> files;
    std::string rows;
    std::string output;
    bool quick = false;
    bool afresh = false;
    bool ofDies = false;
    std::optional<ToolRunOptions> ofTools;
};

std::shared_ptr<AccuracyOptions> addAccuracyOptions(CLI::App& command) {
    auto options = std::make_shared<AccuracyOptions>();
    command
        .add_option("FILE", options->files, "Measurement tables or benchmarks' output; the built-in tables by default")
        ->take_all();
    command.add_flag("--dies", options->ofDies, "The chip designer against real dies, in place of runs");
    options->ofTools.emplace(command);
    command.add_option("--rows", options->rows, "Also write each row's estimates to this CSV file");
    return options;
}

struct MeasuredRuns {
    std::list<Measurement> rows; ///< The trials point to them.
    std::vector<Trial> trials;
};

void addRun(MeasuredRuns& runs, Measurement row, ScenarioFiles& files) {
    LoadedScenario loaded = required(files.load(row.scenario, row.namesWorkload).map_error([&](const Message& cause) {
        return Message::tr("%1, row %2: %3").with(row.table, row.id, cause);
    }));
    row.scenario = std::move(loaded.scenario);
    runs.trials.push_back({required(makeSample(runs.rows.emplace_back(std::move(row)), loaded.catalog))});
}

/// Refuses first, before minutes of fitting, an output that would replace a table or a file that a row names.
MeasuredRuns runsIn(const AccuracyOptions& options, const Console& console) {
    MeasuredRuns runs;
    if (options.files.empty()) {
        runs.trials = required(makeTrials(builtInMeasurements()));
    }
    std::vector<std::filesystem::path> inputs;
    for (const std::string& file : options.files) {
        const std::filesystem::path table = inputs.emplace_back(pathOfText(file));
        const bool isOfTool = looksLikeToolOutput(table);
        ScenarioFiles named(isOfTool ? std::filesystem::path() : table.parent_path());
        Catalog catalog;
        for (Measurement& row :
             isOfTool ? options.ofTools->read(table, named, catalog, console) : required(readMeasurements(table))) {
            if (isOfTool) {
                runs.trials.push_back({required(makeSample(runs.rows.emplace_back(std::move(row)), catalog))});
            } else {
                addRun(runs, std::move(row), named);
            }
        }
        std::ranges::move(named.filesRead(), std::back_inserter(inputs));
    }
    required(checkNotAnInput(pathOfText(options.output), inputs));
    required(checkNotAnInput(pathOfText(options.rows), inputs));
    if (isSameFile(pathOfText(options.output), pathOfText(options.rows))) {
        throw Failure{Message::tr("%1: --output and --rows name the same file").with(options.rows)};
    }
    return runs;
}

/// Only the rows that the built-in profiles were fitted to can be left out of them. Any other row is new already.
void addLeftOutEstimates(std::vector<Trial>& trials, Start start) {
    std::vector<Trial> builtIn = required(makeTrials(builtInMeasurements()));
    const auto twinOf = [&](const Trial& trial) {
        return std::ranges::find_if(builtIn, [&](const Trial& other) {
            return other.sample.row->id == trial.sample.row->id &&
                   other.sample.row->scenario == trial.sample.row->scenario;
        });
    };
    if (std::ranges::any_of(trials, [&](const Trial& trial) { return twinOf(trial) == builtIn.end(); })) {
        return;
    }
    calibrate(builtIn, start);
    predictWith(builtIn, builtInProfiles());
    for (Trial& trial : trials) {
        trial.tried = twinOf(trial)->tried;
        trial.predictions = twinOf(trial)->predictions;
    }
}

Json accuracyJson(const Accuracy& accuracy) {
    Json json{{"group", accuracy.group}, {"rows", accuracy.rows}, {"refused", accuracy.refused}};
    for (const Holdout holdout : enumerators<Holdout, kHoldoutCount>()) {
        const auto& stats = accuracy.under(holdout);
        json[std::string(holdoutId(holdout))] = stats ? Json{{"median", stats->median}, {"p90", stats->p90}} : Json();
    }
    for (const auto& [key, member] : kAccuracyFigures) {
        json[key] = jsonNumber(accuracy.*member);
    }
    return json;
}

std::vector<std::string> accuracyRow(const Accuracy& accuracy) {
    const auto percent = [](std::optional<double> share) { return share ? fmt::format("{:.1f}%", 100 * *share) : "-"; };
    std::vector<std::string> row{accuracy.group, std::to_string(accuracy.rows), std::to_string(accuracy.refused)};
    for (const auto& stats : accuracy.speed) {
        row.push_back(stats ? fmt::format("{} ({:.0f}%)", percent(stats->median), 100 * stats->p90) : "-");
    }
    for (const auto& [key, member] : kAccuracyFigures) {
        row.push_back(member == &Accuracy::bandWidth && accuracy.bandWidth ? fmt::format("{:.2f}", *accuracy.bandWidth)
                                                                           : percent(accuracy.*member));
    }
    return row;
}

void printAccuracy(const Console& console, std::span<const Trial> trials) {
    Json json;
    TextRows rows{{"Median error (90th percentile)", "Rows", "Refused", "Fitted", "Models out", "Devices out",
                   "Publisher out", "After one run", "Set-ups out", "In band", "High/low", "Ranked", "Chip W",
                   "System W", "Memory", "Chip W, models out"}};
    for (const auto& [key, grouping] : kGroupings) {
        rows.emplace_back();
        for (const Accuracy& accuracy : accuracyBy(trials, grouping)) {
            json[key].push_back(accuracyJson(accuracy));
            rows.push_back(accuracyRow(accuracy));
        }
    }
    if (console.json) {
        printJson(console.out, json);
    } else {
        printRows(console.out, rows);
    }
}

void printDies(const Console& console, const SiliconFit& fit) {
    DataTable table = diesTable();
    table.finding = Message::tr("Each die left out of the fit: the median error is %1 in area and %2 in power")
                        .with(Amount(fit.areaError, Unit::Percent), Amount(fit.powerError, Unit::Percent));
    console.json
        ? printJson(console.out,
                    {{"dies", table.rows.size()}, {"area_error", fit.areaError}, {"power_error", fit.powerError}})
        : printTable(console.out, table);
}

void writeTrialRows(const std::string& path, std::span<const Trial> trials) {
    if (path.empty()) {
        return;
    }
    std::string text = "id,table,publisher,metric,measured,fitted,models_left_out,devices_left_out,publisher_left_out,"
                       "power_w,system_power_w,memory_gb,one_run_entered,setups_left_out\n";
    for (const Trial& trial : trials) {
        const Measurement& row = *trial.sample.row;
        std::vector<CsvCell> cells{row.id, row.table, row.publisher, std::string(metricId(row.metric)),
                                   row.measured.value ? CsvCell(*row.measured.value) : CsvCell()};
        const auto cellOf = [&](Holdout holdout) {
            return trial.under(holdout) ? CsvCell(trial.under(holdout)->metric.value) : CsvCell();
        };
        for (const Holdout holdout : {Holdout::None, Holdout::Models, Holdout::Devices, Holdout::Organisation}) {
            cells.push_back(cellOf(holdout));
        }
        const TrialEstimate fitted = trial.under(Holdout::None).value_or(TrialEstimate());
        for (const double figure :
             {fitted.power.chip.value, fitted.power.system.value, fitted.memory.value_or(Bytes()) / kGigabyte}) {
            cells.push_back(figure > 0 ? CsvCell(figure) : CsvCell());
        }
        cells.push_back(cellOf(Holdout::AllButOneRun));
        cells.push_back(cellOf(Holdout::SetUps));
        text += csvRow(cells);
    }
    required(writeFileAtomically(pathOfText(path), text), ExitStatus::WriteFailed);
}

} // namespace

Action defineValidate(CLI::App& command) {
    const auto options = addAccuracyOptions(command);
    command.add_flag("--quick", options->quick, "Skip the refits that leave models, devices and publishers out");
    command
        .add_flag("--afresh", options->afresh,
                  "Start each refit from the priors, and set their widths in it: stricter, and far slower")
        ->excludes("--quick");
    return [options](const Console& console) {
        if (options->ofDies) {
            printDies(console, fitSilicon());
            return;
        }
        MeasuredRuns runs = runsIn(*options, console);
        std::vector<Trial>& trials = runs.trials;
        predictWith(trials, builtInProfiles());
        if (!options->quick) {
            addLeftOutEstimates(trials, options->afresh ? Start::Priors : Start::FullFit);
        }
        writeTrialRows(options->rows, trials);
        printAccuracy(console, trials);
    };
}

Action defineCalibrate(CLI::App& command) {
    const auto options = addAccuracyOptions(command);
    command.add_option("--output", options->output, "Where the profiles are written")->required();
    command.add_flag("--quick", options->quick, "Fit once, without the refits that score it");
    return [options](const Console& console) {
        if (options->ofDies) {
            const SiliconFit fit = fitSilicon();
            required(writeFileAtomically(pathOfText(options->output), siliconFitToToml(fit)), ExitStatus::WriteFailed);
            printDies(console, fit);
            return;
        }
        MeasuredRuns runs = runsIn(*options, console);
        std::vector<Trial>& trials = runs.trials;
        const Profiles profiles = options->quick ? fitAll(trials) : calibrate(trials);
        predictWith(trials, profiles);
        required(writeFileAtomically(pathOfText(options->output), profilesToToml(profiles, trials)),
                 ExitStatus::WriteFailed);
        writeTrialRows(options->rows, trials);
        printAccuracy(console, trials);
    };
}

} // namespace rafter::cli
