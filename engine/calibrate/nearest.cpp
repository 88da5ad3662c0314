#include "calibrate/nearest.h"

#include "estimate/bands.h"
#include "estimate/case.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

struct RunTraits {
    const Scenario* scenario = nullptr;
    const Kind* kind = nullptr;
    std::shared_ptr<const Device> device;
    double parameters = 0;
};

RunTraits traitsOf(const Scenario& scenario, const Catalog& catalog) {
    const auto model = modelOf(scenario.workload, catalog).value();
    return {&scenario, &kindOf(scenario.workload, model.get()), catalog.device(scenario.hardware.device).value(),
            summarize(*model).activeParameters};
}

double octavesApart(std::optional<Count> first, std::optional<Count> second) {
    return first && second ? std::abs(std::log2((static_cast<double>(*first) + 1) / (static_cast<double>(*second) + 1)))
                           : 0;
}

double unlikeness(const RunTraits& asked, const RunTraits& run) {
    const Scenario& a = *asked.scenario;
    const Scenario& b = *run.scenario;
    const auto families = familyAncestry(asked.device->family);
    const auto runFamilies = familyAncestry(run.device->family);
    const auto sharedLevels = static_cast<double>(std::ranges::mismatch(families, runFamilies).in1 - families.begin());
    const double device = a.hardware.device == b.hardware.device ? 0 : 24 - 4 * std::min(sharedLevels, 4.0);
    const double model = a.workload.model == b.workload.model
                             ? 0
                             : 3 + std::abs(std::log2((asked.parameters + 1) / (run.parameters + 1)));
    const Format format = b.setup.weights.value_or(b.setup.compute.value_or(Format::Bf16));
    const Format used = b.setup.weights ? a.setup.weights.value_or(format) : a.setup.compute.value_or(format);
    const double software =
        (a.setup.runtime == b.setup.runtime ? 0 : 1.5) + std::abs(std::log2(nominalBits(used) / nominalBits(format)));
    const double load = octavesApart(a.workload.concurrency, b.workload.concurrency) +
                        octavesApart(a.workload.batchSize, b.workload.batchSize) +
                        (a.workload.load == b.workload.load ? 0 : 1) +
                        (a.workload.concurrency && !b.workload.concurrency ? 3 : 0);
    const double lengths = octavesApart(a.workload.inputTokens, b.workload.inputTokens) +
                           octavesApart(a.workload.outputTokens, b.workload.outputTokens) +
                           octavesApart(a.workload.sequence, b.workload.sequence) +
                           octavesApart(a.workload.inputSize, b.workload.inputSize);
    const double own = asked.kind->unlikeness != nullptr ? asked.kind->unlikeness(a, b) : 0;
    return own + device + model + software + 0.6 * (load + octavesApart(a.setup.devices, b.setup.devices)) +
           0.3 * lengths;
}

} // namespace

const Measurement* nearestMeasurement(const Result& result, const Catalog& catalog) {
    const std::vector<Measurement>& rows = builtInMeasurements();
    static const std::vector<RunTraits> kRuns = [&] {
        std::vector<RunTraits> runs;
        std::ranges::transform(rows, std::back_inserter(runs),
                               [](const Measurement& row) { return traitsOf(row.scenario, {}); });
        return runs;
    }();
    const RunTraits asked = traitsOf(result.inputs, catalog);
    if (!isMeasuredKind(*asked.kind, result)) {
        return nullptr;
    }
    const Measurement* nearest = nullptr;
    double least = HUGE_VAL;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].timed() && kRuns[index].kind->id == asked.kind->id && unlikeness(asked, kRuns[index]) < least) {
            least = unlikeness(asked, kRuns[index]);
            nearest = &rows[index];
        }
    }
    return nearest;
}

} // namespace rafter
