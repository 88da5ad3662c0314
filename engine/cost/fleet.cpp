#include "cost/fleet.h"

#include "workloads/layout_rules.h"
#include "workloads/registry.h"
#include "workloads/serving/simulation/simulated.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// With fewer requests than replicas, some replicas stand idle and say nothing of the others' speed.
double workingDevices(const Result& result) {
    const Workload& workload = result.inputs.workload;
    const auto devices = static_cast<double>(result.inputs.setup.devices.value_or(1));
    const bool isCounted = workload.concurrency && (workload.load == Load::Closed || workload.load == Load::Static);
    return isCounted ? std::min(devices, 1.0 * *workload.concurrency * replicaOf(result.inputs.setup)) : devices;
}

/// Cards on PCIe are bought one by one; chips that share a baseboard come as a whole node, and those that share
/// a rack's switches as that rack. A cloud lets its own pods in slices.
double nodeOf(const Device& device) {
    const bool sharesBoard =
        device.links.topology != Topology::None && device.links.scaleUpDomain >= device.links.devicesPerNode;
    if (!sharesBoard || device.platform != Platform::Datacenter) {
        return 1;
    }
    const bool isRack = device.links.topology == Topology::Switch && device.availability != Availability::CloudOnly;
    return isRack ? device.links.scaleUpDomain : device.links.devicesPerNode;
}

/// With n ports to a switch, one tier joins n nodes rail by rail, and a two-tier fat tree n² / 2 devices.
double switchTiersFor(double cooperating, const DeviceLinks& links) {
    if (cooperating <= std::max(links.devicesPerNode, links.scaleUpDomain)) {
        return 0;
    }
    return cooperating <= kSwitchPorts * links.devicesPerNode ? 1
           : cooperating <= kSwitchPorts * kSwitchPorts / 2   ? 2
                                                              : 3;
}

/// Each pool gets the workers that so many times the result's load takes.
void sizePools(Fleet& fleet, const ServingDetail& detail, double times) {
    // A plan finds its load only to about 2%, so pools that carry the demand by less are not trimmed.
    times = times > 0.98 ? std::max(times, 1.0) : times;
    fleet.devices = 0;
    for (const PoolDetail& pool : detail.pools) {
        ServingLayout layout = pool.layout;
        layout.replicas = std::llround(std::min(roundedUpTo(times * static_cast<double>(layout.replicas), 1), 1e12));
        fleet.pools.push_back({pool.role, pool.device, layout});
        fleet.devices += static_cast<double>(layout.devices());
    }
    fleet.replica = fleet.devices;
    if (detail.isMixed()) {
        const auto installed = [](const FleetPool& pool) {
            return roundedUpTo(static_cast<double>(pool.layout.devices()), nodeOf(*pool.device));
        };
        const FleetPool& prefill = fleet.pools.front();
        fleet.node = installed(prefill) + installed(fleet.pools.back());
        fleet.others = {prefill.device, installed(prefill) / fleet.node};
    }
}

void sizeForDemand(Fleet& fleet, const Result& result, double throughput, const Targets& targets) {
    const bool isSeparate = result.serving && result.serving->isSeparate();
    if (targets.demand) {
        // Between bursts a device does that much less, and draws that much less for it.
        const double working = (isSeparate ? fleet.devices : workingDevices(result)) * targets.burst.value_or(1);
        fleet.demand = *targets.demand;
        const bool isSimulated = result.serving && result.serving->simulated;
        fleet.ratePerDevice = throughput * (isSimulated ? result.serving->simulated->peakOverMean : 1) / working;
        fleet.busyPower = fleet.idlePower + (result.power.system - result.idlePower.system) / working;
        fleet.devices = roundedUpTo(fleet.demand / fleet.ratePerDevice, fleet.replica);
    }
    if (isSeparate) {
        sizePools(fleet, *result.serving,
                  fleet.demand / fleet.ratePerDevice / static_cast<double>(*result.inputs.setup.devices));
    }
}

} // namespace

Count replicaOf(const Setup& setup) {
    if (setup.pools == Pools::Separate) {
        return setup.devices.value_or(1) / (setup.prefillWorkers && setup.decodeWorkers
                                                ? 1
                                                : setup.prefillWorkers.value_or(setup.decodeWorkers.value_or(1)));
    }
    return std::min(namedSharing(setup), setup.devices.value_or(1));
}

Targets withDefaultTargets(Targets targets, const Result& result) {
    targets.years = targets.years.value_or(assumed("years", {}));
    if (result.inputs.workload.kind == WorkloadKind::Training) {
        targets.trainingTokens =
            targets.trainingTokens.value_or(*sizeAssumption(WorkloadKind::Training, result.workUnit).value);
        targets.runsPerYear = targets.runsPerYear.value_or(assumed("runs_per_year", {}));
    } else {
        targets.utilization = targets.utilization.value_or(assumed("utilization", {}));
    }
    return targets;
}

Targets commonTargets(const Result& result) {
    const Workload& workload = result.inputs.workload;
    Targets targets = withDefaultTargets(workload.targets, result);
    if (workload.kind != WorkloadKind::Training && !targets.demand) {
        targets.demand = sizeAssumption(workload.kind, result.workUnit).value;
    }
    return targets;
}

double unitsMade(const Targets& targets, const Assumptions& changes) {
    return targets.unitsPerYear.value_or(assumed("units", changes)) * targets.saleYears.value_or(1);
}

Seconds timeAllowed(const Targets& targets) {
    const Seconds untilNext = kYear / targets.runsPerYear.value();
    // A deadline of over a year is the user's own word that one run a year is not meant.
    return targets.deadline && *targets.runsPerYear <= 1 ? *targets.deadline
                                                         : std::min(untilNext, targets.deadline.value_or(untilNext));
}

double workOf(const Fleet& fleet) {
    return fleet.demand * fleet.utilization * fleet.service.value * fleet.share;
}

double roundedUpTo(double count, double step) {
    // The allowance keeps a count that is whole but for rounding error from gaining a step.
    return step * std::max(1.0, std::ceil(count / step - 1e-9));
}

Fleet sizeFleet(const Result& result, double throughput, const Device& device, const Targets& targets,
                const Assumptions& changes) {
    const auto devices = static_cast<double>(result.inputs.setup.devices.value_or(1));
    Fleet fleet{.devices = devices,
                .replica = devices,
                .node = nodeOf(device),
                .isProduct = result.inputs.workload.kind == WorkloadKind::OnDevice,
                .isTraining = result.inputs.workload.kind == WorkloadKind::Training,
                .ratePerDevice = throughput / devices,
                .demand = throughput,
                .service = targets.years.value() * kYear,
                .busyPower = result.power.system / devices,
                .idlePower = result.idlePower.system / devices,
                .ratedPower = result.ratedPower.system / devices};
    if (fleet.isTraining) {
        // Each run pays for its part of the idle time. There is at least one, and no more than there is time for.
        const double busyShare = Seconds(targets.trainingTokens.value() / throughput) / fleet.service;
        fleet.share = std::max(1 / std::max(*targets.runsPerYear * *targets.years, 1.0), busyShare);
        fleet.utilization = busyShare / fleet.share;
    } else {
        fleet.utilization = targets.utilization.value();
        fleet.units = fleet.isProduct ? unitsMade(targets, changes) : 1;
        const auto sharing = kindOf(result.inputs.workload, nullptr).sharingDevices;
        fleet.replica =
            static_cast<double>(sharing != nullptr ? sharing(result.inputs) : replicaOf(result.inputs.setup));
        sizeForDemand(fleet, result, throughput, targets);
    }
    house(fleet, device, changes);
    return fleet;
}

void house(Fleet& fleet, const Device& device, const Assumptions& changes) {
    fleet.installed = roundedUpTo(fleet.devices, fleet.node);
    fleet.datacenterShare = datacenterShare(device, fleet.installed * fleet.ratedPower, changes);
    fleet.pue = pueOf(fleet.datacenterShare, changes);
    if (fleet.inDatacenter()) {
        fleet.spares = std::round(fleet.datacenterShare * fleet.installed * assumed("spares", changes));
        fleet.switchTiers = switchTiersFor(fleet.replica, device.links);
    }
}

double ratedKilowatts(const Fleet& fleet) {
    return fleet.installed * fleet.ratedPower / kKilowatt;
}

double carbonKgOf(Joules energy, double gramsPerKilowattHour) {
    return energy / kKilowattHour * gramsPerKilowattHour / 1000;
}

Watts peakPowerOf(const Fleet& fleet) {
    return fleet.devices * fleet.idlePower + fleet.demand / fleet.ratePerDevice * (fleet.busyPower - fleet.idlePower);
}

Watts facilityPowerOf(const Fleet& fleet) {
    return fleet.pue * peakPowerOf(fleet);
}

double runsPerYearAt(double utilization, const Cost& cost) {
    return utilization * kYear / cost.period;
}

Joules energyOf(const Fleet& fleet) {
    const double busyDevices = fleet.utilization * fleet.demand / fleet.ratePerDevice;
    const Watts mean = fleet.installed * fleet.idlePower + busyDevices * (fleet.busyPower - fleet.idlePower);
    return mean * fleet.pue * (fleet.service * fleet.share);
}

std::optional<Racks> racksOf(const Fleet& fleet, const Device& device, const Assumptions& changes) {
    if (!fleet.inDatacenter()) {
        return std::nullopt;
    }
    const double domain = device.links.topology == Topology::Switch ? device.links.scaleUpDomain : 1;
    const double powered = std::floor(assumed("rack_limit_kw", changes) * kKilowatt / fleet.ratedPower);
    const double usual = std::clamp(powered, 1.0, std::floor(assumed("devices_per_rack", changes)));
    const double perRack = std::min(std::max(usual, domain), fleet.installed);
    const Watts each = perRack * fleet.ratedPower;
    return Racks{std::ceil(fleet.installed / perRack), each, each > assumed("air_limit_kw", changes) * kKilowatt};
}

} // namespace rafter
