#include "planning/search/remarks.h"

#include "hardware/market/frameworks.h"
#include "planning/caveats.h"
#include "planning/quality.h"

#include <algorithm>

namespace rafter {

std::vector<Message> remarksOn(const CostedResult& plan, const Model& model, const SearchRequest& request) {
    const Device& device = plan.device;
    std::vector<Message> remarks;
    const Setup& asked = request.scenario.setup;
    const Setup& used = plan.result.inputs.setup;
    const bool trains = plan.cost.fleet.isTraining;
    const std::optional<Format> format = trains ? used.compute : used.weights;
    if (format && format != (trains ? asked.compute : asked.weights) && nominalBits(*format) < 16 &&
        format != model.storedFormat) {
        remarks.push_back(trains
                              ? Message::tr("It trains in %1; check that the loss converges.").with(formatName(*format))
                              : qualityCaveat(*format, model));
    }
    if (plan.cost.fleet.isProduct && plan.cost.fleetDevices.high > plan.cost.fleetDevices.value) {
        remarks.push_back(Message::tr("At the low end of its likely speed, it misses the demand."));
    }
    if (!plan.result.fallbackOperators.empty()) {
        remarks.push_back(Message::tr("Some operators fall back to the host."));
    }
    if (plan.cost.best && plan.cost.best->priceIsAssumed) {
        remarks.push_back(plan.cost.best->plan ? Message::tr("The rent is an assumption.")
                                               : Message::tr("The price is an assumption."));
    }
    if (device.availability == Availability::CloudOnly) {
        remarks.push_back(Message::tr("It ties you to one cloud."));
    }
    for (const Message& caveat : {otherTierText(plan), againstOwningText(plan), overruledText(plan.cost)}) {
        if (!caveat.empty()) {
            remarks.push_back(caveat);
        }
    }
    for (const Framework& framework : kFrameworks) {
        const bool needed = std::ranges::find(request.frameworks, framework.id) != request.frameworks.end();
        const auto support = supportFor(softwareStack(device.software), framework.id);
        if (needed && support != FrameworkSupport::Native) {
            remarks.push_back((support ? Message::tr("%1 models must be exported for it.")
                                       : Message::tr("Whether %1 runs on it is unknown."))
                                  .with(framework.name));
        }
    }
    return remarks;
}

} // namespace rafter
