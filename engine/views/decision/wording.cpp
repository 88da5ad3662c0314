#include "views/decision/wording.h"

#include "hardware/market/providers.h"
#include "units/list.h"
#include "workloads/serving/serving_detail.h"

namespace rafter {

Message label(CostItem item) {
    switch (item) {
    case CostItem::Devices: return Message::tr("Devices and spares");
    case CostItem::Hosts: return Message::tr("Hosts");
    case CostItem::Network: return Message::tr("Network");
    case CostItem::Energy: return Message::tr("Power, cooling");
    case CostItem::Space: return Message::tr("Space");
    case CostItem::Staff: return Message::tr("Staff");
    case CostItem::Porting: return Message::tr("Porting");
    case CostItem::Capital: return Message::tr("Cost of capital");
    case CostItem::Resale: break;
    }
    return Message::tr("Resale");
}

Message label(RentalPlan plan) {
    switch (plan) {
    case RentalPlan::OnDemand: return Message::tr("On demand");
    case RentalPlan::Reserved1y: return Message::tr("Reserved, 1 year");
    case RentalPlan::Reserved3y: return Message::tr("Reserved, 3 years");
    case RentalPlan::Spot: break;
    }
    return Message::tr("Spot");
}

Message wayOfPaying(std::optional<RentalPlan> plan) {
    if (!plan) {
        return Message::tr("owned");
    }
    switch (*plan) {
    case RentalPlan::OnDemand: return Message::tr("rented on demand");
    case RentalPlan::Reserved1y: return Message::tr("reserved for 1 year");
    case RentalPlan::Reserved3y: return Message::tr("reserved for 3 years");
    case RentalPlan::Spot: break;
    }
    return Message::tr("rented as spot");
}

Message headlineUnit(const Cost& cost, WorkUnit unit) {
    if (cost.fleet.isTraining) {
        return Message::tr("per run");
    }
    if (cost.fleet.isProduct) {
        return Message::tr("per unit");
    }
    return wordsFor(unit).price;
}

Message yieldPerDollar(WorkUnit unit) {
    return Message::tr("%1 per dollar").with(wordsFor(unit).many);
}

Message yieldPerJoule(WorkUnit unit, const Message& where) {
    return Message::tr("%1 per joule (%2)").with(wordsFor(unit).many, where);
}

Message describeCostedWork(const Cost& cost, WorkUnit unit) {
    const Fleet& fleet = cost.fleet;
    const Amount busy(fleet.utilization, Unit::Percent);
    const double years = fleet.service / kYear;
    const Message service = years == 1 ? Message::tr("1 year") : Message::tr("%1 years").with(years);
    if (fleet.isTraining) {
        const double runs = *cost.targets.runsPerYear;
        return (unit == WorkUnit::Token  ? Message::tr("%2 of %1 tokens, for %3")
                : unit == WorkUnit::Step ? Message::tr("%2 of %1 steps, for %3")
                                         : Message::tr("%2 of %1 samples, for %3"))
            .with(Amount(cost.work, Unit::Compact),
                  runs == 1 ? Message::tr("One run a year") : Message::tr("%1 runs a year").with(runs), service);
    }
    return (fleet.isProduct ? Message::tr("One unit for %1 at %2 %3, %4 busy") : Message::tr("%1 at %2 %3, %4 busy"))
        .with(service, fleet.demand, rateLabel(unit), busy);
}

Message fleetText(const Cost& cost, const std::string& device) {
    if (const Fleet& fleet = cost.fleet; fleet.others) {
        return Message::tr("%1 × %2 with %3 × %4")
            .with(fleet.pools.back().layout.devices(), device, fleet.pools.front().layout.devices(),
                  fleet.others->device->shortName);
    }
    return Message::tr("%1 × %2").with(Amount(cost.fleet.devices, Unit::Count), device);
}

Message devicesText(const Result& result, const std::string& device) {
    if (result.serving && result.serving->isMixed()) {
        const std::vector<PoolDetail>& pools = result.serving->pools;
        return Message::tr("%1 × %2 with %3 × %4")
            .with(pools.back().layout.devices(), device, pools.front().layout.devices(),
                  pools.front().device->shortName);
    }
    return Message::tr("%1 × %2").with(result.inputs.setup.devices.value_or(1), device);
}

Message setupText(const Result& result) {
    const Setup& setup = result.inputs.setup;
    const Workload& workload = result.inputs.workload;
    const bool trains = workload.kind == WorkloadKind::Training;
    std::vector<Message> parts{
        Message::of(formatName((trains ? setup.compute : setup.weights).value_or(Format::Bf16)))};
    for (const auto& [name, ways] :
         {std::pair{"tp", setup.tp}, {"pp", setup.pp}, {"cp", setup.cp}, {"ep", setup.ep}, {"sp", setup.sp}}) {
        if (ways > 1) {
            parts.push_back(Message::of(name + (" " + std::to_string(*ways))));
        }
    }
    if (setup.tableShards > 1 || setup.hostTables == true) {
        parts.push_back(setup.hostTables == true ? Message::tr("tables in the host")
                                                 : Message::tr("%1 table shards").with(*setup.tableShards));
    }
    if (setup.speculation == Speculation::Mtp) {
        parts.push_back(Message::of("MTP"));
    }
    if (result.serving && result.serving->isSeparate()) {
        parts.push_back(Message::tr("separate pools"));
    } else if (result.serving && result.serving->running >= 1.5 * result.serving->replicas) {
        parts.push_back(
            Message::tr("%1 requests").with(Amount(result.serving->running / result.serving->replicas, Unit::Count)));
    } else if (workload.batchSize > 1) {
        parts.push_back(Message::tr("batch %1").with(*workload.batchSize));
    }
    return listed(parts);
}

Message apiProviderText(const std::string& provider) {
    return provider.empty() ? Message::tr("your price") : Message::of(providerName(provider));
}

} // namespace rafter
