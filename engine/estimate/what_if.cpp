#include "estimate/what_if.h"

namespace rafter {

bool isWhatIf(const Hardware& hardware) {
    return hardware.memory || hardware.bandwidth || hardware.powerLimit || hardware.peakFactor ||
           hardware.withOperators || hardware.withoutOperators;
}

std::shared_ptr<const Device> withWhatIf(std::shared_ptr<const Device> device, const Hardware& hardware) {
    if (!hardware.memory && !hardware.bandwidth && !hardware.peakFactor) {
        return device;
    }
    auto changed = std::make_shared<Device>(*device);
    if (hardware.memory) {
        changed->memory.capacity = *hardware.memory;
        changed->memory.labelGb = *hardware.memory / kGigabyte;
    }
    changed->memory.bandwidth = hardware.bandwidth.value_or(changed->memory.bandwidth);
    const double factor = hardware.peakFactor.value_or(1);
    changed->engine.vectorPeak *= factor;
    for (auto& [format, peak] : changed->engine.peak) {
        peak *= factor;
    }
    if (changed->fabric) {
        for (auto& [format, peak] : changed->fabric->peak) {
            peak *= factor;
        }
    }
    return changed;
}

} // namespace rafter
