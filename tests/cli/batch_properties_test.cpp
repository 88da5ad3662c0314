#include "hardware/device.h"
#include "study/edits.h"
#include "study/evaluation.h"
#include "study/ready_made.h"
#include "tests/cli/support.h"

namespace rafter::cli {
namespace {

using EveryPairing = CommandFiles;

/// A table of the one workload as it is planned on each card.
std::string tableOfCards(const Evaluation& evaluation) {
    std::string table = "id";
    for (const Field& field : scenarioFields()) {
        table.append(",").append(field.key);
    }
    for (const CardEvaluation& card : evaluation.cards) {
        const Scenario& scenario = card.outcomes.at(0).planned;
        table.append("\n").append(card.device->id);
        for (const Field& field : scenarioFields()) {
            table.append(",").append(fieldText(field.get(scenario)));
        }
    }
    return table;
}

// Window and PDF both draw the evaluation.
TEST_F(EveryPairing, HasTheSameSpeedInATableAsInAStudy) {
    const std::vector<std::string> devices = builtInDeviceIds();
    for (const ReadyWorkload& ready : readyWorkloads()) {
        StudyWorkload workload = ready.workload;
        workload.start.devices = std::min<Count>(workload.start.devices.value_or(1), 8);
        // More cards than the window has room for.
        Study study;
        for (const std::string& device : devices) {
            study.cards.push_back({.key = static_cast<Key>(study.cards.size() + 1), .hardware = {device}});
        }
        study = withWorkload(study, workload);
        const auto evaluation = evaluate(study);
        std::istringstream lines(run("estimate --batch", {write("pairs.csv", tableOfCards(*evaluation))}).out);
        std::string line;
        std::getline(lines, line);
        for (const CardEvaluation& card : evaluation->cards) {
            ASSERT_TRUE(std::getline(lines, line));
            const std::string value = line.substr(card.device->id.size() + 1);
            const Result& result = card.outcomes.at(0).result.value();
            ASSERT_EQ(result.fits(), !value.starts_with(',')) << ready.id << ": " << line;
            if (result.fits()) {
                const auto perDevice = result.metrics.find(Metric::TokensPerSPerDevice);
                const Band& speed = perDevice == result.metrics.end() ? result.throughput : perDevice->second;
                ASSERT_NEAR(std::stod(value) / speed.value, 1, 1e-5) << ready.id << ": " << line;
            }
        }
    }
}

} // namespace
} // namespace rafter::cli
