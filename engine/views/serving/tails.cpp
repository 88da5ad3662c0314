#include "views/serving/tails.h"

#include "planning/missed.h"
#include "units/list.h"
#include "views/fitting_cards.h"
#include "views/table_parts.h"
#include "workloads/serving/limits.h"

#include <algorithm>

namespace rafter {
namespace {

const Confirmation* confirmationOf(const Contender& card, const Analyses& analyses) {
    const auto found = analyses.confirmations.find(card.card->card.key);
    return found != analyses.confirmations.end() ? found->second.get() : nullptr;
}

std::vector<Contender> simulatedCards(const Evaluation& evaluation, const Analyses& analyses) {
    std::vector<Contender> cards = contendersOf(evaluation);
    std::erase_if(cards, [&](const Contender& card) { return confirmationOf(card, analyses) == nullptr; });
    return cards;
}

Message whyNotSimulated(const Evaluation& evaluation) {
    return std::ranges::any_of(contendersOf(evaluation),
                               [](const Contender& card) { return mayBeSimulated(card.result()); })
               ? Message::tr("The simulation has not run yet.")
               : Message::tr("A simulation needs a card that serves a language model to many users.");
}

Message trafficText(const Contender& card) {
    const Workload& asked = card.outcome->scenario.workload;
    return asked.trace ? Message::tr("The trace “%1” is replayed.").with(*asked.trace)
           : card.result().inputs.workload.load == Load::Poisson
               ? Message::tr("Requests arrive at random at the peak rate, with log-normal lengths.")
               : Message::tr("Each user asks again at once, as the plan assumes. Give a target a percentile to plan "
                             "for random arrivals.");
}

Message statisticText(Statistic statistic) {
    return statistic == Statistic::Mean
               ? Message::tr("mean")
               : Message::of(std::array{"", "p50", "p90", "p99"}.at(static_cast<std::size_t>(statistic)));
}

/// The figure that a limit is held against is in the colour of the outcome, with the closed form's below it.
void addTimeRows(DataTable& table, const std::vector<Contender>& cards, const Analyses& analyses, bool ofFirstToken) {
    const Workload& workload = cards.front().result().inputs.workload;
    const Statistic limited = ofFirstToken ? ttftStatisticOf(workload) : tpotStatisticOf(workload);
    const std::optional<Seconds> limit = ofFirstToken ? workload.targets.maxTtft : workload.targets.maxTpot;
    for (const Statistic statistic : {Statistic::Mean, Statistic::P50, Statistic::P90, Statistic::P99}) {
        if (statistic == Statistic::Mean && limited != statistic) {
            continue;
        }
        const Message name = Message::tr("%1, %2").with(ofFirstToken ? "TTFT" : "TPOT", statisticText(statistic));
        const bool isLimited = statistic == limited && limit;
        addContenderRow(
            table, cards, isLimited ? Message::tr("%1 (target %2)").with(name, *limit) : name,
            [&](const Contender& card) {
                const Confirmation& confirmation = *confirmationOf(card, analyses);
                const Seconds time =
                    (ofFirstToken ? confirmation.simulated.ttft : confirmation.simulated.tpot).at(statistic);
                DataCell cell = time > Seconds() ? DataCell(Amount(time)) : DataCell();
                const Metric metric =
                    (ofFirstToken ? kTtftMetrics : kTpotMetrics).at(static_cast<std::size_t>(statistic));
                if (statistic == limited && card.result().metrics.contains(metric)) {
                    cell.below = Message::tr("plan %1").with(card.result().metrics.at(metric).value * kMillisecond);
                    const bool misses =
                        std::ranges::count(confirmation.missed, ofFirstToken ? TargetKind::Ttft : TargetKind::Tpot,
                                           &MissedTarget::kind) > 0;
                    cell.ink = {misses ? InkRole::Warning : isLimited ? InkRole::Good : InkRole::Text};
                }
                return cell;
            });
    }
}

Chart courseChart(Chart chart, const Evaluation& evaluation, const CardEvaluation* selected, const Analyses& analyses,
                  const std::function<void(Chart&, const Contender&, const Simulated&)>& fill) {
    std::vector<Contender> cards = simulatedCards(evaluation, analyses);
    if (cards.empty()) {
        chart.notes = {whyNotSimulated(evaluation)};
        return chart;
    }
    const Contender card = std::ranges::max(
        cards, {}, [&](const Contender& each) { return std::pair(each.card == selected, each.isChoice); });
    chart.title = Message::tr("%1: %2").with(card.label(), chart.title);
    chart.x = {Message::tr("Time (s)"), Unit::Compact};
    fill(chart, card, confirmationOf(card, analyses)->simulated);
    return chart;
}

template <typename ValueOf>
void addCourse(Chart& chart, const Simulated& simulated, const Message& name, Ink ink, const ValueOf& valueOf) {
    ChartLine line{.info = {name}, .ink = ink, .label = name};
    for (const Moment& moment : simulated.course) {
        line.points.push_back({moment.at.value, std::max(std::invoke(valueOf, moment), 0.0)});
    }
    chart.lines.push_back(std::move(line));
}

} // namespace

DataTable tailsTable(const Evaluation& evaluation, const Analyses& analyses) {
    const std::vector<Contender> cards = simulatedCards(evaluation, analyses);
    DataTable table{
        .title = Message::tr("Simulated at the peak"), .columns = columnsFor(cards), .notes = leftOutNotes(evaluation)};
    if (cards.empty()) {
        table.notes.push_back(whyNotSimulated(evaluation));
        return table;
    }
    const auto add = [&](Message name, const std::function<DataCell(const Confirmation&)>& cellOf,
                         RowRole role = RowRole::Plain) {
        addContenderRow(
            table, cards, std::move(name),
            [&](const Contender& card) { return cellOf(*confirmationOf(card, analyses)); }, role);
    };
    const auto holding =
        std::ranges::count_if(cards, [&](const Contender& card) { return confirmationOf(card, analyses)->holds(); });
    table.finding = Message::tr("Plans that the simulation confirms: %1 of %2").with(holding, cards.size());
    addContenderRow(
        table, cards, Message::tr("The plan holds"),
        [&](const Contender& card) {
            const Confirmation& confirmation = *confirmationOf(card, analyses);
            DataCell cell(confirmation.holds() ? Message::tr("yes") : Message::tr("no"));
            cell.ink = {confirmation.holds() ? InkRole::Good : InkRole::Warning};
            if (const auto enough = confirmation.holds() ? confirmation.fewerThatDo : confirmation.devicesThatDo) {
                cell.below = Message::tr("%1 would do").with(Amount(*enough, Unit::Count));
            }
            cell.hint = confirmationText(confirmation, card.result());
            return cell;
        },
        RowRole::Total);
    addTimeRows(table, cards, analyses, true);
    addTimeRows(table, cards, analyses, false);
    const Targets& targets = cards.front().result().inputs.workload.targets;
    if (targets.maxTtft || targets.maxTpot || targets.maxLatency) {
        add(Message::tr("Requests within every limit"),
            [](const Confirmation& each) { return Amount(each.simulated.withinTargets, Unit::Percent); });
    }
    add(Message::tr("Prefix hit rate"), [](const Confirmation& each) {
        return each.simulated.hitRate > 0 ? DataCell(Amount(each.simulated.hitRate, Unit::Percent)) : DataCell();
    });
    add(Message::tr("Devices simulated"), [](const Confirmation& each) { return Amount(each.devices, Unit::Count); });
    table.notes.push_back(trafficText(cards.front()));
    if (targets.maxTpot && tpotStatisticOf(cards.front().result().inputs.workload) == Statistic::Mean) {
        table.notes.push_back(
            Message::tr("The limit for each token is on the mean, so up to half of the requests may be slower."));
    }
    table.notes.push_back(
        Message::tr("A plan holds if it is within 5% of each limit. Of a large fleet, a part is simulated."));
    return table;
}

Chart queueChart(const Evaluation& evaluation, const CardEvaluation* selected, const Analyses& analyses) {
    return courseChart({.title = Message::tr("Requests"), .y = {Message::tr("Requests"), Unit::Compact}}, evaluation,
                       selected, analyses, [](Chart& chart, const Contender& card, const Simulated& simulated) {
                           addCourse(chart, simulated, Message::tr("running"), cardInk(card.style()), &Moment::running);
                           addCourse(chart, simulated, Message::tr("waiting"), {InkRole::Muted}, &Moment::waiting);
                           const double most = std::ranges::max(simulated.course, {}, &Moment::waiting).waiting;
                           chart.finding = most < 1
                                               ? Message::tr("Hardly any request waits")
                                               : Message::tr("Up to %1 wait at a time").with(Amount(most, Unit::Count));
                       });
}

Chart cacheChart(const Evaluation& evaluation, const CardEvaluation* selected, const Analyses& analyses) {
    return courseChart(
        {.title = Message::tr("KV cache"),
         .y = {.title = Message::tr("Share of the cache"), .unit = Unit::Percent, .max = 1.05}},
        evaluation, selected, analyses, [](Chart& chart, const Contender& card, const Simulated& simulated) {
            addCourse(chart, simulated, Message::tr("in use"), cardInk(card.style()), &Moment::cacheInUse);
            if (std::ranges::max(simulated.course, {}, &Moment::cacheKept).cacheKept > 0.005) {
                addCourse(chart, simulated,
                          card.result().serving->isSeparate() ? Message::tr("kept by the prefill pool")
                                                              : Message::tr("kept for reuse"),
                          {InkRole::Muted}, &Moment::cacheKept);
            }
            chart.finding =
                Message::tr("Running requests hold up to %1")
                    .with(Amount(std::min(std::ranges::max(simulated.course, {}, &Moment::cacheInUse).cacheInUse, 1.0),
                                 Unit::Percent));
        });
}

Message confirmationText(const Confirmation& confirmation, const Result& planned) {
    const Simulated& simulated = confirmation.simulated;
    if (confirmation.holds()) {
        const Message confirmed =
            (planned.metrics.contains(Metric::TpotMs)
                 ? Message::tr("A simulation of %1 requests confirms the plan: 99% get their first token within %2, "
                               "and each further one within %3.")
                 : Message::tr("A simulation of %1 requests confirms the plan: 99% get their first token within %2."))
                .with(simulated.requests, simulated.ttft.p99, simulated.tpot.p99);
        return sentences({confirmed, confirmation.fewerThatDo
                                         ? Message::tr("For this very trace, a fleet of %1 would do.")
                                               .with(Amount(*confirmation.fewerThatDo, Unit::Count))
                                         : Message()});
    }
    return sentences(
        {Message::tr("A simulation of %1 requests does not confirm the plan.").with(simulated.requests),
         confirmation.missed.empty() ? Message() : describe(confirmation.missed.front()),
         simulated.tooLong > 0 ? Message::tr("%1 of them are longer than the KV cache.").with(simulated.tooLong)
                               : Message(),
         confirmation.devicesThatDo
             ? Message::tr("With %1 devices it holds.").with(Amount(*confirmation.devicesThatDo, Unit::Count))
             : Message()});
}

Message choiceConfirmationText(const Evaluation& evaluation, const Analyses& analyses) {
    const std::vector<Contender> ranked = rankedAsChoices(evaluation);
    const Confirmation* confirmation =
        ranked.empty() || currentChoice(evaluation).apiWins ? nullptr : confirmationOf(ranked.front(), analyses);
    return confirmation != nullptr ? confirmationText(*confirmation, ranked.front().result()) : Message();
}

Message ttftLimitPattern(const Workload& workload) {
    switch (ttftStatisticOf(workload)) {
    case Statistic::Mean: return Message::tr("First token within %1");
    case Statistic::P50: return Message::tr("Half of first tokens within %1");
    case Statistic::P90: return Message::tr("90% of first tokens within %1");
    case Statistic::P99: break;
    }
    return Message::tr("99% of first tokens within %1");
}

Message tpotLimitPattern(const Workload& workload) {
    switch (tpotStatisticOf(workload)) {
    case Statistic::Mean: return Message::tr("Each token within %1");
    case Statistic::P50: return Message::tr("Half of answers within %1 a token");
    case Statistic::P90: return Message::tr("90% of answers within %1 a token");
    case Statistic::P99: break;
    }
    return Message::tr("99% of answers within %1 a token");
}

} // namespace rafter
