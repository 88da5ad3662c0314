#include "planning/fpga_designs.h"

#include "hardware/runtime.h"
#include "rafter/estimate.h"
#include "workloads/frames/kind.h"

#include <algorithm>

namespace rafter {

std::vector<FpgaDesign> fpgaDesigns(Scenario scenario, const Device& device, const Catalog& catalog) {
    std::vector<FpgaDesign> designs;
    const auto add = [&](bool isDataflow, const Runtime& runtime, Format format) {
        scenario.setup.runtime = runtime.id;
        scenario.setup.weights = scenario.setup.compute = format;
        if (auto result = estimate(scenario, catalog, Detail::Figures)) {
            designs.push_back({isDataflow, format, std::move(*result)});
        }
    };
    add(false, defaultRuntime(device, framesKind().runtimes(), scenario.workload.kind, false), Format::Int8);
    const Runtime& dataflow = *std::ranges::find_if(framesKind().runtimes(), &Runtime::ownDatapath);
    for (const Format format : {Format::Int8, Format::Int4, Format::W1a2}) {
        add(true, dataflow, format);
    }
    return designs;
}

} // namespace rafter
