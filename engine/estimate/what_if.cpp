#include "estimate/what_if.h"

#include "units/recent.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

void scalePeaks(Engine& engine, double factor) {
    engine.vectorPeak *= factor;
    for (auto& [format, peak] : engine.peak) {
        peak *= factor;
    }
}

void enter(Device& device, const PowerMode& mode) {
    const double speed = mode.units * (mode.clock / *device.engine.clock);
    scalePeaks(device.engine, speed);
    device.engine.units = std::max(mode.units * device.engine.units, 1.0);
    device.engine.clock = mode.clock;
    device.memory.bandwidth = mode.bandwidth.value_or(device.memory.bandwidth);
    // Assumed: this share of the power above idle is the memory's and the CPU's, and does not follow the engine.
    constexpr double kBesideEngine = 0.4;
    DevicePower& power = device.power;
    power.limit = std::min(mode.budget, power.idle + (power.limit - power.idle) * std::lerp(speed, 1.0, kBesideEngine));
    power.idle = std::min(power.idle, power.limit / 2);
}

void changeHost(Device& device, const Hardware& hardware) {
    FallbackEngine& host = device.host;
    host.bandwidth = hardware.hostBandwidth.value_or(host.bandwidth);
    if (hardware.hostPeak) {
        scalePeaks(host.engine, *hardware.hostPeak / host.engine.peak.at(Format::Int8));
    }
    if (const auto link = hardware.hostLink) {
        // All that went over the old link goes over the new one.
        const BytesPerSecond old = device.links.host;
        device.links.host = host.link = *link;
        device.links.scaleUp = device.links.topology == Topology::None ? *link : device.links.scaleUp;
        device.memory.bandwidth *= device.memory.onHost ? *link / old : 1;
        if (device.fallback && device.fallback->link == old) {
            device.fallback->link = *link;
        }
    }
}

std::shared_ptr<const Device> withFigures(const Device& device, const Hardware& hardware) {
    auto changed = std::make_shared<Device>(device);
    if (const PowerMode* mode = powerModeOf(device, hardware)) {
        enter(*changed, *mode);
    }
    changeHost(*changed, hardware);
    if (hardware.memory) {
        changed->memory.capacity = *hardware.memory;
        changed->memory.labelGb = *hardware.memory / kGigabyte;
    }
    changed->memory.bandwidth = hardware.bandwidth.value_or(changed->memory.bandwidth);
    if (hardware.devicesPerNode) {
        // Links that span a rack do not end with the node.
        DeviceLinks& links = changed->links;
        const auto perNode = static_cast<double>(*hardware.devicesPerNode);
        links.scaleUpDomain = links.scaleUpDomain > links.devicesPerNode ? links.scaleUpDomain : perNode;
        links.devicesPerNode = perNode;
    }
    const double factor = hardware.peakFactor.value_or(1);
    scalePeaks(changed->engine, factor);
    if (changed->fabric) {
        for (auto& [format, peak] : changed->fabric->peak) {
            peak *= factor;
        }
    }
    return changed;
}

} // namespace

bool isWhatIf(const Hardware& hardware) {
    return hardware != Hardware{hardware.device};
}

Hardware withDeviceFigures(Hardware hardware, const Device& device) {
    hardware.memory = device.memory.capacity;
    hardware.bandwidth = device.memory.bandwidth;
    hardware.powerLimit = hardware.powerLimit.value_or(device.power.limit);
    hardware.powerMode = hardware.powerMode.value_or(device.power.limit);
    hardware.peakFactor = hardware.peakFactor.value_or(1);
    hardware.devicesPerNode = std::llround(device.links.devicesPerNode);
    hardware.hostLink = device.links.host;
    hardware.hostBandwidth = device.host.bandwidth;
    if (const auto peak = device.host.engine.peak.find(Format::Int8); peak != device.host.engine.peak.end()) {
        hardware.hostPeak = peak->second;
    }
    return hardware;
}

const PowerMode* powerModeOf(const Device& device, const Hardware& hardware) {
    const std::vector<PowerMode>& modes = device.powerModes;
    if (!hardware.powerMode || modes.empty()) {
        return nullptr;
    }
    if (*hardware.powerMode > modes.back().budget && *hardware.powerMode >= device.power.limit) {
        return nullptr;
    }
    const auto above = std::ranges::upper_bound(modes, *hardware.powerMode, {}, &PowerMode::budget);
    return &*(above == modes.begin() ? above : above - 1);
}

std::shared_ptr<const Device> withWhatIf(std::shared_ptr<const Device> device, const Hardware& hardware) {
    Hardware figures = hardware;
    figures.powerLimit.reset();
    figures.withOperators = figures.withoutOperators = std::nullopt;
    if (!isWhatIf(figures)) {
        return device;
    }
    // A copy of a device takes longer than an estimate, and a search asks for the same one again and again.
    static Recent<std::pair<std::shared_ptr<const Device>, Hardware>, std::shared_ptr<const Device>> changed;
    return changed.get(std::pair{device, std::move(figures)}, [&] { return withFigures(*device, hardware); });
}

} // namespace rafter
