#include "timing/energy/endurance.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Assumed: the housing is one thermal mass behind one resistance, 60 J/K and 4 K/W for a phone.
constexpr Seconds kThermalTimeConstant{240};

} // namespace

double workingRate(const Result& result) {
    return std::min(result.inputs.workload.targets.demand.value_or(HUGE_VAL), result.throughput.value);
}

double batteryWattHours(const Workload& workload) {
    return 1000 * (workload.battery.value_or(kUsualBattery) / kKilowattHour);
}

PowerDraw powerAtRate(const Result& result, double rate) {
    const auto perBatch =
        static_cast<double>(result.inputs.workload.batchSize.value_or(1) * result.inputs.setup.devices.value_or(1));
    const double waking = PerSecond(rate / perBatch) * result.inputs.setup.wakeUp.value_or(Seconds());
    const double busy = std::min(rate / result.throughput.value + waking, 1.0);
    const PowerDraw& idle = result.idlePower;
    const auto mean = [&](PowerScope scope) {
        return idle.at(scope) + busy * (result.power.at(scope) - idle.at(scope));
    };
    return {mean(PowerScope::Chip), mean(PowerScope::System), mean(PowerScope::Facility)};
}

Joules energyPerUnit(const Result& result, double rate) {
    return powerAtRate(result, rate).system / PerSecond(rate);
}

Seconds batteryLife(const Result& result, double rate) {
    return result.inputs.workload.battery.value_or(kUsualBattery) / powerAtRate(result, rate).system;
}

std::optional<Watts> coolingOf(const Workload& workload, const Device& device) {
    return workload.cooling ? workload.cooling : device.power.sustained;
}

double heatBudgetUsed(Watts draw, Watts cooling, Seconds time) {
    return draw / cooling * (1 - std::exp(-(time / kThermalTimeConstant)));
}

std::optional<Seconds> burstTime(Watts draw, Watts cooling) {
    return draw > cooling ? std::optional(-std::log(1 - cooling / draw) * kThermalTimeConstant) : std::nullopt;
}

} // namespace rafter
