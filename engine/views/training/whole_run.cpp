#include "cost/run_footprint.h"
#include "views/baseline.h"
#include "views/decision/wording.h"
#include "views/fitting_cards.h"
#include "views/training/outlook.h"
#include "views/training/wording.h"

#include <algorithm>

namespace rafter {
namespace {

/// The size of a run that names none is the one that its cost assumes.
TrainingRun runOf(const Contender& card) {
    return *wholeRun(card.result(), card.cost().work);
}

void addTimeRows(DataTable& table, const std::vector<Contender>& cards) {
    const auto bound = [](Seconds time) {
        DataCell cell = withHint(Amount(time), Message::tr("Eight runs in ten should lie between the two."));
        cell.ink = {InkRole::Muted};
        return cell;
    };
    addContenderRow(
        table, cards, Message::tr("Time"), [](const Contender& card) { return DataCell(Amount(runOf(card).time)); },
        RowRole::Total);
    addContenderRow(table, cards, Message::tr("likely from"),
                    [&](const Contender& card) { return bound(runOf(card).soonest); });
    addContenderRow(table, cards, Message::tr("likely up to"),
                    [&](const Contender& card) { return bound(runOf(card).latest); });
}

Message runFinding(std::vector<Contender> cards) {
    std::ranges::stable_sort(cards, {}, [](const Contender& card) { return runOf(card).time; });
    const Contender& first = cards.front();
    const auto speed = [](const Contender& card) {
        return uncertainFigure(card.result().throughput, card.result(), *card.card->device);
    };
    if (const double chance = cards.size() > 1 ? chanceOfLess(speed(cards[1]), speed(first)) : 1;
        chance < kClearChance) {
        return Message::tr("%1 finishes before %2, with a chance of %3")
            .with(first.label(), cards[1].label(), chanceText(chance));
    }
    return (first.result().workUnit == WorkUnit::Token ? Message::tr("%1 needs %3 for %2 tokens")
                                                       : Message::tr("%1 needs %3 for %2 samples"))
        .with(first.label(), Amount(first.cost().work, Unit::Compact), runOf(first).time);
}

DataCell chanceCell(const Contender& card) {
    const std::optional<double> chance = runOf(card).chanceInTime;
    if (!chance) {
        return {};
    }
    DataCell cell = withHint(Amount(*chance, Unit::Percent),
                             Message::tr("From the errors of past estimates against measurements."));
    cell.text = chanceText(*chance);
    cell.ink = {*chance < 0.5 ? InkRole::Warning : InkRole::Text};
    return cell;
}

DataCell goodputCell(const Contender& card) {
    const Goodput& goodput = card.result().training->goodput;
    return withHint(Amount(goodput.share, Unit::Percent),
                    Message::tr("Assumed: a failure every %1, which costs %2 and the work since the last checkpoint. "
                                "One is written every %3 and takes %4.")
                        .with(goodput.betweenFailures, goodput.restart, goodput.interval, goodput.checkpoint));
}

DataCell runCostCell(const Contender& card) {
    const std::optional<BestCost>& best = card.cost().best;
    return best ? withHint(Amount(best->total.value, Unit::Dollars),
                           Message::tr("Cheapest when %1, porting included.").with(wayOfPaying(best->plan)))
                : mutedCell(Message::tr("no price"));
}

DataCell deadlineCell(const DeadlineAnswer& answer, DeadlineRow row) {
    if (const std::optional<Result>& found = row == DeadlineRow::Likely ? answer.likely : answer.safe) {
        const TrainingRun run = *wholeRun(*found);
        DataCell cell =
            withHint(Amount(*found->inputs.setup.devices),
                     Message::tr("%1 as %2; the chance of being in time is %3. Click to use this count.")
                         .with(run.time, splitText(found->training->layout), chanceText(*run.chanceInTime)));
        cell.ink = {InkRole::Accent};
        return cell;
    }
    if (!answer.fastest) {
        return {};
    }
    return withHint(mutedCell(Message::tr("none")),
                    Message::tr("The soonest is %1, on %2 devices: a global batch of %3 cannot feed more to any gain.")
                        .with(wholeRun(*answer.fastest)->time, *answer.fastest->inputs.setup.devices,
                              *answer.fastest->inputs.workload.globalBatch));
}

void addDeadlineRows(DataTable& table, const std::vector<Contender>& cards, const Analyses& analyses) {
    addContenderRow(table, cards, Message::tr("Chance in time"), chanceCell);
    for (const DeadlineRow row : {DeadlineRow::Likely, DeadlineRow::Safe}) {
        const std::size_t before = table.rows.size();
        addContenderRow(
            table, cards,
            row == DeadlineRow::Likely ? Message::tr("Devices needed")
                                       : Message::tr("To be %1 sure").with(Amount(kSafeChance, Unit::Percent)),
            [&](const Contender& card) {
                const auto outlook = analyses.outlooks.find(card.card->card.key);
                return outlook != analyses.outlooks.end() ? deadlineCell(outlook->second->deadline, row) : DataCell();
            });
        if (table.rows.size() > before) {
            table.rows.back().id = static_cast<int>(row);
        }
    }
    for (const Contender& card : cards) {
        const auto outlook = analyses.outlooks.find(card.card->card.key);
        if (outlook != analyses.outlooks.end() && outlook->second->deadline.fastest &&
            !outlook->second->deadline.likely) {
            table.notes.push_back(Message::tr("%1: %2").with(
                card.label(), deadlineCell(outlook->second->deadline, DeadlineRow::Likely).hint));
        }
    }
}

void addFootprintRows(DataTable& table, const std::vector<Contender>& cards) {
    const auto footprint = [](const Contender& card) { return runFootprint(runOf(card).systemEnergy, card.cost()); };
    addContenderRow(table, cards, Message::tr("Device-hours"), [](const Contender& card) {
        return DataCell(Amount(runOf(card).deviceTime / kHour, Unit::Compact));
    });
    addContenderRow(table, cards, Message::tr("Energy"), [&](const Contender& card) {
        return withHint(
            Amount(footprint(card).energy),
            Message::tr(
                "With hosts and cooling, while it runs. The Cost tab adds the cluster's idle time between runs."));
    });
    addContenderRow(table, cards, Message::tr("Tonnes of CO₂e"), [&](const Contender& card) {
        return withHint(Amount(footprint(card).carbonKg / 1000),
                        Message::tr("From that energy, on the grid chosen in the Cost tab."));
    });
    addContenderRow(table, cards, Message::tr("Cost"), runCostCell, RowRole::Total);
}

ChartBar runTimeBar(const Contender& card) {
    const TrainingRun run = runOf(card);
    return {.info = {.name = Message::of(card.label()),
                     .details = {Message::tr("Likely %1 to %2").with(run.soonest, run.latest)},
                     .card = card.card->card.key},
            .segments = {{run.time / kDay, cardInk(card.style())}},
            .range = ChartSpan{run.soonest / kDay, run.latest / kDay},
            .text = Message::of(run.time)};
}

} // namespace

Chart runTimeChart(const Evaluation& evaluation) {
    Chart chart{.title = Message::tr("Time to train"), .x = {.title = Message::tr("Days")}};
    const std::vector<Contender> cards = contendersOf(evaluation);
    if (cards.empty() || !isTraining(evaluation)) {
        chart.notes = leftOutNotes(evaluation);
        return chart;
    }
    std::ranges::transform(cards, std::back_inserter(chart.bars), runTimeBar);
    if (const auto pinned = baselineContender(evaluation)) {
        addBaselineBar(chart, runTimeBar(*pinned));
    }
    const Result& first = cards.front().result();
    const Amount work(cards.front().cost().work, Unit::Compact);
    chart.finding = (first.workUnit == WorkUnit::Token ? Message::tr("%1 tokens, failures included")
                                                       : Message::tr("%1 samples, failures included"))
                        .with(work);
    if (const auto deadline = first.inputs.workload.targets.deadline) {
        chart.guides.push_back(
            {.axis = ChartDirection::X, .value = *deadline / kDay, .label = Message::tr("deadline")});
    }
    return chart;
}

DataTable wholeRunTable(const Evaluation& evaluation, const Analyses& analyses) {
    DataTable table{.title = Message::tr("The whole run"), .notes = leftOutNotes(evaluation)};
    const std::vector<Contender> cards = contendersOf(evaluation);
    if (cards.empty() || !isTraining(evaluation)) {
        return table;
    }
    table.columns = columnsFor(cards);
    addContenderRow(table, cards, Message::tr("Devices"), [](const Contender& card) {
        return withHint(Amount(*card.result().inputs.setup.devices), splitText(card.result().training->layout));
    });
    addContenderRow(table, cards, Message::tr("MFU"), [](const Contender& card) {
        return withHint(Amount(card.result().training->mfu, Unit::Percent),
                        Message::tr("Model FLOPs utilisation: the model's own operations, as a share of the peak."));
    });
    addContenderRow(table, cards, Message::tr("Goodput"), goodputCell);
    addContenderRow(table, cards, Message::tr("Failures"),
                    [](const Contender& card) { return DataCell(Amount(runOf(card).failures, Unit::Count)); });
    addTimeRows(table, cards);
    addDeadlineRows(table, cards, analyses);
    addFootprintRows(table, cards);
    table.finding = runFinding(cards);
    return table;
}

} // namespace rafter
