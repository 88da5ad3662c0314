#include "views/decision/cost_charts.h"

#include "cost/curves.h"
#include "cost/fleet.h"
#include "views/baseline.h"
#include "views/decision/contender_marks.h"
#include "views/decision/wording.h"

#include <algorithm>

namespace rafter {
namespace {

Message paybackFinding(const Contender& contender) {
    const Cost& cost = contender.cost();
    const std::optional<RentalPlan> plan = cheapestSteadyPlan(cost);
    if (!cost.own || !plan) {
        return describeCostedWork(cost, contender.result().workUnit);
    }
    if (const auto payback = paybackTime(cost, *plan)) {
        return Message::tr("Buying %1 pays back against renting after %2").with(contender.label(), *payback);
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
    const std::optional<double> utilization = owningPaysAbove(cost);
    if (utilization && cost.fleet.isTraining) {
        return Message::tr("Owning %1 beats renting on demand above %2 runs a year")
            .with(contender.label(), runsPerYearAt(*utilization, cost));
    }
    return !utilization ? Message::tr("Renting %1 on demand beats owning it at any utilisation").with(contender.label())
                        : Message::tr("Owning %1 beats renting on demand above %2 utilisation")
                              .with(contender.label(), Amount(*utilization, Unit::Percent));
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
            chart.notes.push_back(Message::tr("For all the runs that are planned."));
        }
    }
    return chart;
}

Chart breakEvenChart(const Evaluation& evaluation, const CardEvaluation* selected, const Analyses& analyses) {
    Chart chart{.title = Message::tr("When owning pays"),
                .x = {.title = Message::tr("Utilisation"), .unit = Unit::Percent, .min = 0, .max = 1}};
    const std::optional<Contender> chosen = chosenContender(evaluation, selected);
    if (!chosen) {
        chart.notes = leftOutNotes(evaluation);
        return chart;
    }
    const Cost& now = chosen->cost();
    const double scale = now.fleet.isTraining ? runsPerYearAt(1, now) : 1;
    if (now.fleet.isTraining) {
        chart.x = {.title = Message::tr("Runs a year"), .min = 0, .max = scale};
    }
    chart.finding = breakEvenFinding(*chosen);
    chart.y = {.title = Message::tr("Total over %1 years").with(now.fleet.service / kYear), .unit = Unit::Dollars};
    for (const auto& [plan, ends] : analyses.totalsByUtilization) {
        const Stroke stroke = !plan ? Stroke::Solid : plan == RentalPlan::OnDemand ? Stroke::Dashed : Stroke::Dotted;
        ChartLine line = cardLine(*chosen, plan ? label(*plan) : Message::tr("Own"), stroke);
        for (const UtilizationTotal& end : ends) {
            line.points.push_back({scale * end.utilization, end.total.value});
        }
        line.ink = stroke == Stroke::Dotted ? Ink{InkRole::Muted} : line.ink;
        chart.lines.push_back(std::move(line));
    }
    chart.guides.push_back({ChartDirection::X, scale * now.fleet.utilization, Message::tr("this study")});
    if (const auto utilization = owningPaysAbove(now)) {
        chart.regions.push_back(
            {.from = scale * *utilization, .label = Message::tr("owning beats on demand"), .ink = {InkRole::Good}});
    }
    return chart;
}

} // namespace rafter
