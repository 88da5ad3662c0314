#include "planning/device_trial.h"

#include "planning/plan.h"

namespace rafter {

DeviceTrial tryDevice(const std::shared_ptr<const Device>& device, Scenario scenario, Catalog catalog) {
    catalog.add(device);
    scenario.hardware = {.device = device->id};
    return {device, plan({scenario}, catalog).result};
}

} // namespace rafter
