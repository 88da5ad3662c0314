#include "present/decision/cost_charts.h"

#include "compare/sensitivity.h"
#include "cost/curves.h"
#include "present/baseline.h"
#include "present/decision/verdict.h"
#include "present/decision/wording.h"
#include "units/list.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

std::optional<Contender> chosenContender(const Evaluation& evaluation, const CardEvaluation* selected) {
    const std::vector<Contender> ranked = rankedAsChoices(evaluation);
    const auto found = std::ranges::find(ranked, selected, &Contender::card);
    return ranked.empty() ? std::nullopt : std::optional(found == ranked.end() ? ranked.front() : *found);
}

ChartLine cardLine(const Contender& contender, const Message& name, Stroke stroke) {
    return {.info = {.name = name, .card = contender.card->card.key},
            .ink = cardInk(contender.style()),
            .stroke = stroke,
            .label = name};
}

std::optional<RentalPlan> cheapestSteadyPlan(const Cost& cost) {
    std::optional<RentalPlan> cheapest;
    for (const auto& [plan, rent] : cost.rent) {
        if (plan != RentalPlan::Spot && (!cheapest || rent.total < cost.rent.at(*cheapest).total)) {
            cheapest = plan;
        }
    }
    return cheapest;
}

Message paybackFinding(const Contender& contender) {
    const Cost& cost = contender.cost();
    const std::optional<RentalPlan> plan = cheapestSteadyPlan(cost);
    if (!cost.own || !plan) {
        return describeJob(cost, contender.result().workUnit);
    }
    const Dollars ahead = spentOwning(cost, 0) - spentRenting(cost, *plan, 0);
    const Dollars atEnd = spentOwning(cost, 1) - spentRenting(cost, *plan, 1);
    if (atEnd < Dollars{}) {
        return Message::tr("Buying %1 pays back against renting after %2")
            .with(contender.label(), cost.period * (ahead / (ahead - atEnd)));
    }
    return (cost.best->plan ? Message::tr("Buying %1 does not pay back against renting, even once it is resold")
                            : Message::tr("Buying %1 beats renting, but only once it is resold"))
        .with(contender.label());
}

/// For owning without a plan. A training run is a share of its cluster's life; the line shows the whole life.
ChartLine spendingLine(const Contender& contender, std::optional<RentalPlan> plan) {
    const Cost& cost = contender.cost();
    const auto at = [&](double elapsed, Dollars spent) {
        return ChartXy{elapsed * (cost.fleet.service / kYear), spent.value / cost.fleet.share};
    };
    ChartLine line = cardLine(contender, Message::tr("%1, %2").with(contender.label(), wayOfPaying(plan)),
                              plan ? Stroke::Dashed : Stroke::Solid);
    if (plan) {
        line.label = Message::tr("%1, rented").with(contender.label());
        line.points = {at(0, spentRenting(cost, *plan, 0)), at(1, spentRenting(cost, *plan, 1))};
    } else {
        line.points = {at(0, spentOwning(cost, 0)), at(1, spentOwning(cost, 1)), at(1, cost.own->total)};
    }
    return line;
}

Message breakEvenFinding(const Contender& contender) {
    const Cost& cost = contender.cost();
    if (!cost.own) {
        return Message::tr("%1 cannot be bought, so the choice is among ways of renting").with(contender.label());
    }
    if (!cost.rent.contains(RentalPlan::OnDemand)) {
        return Message::tr("No price for renting %1 on demand is known; enter one among the assumptions")
            .with(contender.label());
    }
    const double utilization = cost.breakEvenUtilization.value_or(2);
    return utilization > 1
               ? Message::tr("Renting %1 on demand beats owning it at any utilisation").with(contender.label())
               : Message::tr("Owning %1 beats renting on demand above %2 utilisation")
                     .with(contender.label(), Amount(utilization, Unit::Percent));
}

struct ProductOption {
    ChartLine line;
    ProductCost cost;
};

std::vector<ProductOption> productOptions(const Evaluation& evaluation) {
    const Assumptions& changes = evaluation.study.assumptions;
    std::vector<ProductOption> options;
    std::map<DeviceClass, bool> onBoard;
    for (const Contender& each : contendersOf(evaluation)) {
        if (each.cost().own && each.cost().fleet.isProduct && each.cost().missed.empty()) {
            options.push_back({cardLine(each, Message::of(each.label()), Stroke::Solid),
                               productCostOf(each.cost(), *each.card->device, changes)});
            onBoard[each.card->device->deviceClass] = true;
        }
    }
    const auto addTypical = [&](DeviceClass kind, const Message& name, Stroke stroke, InkRole ink) {
        options.push_back(
            {{.info = {name}, .ink = {ink}, .stroke = stroke, .label = name}, typicalProductCost(kind, changes)});
    };
    if (!onBoard[DeviceClass::Npu]) {
        addTypical(DeviceClass::Npu, Message::tr("Typical NPU"), Stroke::Solid, InkRole::Muted);
    }
    if (!onBoard[DeviceClass::Fpga]) {
        addTypical(DeviceClass::Fpga, Message::tr("Typical FPGA"), Stroke::Dotted, InkRole::Muted);
    }
    addTypical(DeviceClass::Asic, Message::tr("Custom chip"), Stroke::Dashed, InkRole::Text);
    return options;
}

/// Follows the cheapest option from the smallest volume up, and marks each change of hands.
void markBreakEvenVolumes(Chart& chart, const std::vector<ProductOption>& options) {
    double units = *chart.x.min;
    const ProductOption* cheapest =
        &*std::ranges::min_element(options, {}, [&](const ProductOption& each) { return each.cost.perUnitAt(units); });
    std::vector<Message> steps{Message::tr("%1 is cheapest at first").with(cheapest->line.label)};
    while (true) {
        const ProductOption* next = nullptr;
        for (const ProductOption& option : options) {
            const auto volume = breakEvenVolume(option.cost, cheapest->cost);
            if (volume && option.cost.each < cheapest->cost.each && (next == nullptr || *volume < units)) {
                next = &option;
                units = *volume;
            }
        }
        if (next == nullptr) {
            break;
        }
        cheapest = next;
        const Message volume = Message::tr("%1 units").with(Amount(units, Unit::Compact));
        steps.push_back(Message::tr("%1 above %2").with(next->line.label, volume));
        chart.points.push_back(
            {.info = {steps.back()}, .at = {units, next->cost.perUnitAt(units).value}, .size = 0.8, .label = volume});
    }
    chart.finding =
        steps.size() > 1 ? listed(steps) : Message::tr("%1 is cheapest at every volume").with(cheapest->line.label);
}

ChartBar swingBar(const Swing& swing, double base) {
    const double least = std::min({swing.atLow, swing.atHigh, base});
    const double most = std::max({swing.atLow, swing.atHigh, base});
    const bool rises = swing.atHigh >= swing.atLow;
    const auto at = [](Amount input, double cost) {
        return Message::tr("At %1: %2").with(input, Amount(cost, Unit::Dollars));
    };
    return {.info = {swing.input, {at(swing.low, swing.atLow), at(swing.high, swing.atHigh)}},
            .segments = {{base - least, {InkRole::Good}, Message::tr("cheaper")},
                         {most - base, {InkRole::Warning}, Message::tr("dearer")}},
            .start = least,
            .text = Message::tr("%1 to %2").with(rises ? swing.low : swing.high, rises ? swing.high : swing.low)};
}

} // namespace

Chart cumulativeCostChart(const Evaluation& evaluation) {
    Chart chart{.title = Message::tr("Cost over time"),
                .x = {.title = Message::tr("Years"), .min = 0},
                .y = {.title = Message::tr("Spent so far"), .unit = Unit::Dollars},
                .notes = leftOutNotes(evaluation)};
    const std::vector<Contender> ranked = rankedByCost(evaluation);
    for (const Contender& each : ranked) {
        if (each.cost().own) {
            chart.lines.push_back(spendingLine(each, std::nullopt));
        }
        if (const auto plan = cheapestSteadyPlan(each.cost())) {
            chart.lines.push_back(spendingLine(each, plan));
        }
    }
    if (!ranked.empty()) {
        if (const auto baseline = baselineContender(evaluation); baseline && baseline->cost().best) {
            addBaselineLine(chart, spendingLine(*baseline, baseline->cost().best->plan));
        }
        const auto withBoth = std::ranges::find_if(
            ranked, [](const Contender& each) { return each.cost().own && cheapestSteadyPlan(each.cost()); });
        const Contender& shown = withBoth == ranked.end() ? ranked.front() : *withBoth;
        chart.finding = paybackFinding(shown);
        if (shown.cost().fleet.isTraining) {
            chart.notes.push_back(Message::tr("For the whole cluster, which does other runs too."));
        }
    }
    return chart;
}

Chart breakEvenChart(const Evaluation& evaluation, const CardEvaluation* selected) {
    Chart chart{.title = Message::tr("When owning pays"),
                .x = {.title = Message::tr("Utilisation"), .unit = Unit::Percent, .min = 0, .max = 1}};
    const std::optional<Contender> chosen = chosenContender(evaluation, selected);
    if (!chosen) {
        chart.notes = leftOutNotes(evaluation);
        return chart;
    }
    const Cost& now = chosen->cost();
    chart.finding = breakEvenFinding(*chosen);
    chart.y = {.title = Message::tr("Total over %1 years").with(now.fleet.service / kYear), .unit = Unit::Dollars};
    std::map<std::optional<RentalPlan>, std::vector<ChartXy>> totals;
    for (const double utilization : {1e-4, 1.0}) {
        Targets job = now.job;
        job.utilization = utilization;
        const Cost cost = costOf(chosen->result(), *chosen->card->device, evaluation.study.assumptions, job);
        if (cost.own) {
            totals[std::nullopt].push_back({utilization, cost.own->total.value / cost.fleet.share});
        }
        for (const auto& [plan, rent] : cost.rent) {
            totals[plan].push_back({utilization, (rent.total + cost.porting).value / cost.fleet.share});
        }
    }
    for (const auto& [plan, points] : totals) {
        const Stroke stroke = !plan ? Stroke::Solid : plan == RentalPlan::OnDemand ? Stroke::Dashed : Stroke::Dotted;
        ChartLine line = cardLine(*chosen, plan ? label(*plan) : Message::tr("Own"), stroke);
        line.points = points;
        line.ink = stroke == Stroke::Dotted ? Ink{InkRole::Muted} : line.ink;
        chart.lines.push_back(std::move(line));
    }
    chart.guides.push_back({ChartDirection::X, now.fleet.utilization, Message::tr("this study")});
    if (now.breakEvenUtilization.value_or(2) <= 1) {
        chart.regions.push_back(
            {.from = now.breakEvenUtilization, .label = Message::tr("owning beats on demand"), .ink = {InkRole::Good}});
    }
    return chart;
}

Chart volumeChart(const Evaluation& evaluation) {
    Chart chart{
        .title = Message::tr("Cost of a product against its volume"),
        .x = {.title = Message::tr("Units shipped"), .unit = Unit::Compact, .log = true, .min = 100, .max = 1e8},
        .y = {.title = Message::tr("Parts and engineering, per unit"), .unit = Unit::Dollars, .log = true},
        .notes = {Message::tr("Typical and custom chips have assumed costs, and their speed is not estimated. Prices "
                              "are for single parts, and cards that miss a target are left out.")}};
    std::vector<ProductOption> options = productOptions(evaluation);
    for (ProductOption& option : options) {
        for (int step = 16; step <= 64; ++step) {
            const double units = std::pow(10, step / 8.0);
            option.line.points.push_back({units, option.cost.perUnitAt(units).value});
        }
        option.line.info.details = {
            Message::tr("%1 once, and %2 for each unit").with(option.cost.once, option.cost.each)};
        if (const auto volume = breakEvenVolume(option.cost, options.back().cost)) {
            option.line.info.details.push_back(
                Message::tr("The custom chip breaks even with it at %1 units").with(Amount(*volume, Unit::Compact)));
        }
        chart.y.max = std::max(chart.y.max.value_or(1), 10 * option.cost.each.value);
        chart.lines.push_back(option.line);
    }
    markBreakEvenVolumes(chart, options);
    chart.guides.push_back(
        {ChartDirection::X, assumed("units", evaluation.study.assumptions), Message::tr("this study")});
    return chart;
}

Chart tornadoChart(const Evaluation& evaluation, const CardEvaluation* selected) {
    Chart chart{.title = Message::tr("What matters most")};
    const std::optional<Contender> chosen = chosenContender(evaluation, selected);
    if (!chosen) {
        chart.notes = leftOutNotes(evaluation);
        return chart;
    }
    const double base = headlineCost(chosen->cost()).value;
    const Message unit = headlineUnit(chosen->cost(), chosen->result().workUnit);
    chart.x = {.title = Message::tr("Cost of %1 %2").with(chosen->label(), unit), .unit = Unit::Dollars};
    constexpr std::size_t kMostBars = 8;
    std::vector<Swing> swings = swingsOf(*chosen, evaluation.study.assumptions);
    swings.resize(std::min(swings.size(), kMostBars));
    for (const Swing& swing : swings) {
        chart.bars.push_back(swingBar(swing, base));
        chart.x.min = std::min(chart.x.min.value_or(base), 0.9 * chart.bars.back().start);
    }
    if (!swings.empty()) {
        chart.finding = Message::tr("The strongest influence on the %1 %2 of %3: %4")
                            .with(Amount(base, Unit::Dollars), unit, chosen->label(), swings.front().input);
        chart.guides.push_back({ChartDirection::X, base, {}});
    }
    chart.notes = whatWouldChangeTheWinner(evaluation);
    chart.notes.push_back(Message::tr("Each end of a bar is paid for in the way that is cheapest there."));
    return chart;
}

} // namespace rafter
