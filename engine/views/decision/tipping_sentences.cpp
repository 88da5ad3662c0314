#include "cost/curves.h"
#include "cost/fleet.h"
#include "cost/paying.h"
#include "planning/caveats.h"
#include "planning/quality.h"
#include "units/list.h"
#include "views/decision/verdict.h"
#include "views/decision/wording.h"

namespace rafter {
namespace {

Message tippingSentence(const std::string& rival, const std::string& winner, const TippingPrice& price) {
    const Amount limit(price.dollars, Unit::Dollars);
    const Amount now(price.now, Unit::Dollars);
    return price.plan ? Message::tr("%1, %2, undercuts %5 below %3 an hour (now %4).")
                            .with(rival, wayOfPaying(price.plan), limit, now, winner)
                      : Message::tr("%1 undercuts %4 below a price of %2 (now %3).").with(rival, limit, now, winner);
}

Message apiSentence(const Choice& choice, const Contender& best) {
    if (!choice.api) {
        return {};
    }
    const ApiCost& api = *choice.api;
    const Cost& cost = best.cost();
    const Dollars hardware(cost.best->total.value);
    if (!choice.apiWins) {
        return api.cheapest < hardware
                   ? Message::tr("The cheapest seller of tokens, %1, asks only %2, perhaps for a quantised model.")
                         .with(apiProviderText(api.cheapestProvider), api.cheapest)
                   : Message();
    }
    // A fuller fleet costs more too, so this is a lower bound.
    return Message::tr("Hardware cannot pay below a peak of %1 %2, which is %3 times today's.")
        .with(cost.fleet.demand * (hardware / api.total), rateLabel(best.result().workUnit), hardware / api.total);
}

Message runsSentence(const Contender& winner) {
    const Cost& cost = winner.cost();
    const std::optional<double> utilization = owningPaysAbove(cost);
    if (!cost.fleet.isTraining || !utilization || !mayOwn(cost) || !mayRent(cost)) {
        return {};
    }
    return Message::tr("Owning %1 beats renting it on demand from %2 runs a year.")
        .with(winner.label(), runsPerYearAt(*utilization, cost));
}

Message tierSentence(const TippingPoints::Tier& apart) {
    return sentences({Message::tr("Only %1 rent %2, for %3.").with(label(apart.tier), apart.card, apart.total),
                      apart.rival.empty()
                          ? Message()
                          : Message::tr("In that tier, %1 costs %2.").with(apart.rival, apart.rivalTotal)});
}

Message precisionSentence(const TippingPoints::Precision& lower, const Contender& winner) {
    return sentences({Message::tr("In %1, %2 costs %3 less.")
                          .with(formatName(lower.format), winner.label(), Amount(lower.saving, Unit::Percent)),
                      winner.cost().fleet.isTraining ? Message::tr("Check that the loss curve holds.")
                                                     : qualityCaveat(lower.format, *winner.outcome->model)});
}

} // namespace

std::vector<Message> whatWouldChangeTheWinner(const TippingPoints& points) {
    std::vector<Message> tips;
    for (const auto& [rival, price] : points.prices) {
        tips.push_back(tippingSentence(rival, points.winner, price));
    }
    if (points.utilization) {
        tips.push_back(
            Message::tr("At %1 utilisation, %2 undercuts %3.")
                .with(Amount(points.utilization->at, Unit::Percent), points.utilization->rival, points.winner));
    }
    return tips;
}

std::vector<Message> whatWouldChangeTheAnswer(const Evaluation& evaluation, const Analyses& analyses) {
    std::vector<Message> changes;
    const std::vector<Contender> ranked = rankedAsChoices(evaluation);
    if (!ranked.empty()) {
        const Contender& winner = ranked.front();
        const Choice& choice = currentChoice(evaluation);
        TippingPoints points = analyses.tippingPoints;
        points.prices.resize(std::min<std::size_t>(points.prices.size(), 1));
        changes = choice.apiWins ? changes : whatWouldChangeTheWinner(points);
        changes.insert(changes.end(),
                       {apiSentence(choice, winner), runsSentence(winner), againstOwningText(winner.costed()),
                        points.otherTier ? tierSentence(*points.otherTier) : Message(),
                        points.lowerPrecision ? precisionSentence(*points.lowerPrecision, winner) : Message()});
    }
    std::vector<Message> pinned;
    for (const CardEvaluation& card : evaluation.cards) {
        if (const auto worth = analyses.pinCosts.find(card.card.key); worth != analyses.pinCosts.end()) {
            pinned.push_back(Message::tr("%1 (%2)").with(card.label, worth->second));
        }
    }
    changes.push_back(pinned.empty() ? Message() : Message::tr("Cards with pinned inputs: %1.").with(listed(pinned)));
    std::erase_if(changes, [](const Message& change) { return change.empty(); });
    return changes;
}

} // namespace rafter
