#include "commands/batch.h"
#include "commands/estimate_report.h"
#include "commands/scenario_options.h"
#include "rafter/estimate.h"

namespace rafter::cli {
namespace {

void estimateOne(const LoadedScenario& loaded, const Console& console) {
    Result result = required(estimate(loaded.scenario, loaded.catalog).map_error(inOptionTerms));
    auto report = reportOf(std::move(result), required(loaded.catalog.device(loaded.scenario.hardware.device)));
    if (report.result.training) {
        report.deadline = TrainingScaling(loaded.scenario, report.result, loaded.catalog).forDeadline();
    }
    if (console.json) {
        printJson(console.out, estimateJson(report));
    } else {
        printRows(console.out, estimateRows(report));
    }
}

} // namespace

Action defineEstimate(CLI::App& command) {
    const CLI::Option* batch = command.add_option("--batch")
                                   ->description("A table with these options as columns; prints CSV")
                                   ->type_name("FILE.csv");
    command.footer(
        "Example: rafter-cli estimate --workload cloud-inference --model llama-3-8b --device nvidia-h100-sxm");
    return [batch, options = ScenarioOptions(command)](const Console& console) {
        if (batch->empty()) {
            estimateOne(options.load({"workload", "model", "device"}), console);
            return;
        }
        if (const std::string other = console.json ? "--json" : options.anyGiven(); !other.empty()) {
            throw Failure{Message::tr("--batch takes its inputs from the table and prints CSV, so it cannot go with %1 "
                                      "(a network's batch is --batch-size)")
                              .with(other)};
        }
        runBatch(batch->as<std::string>(), console);
    };
}

} // namespace rafter::cli
