#include "views/decision/cost_tables.h"

#include "cost/fleet.h"
#include "views/decision/cost_cells.h"
#include "views/decision/wording.h"

#include <algorithm>

namespace rafter {
namespace {

DataCell carbonCell(double kilograms) {
    DataCell cell{Amount(kilograms)};
    cell.text = kilograms < 1000 ? Message::tr("%1 kg").with(kilograms) : Message::tr("%1 t").with(kilograms / 1000);
    return cell;
}

void addRackRows(DataTable& table, const Contenders& all) {
    addContenderRow(table, all, Message::tr("Racks"), [](const Contender& each) {
        return each.cost().racks ? DataCell(Amount(each.cost().racks->count, Unit::Count)) : DataCell();
    });
    addContenderRow(table, all, Message::tr("Rated power of the fullest rack"), [](const Contender& each) {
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

DataTable footprintTable(const Evaluation& evaluation) {
    const Contenders all = contendersOf(evaluation);
    DataTable table = costFrame(evaluation, all, Message::tr("Power, racks and carbon"));
    if (all.empty()) {
        return table;
    }
    addContenderRow(table, all, Message::tr("System power at the peak"),
                    [](const Contender& each) { return Amount(peakPowerOf(each.cost().fleet)); });
    addContenderRow(table, all, Message::tr("Facility power at the peak"),
                    [](const Contender& each) { return Amount(facilityPowerOf(each.cost().fleet)); });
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
            DataCell cell = carbonCell(carbonKgOf(each.cost().energy, region.carbon.value));
            cell.hint = describe(region.carbon.provenance);
            return cell;
        });
    }
    return table;
}

} // namespace rafter
