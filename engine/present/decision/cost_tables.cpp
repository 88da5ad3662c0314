#include "present/decision/cost_tables.h"

#include "cost/fleet.h"
#include "cost/rent.h"
#include "present/decision/wording.h"
#include "units/list.h"
#include "units/text.h"

#include <algorithm>

namespace rafter {
namespace {

using Contenders = std::vector<Contender>;

Message missedText(const Cost& cost) {
    std::vector<Message> reasons;
    for (const MissedTarget& missed : cost.missed) {
        reasons.push_back(describe(missed));
    }
    return sentences(reasons);
}

Message lightenedText(const Contender& contender) {
    if (!contender.outcome->lightened) {
        return {};
    }
    const Workload& workload = contender.result().inputs.workload;
    return contender.result().workUnit == WorkUnit::Token
               ? Message::tr("%1 is costed with fewer requests at a time (%2), to meet the latency target.")
                     .with(contender.label(), workload.concurrency.value_or(1))
               : Message::tr("%1 is costed with a smaller batch (%2), to meet the latency target.")
                     .with(contender.label(), workload.batchSize.value_or(1));
}

DataCell devicesCell(const Contender& contender, bool withRange) {
    const Cost& cost = contender.cost();
    DataCell cell(Amount(cost.fleetDevices.value, Unit::Count));
    const Message range = rangeText(cost.fleetDevices, Unit::Count);
    cell.hint = sentences({range.empty() ? range : Message::tr("Likely %1.").with(range),
                           Message::tr("Owning takes %1 in whole nodes, and %2 as spares.")
                               .with(Amount(cost.fleet.installed, Unit::Count), Amount(cost.fleet.spares, Unit::Count)),
                           lightenedText(contender)});
    cell.below = withRange ? range : Message();
    return cell;
}

DataCell itemsCell(const Contender& contender, std::initializer_list<CostItem> items) {
    const std::optional<Ownership>& own = contender.cost().own;
    Dollars sum;
    std::vector<Message> parts;
    for (const CostItem item : items) {
        if (own && own->items.contains(item) && own->items.at(item) != Dollars{}) {
            sum += own->items.at(item);
            parts.push_back(Message::tr("%1: %2").with(label(item), own->items.at(item)));
        }
    }
    DataCell cell = parts.empty() ? DataCell() : DataCell(Amount(sum));
    cell.hint = items.size() > 1 && !parts.empty() ? listed(parts) : Message();
    return cell;
}

DataCell ownCell(const Contender& contender) {
    const Cost& cost = contender.cost();
    if (cost.own) {
        return Amount(cost.own->total);
    }
    return mutedCell(cost.rent.empty() ? Message::tr("no price") : Message::tr("rent only"));
}

DataCell rentCell(const Contender& contender, RentalPlan plan, bool withRange) {
    const auto found = contender.cost().rent.find(plan);
    if (found == contender.cost().rent.end()) {
        return {};
    }
    const Rent& rent = found->second;
    DataCell cell{Amount(rent.total)};
    cell.hint = Message::tr("%1: %2 a device-hour. Providers compared: %3. %4")
                    .with(label(plan), rent.offer.rate * kHour, rent.providers, describe(rent.offer.provenance));
    if (withRange) {
        cell.below = rangeText({rent.total.value, rent.cheapest.value, rent.dearest.value}, Unit::Dollars);
    }
    return cell;
}

DataCell cheapestRentCell(const Contender& contender) {
    DataCell cheapest;
    for (const RentalPlan plan : {RentalPlan::OnDemand, RentalPlan::Reserved1y, RentalPlan::Reserved3y}) {
        const DataCell cell = rentCell(contender, plan, false);
        if (cell.value && (!cheapest.value || *cell.value < *cheapest.value)) {
            cheapest = cell;
        }
    }
    return cheapest;
}

DataCell headlineCell(const Contender& contender, bool withRange) {
    const Cost& cost = contender.cost();
    if (!cost.best) {
        return {};
    }
    const Band band = headlineCost(cost);
    const Message range = rangeText(band, Unit::Dollars);
    DataCell cell(Amount(band.value, Unit::Dollars));
    cell.hint = sentences({Message::tr("Cheapest when %1, porting included.").with(wayOfPaying(cost.best->plan)),
                           range.empty() ? range : Message::tr("Likely %1.").with(range), missedText(cost)});
    cell.below = withRange ? range : Message();
    cell.ink = {cost.missed.empty() ? InkRole::Text : InkRole::Warning};
    return cell;
}

DataTable costFrame(const Evaluation& evaluation, const Contenders& contenders, Message title) {
    DataTable table{.title = std::move(title), .columns = columnsFor(contenders), .notes = leftOutNotes(evaluation)};
    if (!contenders.empty()) {
        table.finding = describeJob(contenders.front().cost(), contenders.front().result().workUnit);
    }
    return table;
}

void addSizeRows(DataTable& table, const Contenders& all, bool withRange) {
    addContenderRow(table, all, Message::tr("Devices"),
                    [&](const Contender& each) { return devicesCell(each, withRange); });
    addContenderRow(table, all, Message::tr("Run takes"), [](const Contender& each) {
        return each.cost().fleet.isTraining ? DataCell(Amount(each.cost().period)) : DataCell();
    });
}

void addHeadlineRow(DataTable& table, const Contenders& all, bool withRange) {
    addContenderRow(
        table, all, Message::tr("Best, %1").with(headlineUnit(all.front().cost(), all.front().result().workUnit)),
        [&](const Contender& each) { return headlineCell(each, withRange); }, RowRole::Total);
}

void addBaselineRow(DataTable& table, const Contenders& all, const Evaluation& evaluation) {
    const Outcome* pinned = evaluation.baseline ? evaluation.baseline->outcome(evaluation.study.current) : nullptr;
    if (pinned == nullptr || !pinned->cost || !pinned->cost->best) {
        return;
    }
    addContenderRow(table, all, Message::tr("Against the baseline"), [&](const Contender& each) {
        if (!each.cost().best) {
            return DataCell();
        }
        DataCell cell(Amount(headlineCost(each.cost()).value / headlineCost(*pinned->cost).value - 1, Unit::Change));
        cell.ink = {cell.value < -0.005 ? InkRole::Good : cell.value > 0.005 ? InkRole::Warning : InkRole::Muted};
        return cell;
    });
}

void addRentRows(DataTable& table, const Contenders& all) {
    if (std::ranges::all_of(all, [](const Contender& each) { return each.cost().rent.empty(); })) {
        return;
    }
    addHeadingRow(table, Message::tr("Rent: the median provider, and the range across providers"));
    for (const RentalPlan plan : kRentalPlans) {
        addContenderRow(table, all, label(plan), [&](const Contender& each) { return rentCell(each, plan, true); });
    }
    addContenderRow(table, all, Message::tr("Porting, on top of the rent"), [](const Contender& each) {
        const Cost& cost = each.cost();
        return cost.rent.empty() || cost.porting == Dollars{} ? DataCell() : DataCell(Amount(cost.porting));
    });
}

DataCell breakEvenCell(const Contender& contender) {
    const Cost& cost = contender.cost();
    if (!cost.own || !cost.rent.contains(RentalPlan::OnDemand)) {
        return {};
    }
    const double utilization = cost.breakEvenUtilization.value_or(2);
    return utilization > 1 ? DataCell(Message::tr("never")) : DataCell(Amount(utilization, Unit::Percent));
}

void addOutcomeRows(DataTable& table, const Contenders& all) {
    const bool tokens = all.front().result().workUnit == WorkUnit::Token;
    addHeadingRow(table, Message::tr("The cheapest way, spot aside"));
    addContenderRow(table, all, Message::tr("Way of paying"), [](const Contender& each) {
        const auto& best = each.cost().best;
        return best ? DataCell(best->plan ? label(*best->plan) : Message::tr("Own")) : DataCell();
    });
    addHeadlineRow(table, all, true);
    addContenderRow(table, all, Message::tr("Pay per token instead"), [](const Contender& each) {
        return each.cost().payPerToken ? DataCell(Amount(*each.cost().payPerToken)) : DataCell();
    });
    addContenderRow(table, all, Message::tr("Owning beats on demand above"), breakEvenCell);
    addContenderRow(table, all, tokens ? Message::tr("Tokens per dollar") : Message::tr("Inputs per dollar"),
                    [](const Contender& each) {
                        const auto& best = each.cost().best;
                        return best ? DataCell(Amount(1 / best->perWork.value, Unit::Compact)) : DataCell();
                    });
    addContenderRow(table, all,
                    tokens ? Message::tr("Tokens per joule (meter)") : Message::tr("Inputs per joule (meter)"),
                    [](const Contender& each) {
                        DataCell cell(Amount(each.cost().work / each.cost().energy.value));
                        cell.hint = Message::tr("At the meter, with cooling and idle time.");
                        return cell;
                    });
}

DataCell carbonCell(double kilograms) {
    DataCell cell{Amount(kilograms)};
    cell.text = kilograms < 1000 ? Message::tr("%1 kg").with(kilograms) : Message::tr("%1 t").with(kilograms / 1000);
    return cell;
}

void addRackRows(DataTable& table, const Contenders& all) {
    addContenderRow(table, all, Message::tr("Racks"), [](const Contender& each) {
        return each.cost().racks ? DataCell(Amount(each.cost().racks->count, Unit::Count)) : DataCell();
    });
    addContenderRow(table, all, Message::tr("Power of the fullest rack"), [](const Contender& each) {
        return each.cost().racks ? DataCell(Amount(each.cost().racks->each)) : DataCell();
    });
    addContenderRow(table, all, Message::tr("Cooling"), [](const Contender& each) {
        const std::optional<Racks>& racks = each.cost().racks;
        if (!racks) {
            return DataCell();
        }
        DataCell cell(racks->needLiquid ? Message::tr("needs liquid") : Message::tr("air"));
        cell.ink = {racks->needLiquid ? InkRole::Warning : InkRole::Text};
        return cell;
    });
}

} // namespace

DataTable costTable(const Evaluation& evaluation) {
    const Contenders all = contendersOf(evaluation);
    DataTable table = costFrame(evaluation, all, Message::tr("Total cost of ownership"));
    if (all.empty()) {
        return table;
    }
    const auto addSum = [&](Message name, std::initializer_list<CostItem> items) {
        addContenderRow(table, all, std::move(name), [&](const Contender& each) { return itemsCell(each, items); });
    };
    addSizeRows(table, all, false);
    addSum(Message::tr("Hardware"),
           {CostItem::Devices, CostItem::Hosts, CostItem::Network, CostItem::Capital, CostItem::Resale});
    addSum(label(CostItem::Energy), {CostItem::Energy});
    addSum(all.front().cost().fleet.isProduct ? Message::tr("Porting, other") : Message::tr("Space, staff"),
           {CostItem::Space, CostItem::Staff, CostItem::Porting});
    addContenderRow(table, all, Message::tr("Own"), ownCell);
    addContenderRow(table, all, Message::tr("Rent"), cheapestRentCell);
    addHeadlineRow(table, all, false);
    if (std::ranges::any_of(all,
                            [](const Contender& each) { return each.cost().best && !each.cost().missed.empty(); })) {
        table.notes.push_back(Message::tr("Amber: misses a target."));
    }
    addBaselineRow(table, all, evaluation);
    return table;
}

DataTable itemisedCostTable(const Evaluation& evaluation) {
    const Contenders all = contendersOf(evaluation);
    DataTable table = costFrame(evaluation, all, Message::tr("Own against rent, for equal work"));
    if (all.empty()) {
        return table;
    }
    addSizeRows(table, all, true);
    addOutcomeRows(table, all);
    addBaselineRow(table, all, evaluation);
    addHeadingRow(table, Message::tr("Own"));
    addContenderRow(table, all, Message::tr("Devices bought"), [](const Contender& each) {
        return each.cost().own ? DataCell(Amount(each.cost().devicesBought, Unit::Count)) : DataCell();
    });
    for (const CostItem item : enumerators<CostItem, static_cast<std::size_t>(CostItem::Resale) + 1>()) {
        addContenderRow(table, all, label(item), [&](const Contender& each) { return itemsCell(each, {item}); });
    }
    addContenderRow(table, all, Message::tr("Total"), ownCell, RowRole::Total);
    addRentRows(table, all);
    for (const Contender& each : all) {
        if (!each.cost().missed.empty()) {
            table.notes.push_back(Message::tr("%1 misses a target. %2").with(each.label(), missedText(each.cost())));
        } else if (each.outcome->lightened) {
            table.notes.push_back(lightenedText(each));
        }
    }
    const Cost& first = all.front().cost();
    if (!first.fleet.isTraining && !all.front().outcome->scenario.workload.targets.demand) {
        table.notes.push_back(Message::tr("The workload states no demand, so the same one is assumed for every card."));
    }
    return table;
}

DataTable footprintTable(const Evaluation& evaluation) {
    const Contenders all = contendersOf(evaluation);
    DataTable table = costFrame(evaluation, all, Message::tr("Power, racks and carbon"));
    if (all.empty()) {
        return table;
    }
    addContenderRow(table, all, Message::tr("System power at the peak"),
                    [](const Contender& each) { return Amount(peakPowerOf(each.cost().fleet)); });
    addContenderRow(table, all, Message::tr("Energy at the meter"),
                    [](const Contender& each) { return Amount(each.cost().energy); });
    addRackRows(table, all);
    addContenderRow(table, all, Message::tr("CO₂e from making the hardware"), [](const Contender& each) {
        return each.cost().embodiedKg ? carbonCell(*each.cost().embodiedKg) : mutedCell(Message::tr("unknown"));
    });
    const Region& here = regionOf(evaluation.study.assumptions);
    addContenderRow(
        table, all, Message::tr("CO₂e from electricity: %1").with(here.label),
        [](const Contender& each) { return carbonCell(each.cost().carbonKg); }, RowRole::Total);
    addHeadingRow(table, Message::tr("CO₂e from electricity in other regions"));
    std::vector<Region> regions = economics().regions;
    std::erase_if(regions, [&](const Region& region) { return region.code == here.code; });
    std::ranges::stable_sort(regions, {}, [](const Region& region) { return region.carbon.value; });
    for (const Region& region : regions) {
        addContenderRow(table, all, region.label, [&](const Contender& each) {
            DataCell cell = carbonCell(each.cost().energy / kKilowattHour * region.carbon.value / 1000);
            cell.hint = describe(region.carbon.provenance);
            return cell;
        });
    }
    return table;
}

} // namespace rafter
