#include "present/decision/cost_workbook.h"

#include "catalog/market/frameworks.h"
#include "cost/fleet.h"
#include "cost/ownership.h"
#include "cost/rent.h"
#include "present/decision/assumption_list.h"
#include "present/decision/wording.h"
#include "present/labels.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

// The formulas restate engine/cost, and a test evaluates them against it. In them, "@" stands for one card's prefix.
namespace rafter {
namespace {

std::string forCard(std::string_view text, std::size_t card) {
    std::string named;
    for (const char letter : text) {
        named += letter == '@' ? fmt::format("card{}_", card + 1) : std::string(1, letter);
    }
    return named;
}

std::string planName(RentalPlan plan) {
    constexpr std::array kNames{"on_demand", "reserved_1y", "reserved_3y", "spot"};
    return kNames.at(static_cast<std::size_t>(plan));
}

WorkbookRow headingOf(Message text) {
    return {{{std::move(text)}}, RowRole::Heading};
}

WorkbookRow inputRow(std::string name, Message title, double value, Message unit, Message source) {
    return {{{std::move(title)}, {.number = value, .name = std::move(name)}, {std::move(unit)}, {std::move(source)}}};
}

WorkbookRow assumptionInput(std::string name, const Assumption& assumption, std::optional<double> usersValue) {
    WorkbookRow row = inputRow(std::move(name), assumption.label, usersValue ? *usersValue : *assumption.value,
                               assumption.isShare ? Message() : assumption.unit,
                               usersValue ? Message::tr("Set by the user") : describe(assumption.provenance));
    row.cells[1].style = assumption.isShare ? NumberStyle::Percent : NumberStyle::General;
    return row;
}

void addSharedInputs(WorkbookSheet& sheet, const Evaluation& evaluation) {
    const std::set<std::string> used{"years",         "utilization",  "pue",        kElectricityKey,
                                     "spares",        "switch_usd",   "cable_usd",  "ethernet_usd",
                                     "salary_usd",    "staff_first",  "units",      "staff_further",
                                     "porting_weeks", "capital_rate", "value_loss", "space_usd_per_kw_month"};
    for (const AssumptionEntry& entry : assumptionsOf(evaluation)) {
        const std::string& key = entry.assumption.key;
        if (used.contains(key) || entry.assumption.group == AssumptionGroup::Job) {
            sheet.rows.push_back(
                assumptionInput(used.contains(key) ? key : "job_size", entry.assumption, entry.usersValue));
        }
    }
}

void addCardInputs(WorkbookSheet& sheet, const Contender& contender, std::size_t card, const Assumptions& changes) {
    const Cost& cost = contender.cost();
    const Fleet& fleet = cost.fleet;
    const Device& device = *contender.card->device;
    const auto add = [&](const std::string& name, Message title, double value, Message unit, Message source) {
        sheet.rows.push_back(
            inputRow(forCard(name, card), std::move(title), value, std::move(unit), std::move(source)));
    };
    const Message estimated = Message::tr("Estimated by Rafter");
    const Message catalog = Message::tr("From the catalog");
    const Message watts = Message::of("W");
    sheet.rows.push_back(headingOf(Message::of(contender.label())));
    add("@rate", Message::tr("Speed of one device"), fleet.ratePerDevice, rateLabel(contender.result().workUnit),
        estimated);
    add("@replica", Message::tr("Devices that work as one"), fleet.replica, {}, estimated);
    add("@node", Message::tr("Devices bought together"), fleet.node, {}, catalog);
    add("@busy_w", Message::tr("System power for one device, busy"), fleet.busyPower.value, watts, estimated);
    add("@idle_w", Message::tr("System power for one device, idle"), fleet.idlePower.value, watts, estimated);
    add("@rated_w", Message::tr("System power for one device, rated"), fleet.ratedPower.value, watts, catalog);
    add("@in_datacenter", Message::tr("In a data centre (1 or 0)"), fleet.inDatacenter ? 1 : 0, {}, catalog);
    add("@tiers", Message::tr("Tiers of fast switches"), fleet.switchTiers, {}, estimated);
    add("@link", Message::tr("Link speed against 400 Gbit/s"), linkScale(device), {}, catalog);
    add("@frameworks", Message::tr("Share of frameworks that work"), frameworkShare(softwareStack(device.software)), {},
        catalog);
    for (const auto& [name, price] :
         {std::pair{"@price", purchasePrice(device)}, {"@host", hostPrice(device, changes)}}) {
        if (cost.own) {
            sheet.rows.push_back(assumptionInput(forCard(name, card), price,
                                                 changes.contains(price.key) ? valueOf(price, changes) : std::nullopt));
        }
    }
    for (const auto& [plan, rent] : cost.rent) {
        add("@" + planName(plan) + "_rate", label(plan), (rent.offer.rate * kHour).value, Message::tr("$ an hour"),
            describe(rent.offer.provenance));
        add("@" + planName(plan) + "_size", Message::tr("%1: devices in an instance").with(label(plan)),
            std::max(1.0, rent.offer.devicesPerInstance), {}, Message::of(rent.offer.instance));
    }
}

class CostSheet {
public:
    explicit CostSheet(const std::vector<Contender>& contenders) : m_contenders(contenders) {
        m_sheet.columnWidths.resize(contenders.size() + 1, 18);
        m_sheet.columnWidths.front() = 44;
        WorkbookRow header{{{Message::tr("Total cost of ownership")}}, RowRole::Heading};
        for (const Contender& each : contenders) {
            header.cells.push_back({Message::of(each.label())});
        }
        m_sheet.rows.push_back(std::move(header));
    }

    void addFleet();
    void addOwning();
    void addRenting();
    void addBest();
    WorkbookSheet take() { return std::move(m_sheet); }

private:
    using Figure = std::optional<double>;
    using Reader = std::function<Figure(const Cost&)>;

    /// A card for which `read` has no figure gets a dash, which sums and minima pass over.
    void add(Message title, const std::string& name, const std::string& formula, const Reader& read,
             NumberStyle style = NumberStyle::Money, RowRole role = RowRole::Plain) {
        WorkbookRow row{{{std::move(title)}}, role};
        for (std::size_t card = 0; card < m_contenders.size(); ++card) {
            const Figure figure = read(m_contenders[card].cost());
            row.cells.push_back({figure ? Message() : Message::of("–"), figure, figure ? forCard(formula, card) : "",
                                 forCard(name, card), style});
        }
        m_sheet.rows.push_back(std::move(row));
    }

    [[nodiscard]] const Fleet& anyFleet() const { return m_contenders.front().cost().fleet; }

    const std::vector<Contender>& m_contenders;
    WorkbookSheet m_sheet{.title = Message::tr("Cost")};
};

void CostSheet::addFleet() {
    const bool trains = anyFleet().isTraining;
    constexpr NumberStyle kPlain = NumberStyle::General;
    add(
        Message::tr("Devices"), "@devices",
        trains ? "@replica" : "@replica*MAX(1,ROUNDUP(job_size/@rate/@replica-1E-9,0))",
        [](const Cost& cost) { return cost.fleet.devices; }, kPlain);
    add(
        Message::tr("In whole nodes"), "@installed", "@node*ROUNDUP(@devices/@node,0)",
        [](const Cost& cost) { return cost.fleet.installed; }, kPlain);
    add(
        Message::tr("Spares"), "@spares", "@in_datacenter*ROUND(@installed*spares,0)",
        [](const Cost& cost) { return cost.fleet.spares; }, kPlain);
    add(
        Message::tr("Share of the years charged to this job"), "@share",
        trains ? "job_size/(@rate*@devices)/(utilization*years*8760*3600)" : "1",
        [](const Cost& cost) { return cost.fleet.share; }, NumberStyle::Percent);
    add(
        Message::tr("Rated power (kW)"), "@kw", "@installed*@rated_w/1000",
        [](const Cost& cost) { return cost.fleet.installed * cost.fleet.ratedPower.value / 1000; }, kPlain);
    add(
        Message::tr("Energy at the meter (kWh)"), "@kwh",
        fmt::format(
            "(@installed*@idle_w+utilization*{}*(@busy_w-@idle_w))/1000*(1+@in_datacenter*(pue-1))*years*8760*@share",
            trains ? "@devices" : "job_size/@rate"),
        [](const Cost& cost) { return cost.energy / kKilowattHour; }, kPlain);
}

void CostSheet::addOwning() {
    const auto addItem = [&](CostItem item, const char* name, const std::string& formula) {
        add(label(item), name, formula, [item](const Cost& cost) {
            return !cost.own ? Figure() : cost.own->items.contains(item) ? cost.own->items.at(item).value : 0;
        });
    };
    const bool isProduct = anyFleet().isProduct;
    m_sheet.rows.push_back(headingOf(Message::tr("Own")));
    addItem(CostItem::Devices, "@chips", "@price*(@installed+@spares)*@share");
    addItem(CostItem::Hosts, "@hosts", "@host*@installed*@share");
    addItem(CostItem::Network, "@network",
            "@in_datacenter*(ethernet_usd+(MAX(0,2*@tiers-1)*switch_usd/64+@tiers*cable_usd)*@link)*@installed*@share");
    addItem(CostItem::Energy, "@energy", "@kwh*electricity_usd_per_kwh");
    addItem(CostItem::Space, "@space", "@in_datacenter*@kw*space_usd_per_kw_month*12*years*@share");
    addItem(CostItem::Staff, "@staff",
            "@in_datacenter*(MIN(@kw/10,1)*staff_first+MAX(@kw/10-1,0)*staff_further)*salary_usd*years*@share");
    add(Message::tr("Porting (also paid when renting)"), "@porting",
        std::string("porting_weeks*(1-@frameworks)*salary_usd/52*@share") + (isProduct ? "/units" : ""),
        [](const Cost& cost) { return cost.porting.value; });
    if (!isProduct) {
        addItem(CostItem::Capital, "@capital", "(@chips+@hosts+@network-@resale)/2*capital_rate*years");
        addItem(CostItem::Resale, "@resale", "0-(@chips+@hosts+@network)*POWER(1-value_loss,years)");
    }
    add(
        Message::tr("Total"), "@own",
        std::string("@chips+@hosts+@network+@energy+@space+@staff+@porting") + (isProduct ? "" : "+@capital+@resale"),
        [](const Cost& cost) { return cost.own ? cost.own->total.value : Figure(); }, NumberStyle::Money,
        RowRole::Total);
}

void CostSheet::addRenting() {
    m_sheet.rows.push_back(headingOf(Message::tr("Rent, at the median provider")));
    for (const RentalPlan plan : kRentalPlans) {
        const double term = termYears(plan);
        const std::string paid = term > 0 ? fmt::format("{0}*ROUNDUP(years/{0},0)", term) : "years*utilization";
        add(label(plan), "@" + planName(plan),
            fmt::format("@{0}_rate*@{0}_size*ROUNDUP(@devices/@{0}_size,0)*{1}*8760*@share", planName(plan), paid),
            [plan](const Cost& cost) { return cost.rent.contains(plan) ? cost.rent.at(plan).total.value : Figure(); });
    }
}

void CostSheet::addBest() {
    m_sheet.rows.push_back(headingOf(Message::tr("The cheapest way, spot aside")));
    add(
        Message::tr("Total, porting included"), "@best",
        "IF(COUNT(@on_demand,@reserved_1y,@reserved_3y)>0,MIN(@own,MIN(@on_demand,@reserved_1y,@reserved_3y)+@porting),"
        "@own)",
        [](const Cost& cost) { return cost.best ? cost.best->total.value : Figure(); }, NumberStyle::Money,
        RowRole::Total);
    if (const Contender& first = m_contenders.front(); !anyFleet().isTraining && !anyFleet().isProduct) {
        add(
            Message::tr("Best, %1").with(headlineUnit(first.cost(), first.result().workUnit)), "@per_million",
            "@best/(job_size*utilization*years*8760*3600)*1000000",
            [](const Cost& cost) { return cost.best ? headlineCost(cost).value : Figure(); }, NumberStyle::Money,
            RowRole::Total);
    }
}

} // namespace

std::vector<WorkbookSheet> costWorkbook(const Evaluation& evaluation) {
    const std::vector<Contender> contenders = contendersOf(evaluation);
    CostSheet builder(contenders);
    WorkbookSheet inputs{.title = Message::tr("Assumptions"), .columnWidths = {46, 16, 20, 110}};
    inputs.rows.push_back(
        {{{Message::tr("Assumption")}, {Message::tr("Value")}, {Message::tr("Unit")}, {Message::tr("Source")}},
         RowRole::Heading});
    if (!contenders.empty()) {
        builder.addFleet();
        builder.addOwning();
        builder.addRenting();
        builder.addBest();
        addSharedInputs(inputs, evaluation);
    }
    for (std::size_t card = 0; card < contenders.size(); ++card) {
        addCardInputs(inputs, contenders[card], card, evaluation.study.assumptions);
    }
    WorkbookSheet cost = builder.take();
    cost.rows.emplace_back();
    std::vector<Message> notes = leftOutNotes(evaluation);
    for (const Contender& each : contenders) {
        if (!each.cost().missed.empty()) {
            notes.push_back(
                Message::tr("%1 misses a target. %2").with(each.label(), describe(each.cost().missed.front())));
        }
    }
    notes.push_back(
        Message::tr("Change the numbers on the next sheet, and these follow. Speeds and power are estimates."));
    for (const Message& note : notes) {
        cost.rows.push_back({{{note}}});
    }
    return {std::move(cost), std::move(inputs)};
}

} // namespace rafter
