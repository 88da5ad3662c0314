#include "views/fitting_cards.h"

#include "units/list.h"
#include "views/labels.h"
#include "views/shares.h"

namespace rafter {
namespace {

enum class Absence { NotHeld, BadInput, DoesNotFit, CannotTrain, Unsupported, Overloaded };

Absence absenceOf(const Outcome* outcome) {
    if (outcome == nullptr || !outcome->result) {
        return outcome == nullptr ? Absence::NotHeld : Absence::BadInput;
    }
    switch (outcome->result->refusal->code) {
    case RefusalCode::DoesNotFit: return Absence::DoesNotFit;
    case RefusalCode::CannotTrain: return Absence::CannotTrain;
    case RefusalCode::Unsupported: break;
    case RefusalCode::Overloaded: return Absence::Overloaded;
    }
    return Absence::Unsupported;
}

Message absenceNote(Absence absence) {
    switch (absence) {
    case Absence::NotHeld: return Message::tr("Left out, as the workload is not on the card: %1");
    case Absence::BadInput: return Message::tr("Left out, as the settings contradict each other: %1");
    case Absence::DoesNotFit: return Message::tr("Left out, as the workload does not fit: %1");
    case Absence::CannotTrain: return Message::tr("Left out, as the device cannot train: %1");
    case Absence::Unsupported: return Message::tr("Left out, as the device cannot run the workload: %1");
    case Absence::Overloaded: return Message::tr("Left out, as the load is too high: %1");
    }
    return {};
}

std::optional<Message> whatTheBoardLacks(const Evaluation& evaluation) {
    if (evaluation.cards.empty()) {
        return Message::tr("There is no hardware on the board yet.");
    }
    if (!evaluation.study.current) {
        return Message::tr("There is no workload on the board yet.");
    }
    return std::nullopt;
}

} // namespace

std::vector<Message> leftOutNotes(const Evaluation& evaluation) {
    if (const auto lack = whatTheBoardLacks(evaluation)) {
        return {*lack};
    }
    std::map<Absence, std::vector<Message>> names;
    for (const CardEvaluation& card : evaluation.cards) {
        if (!fittingCard(evaluation, &card)) {
            names[absenceOf(card.outcome(evaluation.study.current))].push_back(Message::of(card.label));
        }
    }
    std::vector<Message> notes;
    notes.reserve(names.size());
    for (const auto& [absence, labels] : names) {
        notes.push_back(absenceNote(absence).with(listed(labels)));
    }
    return notes;
}

Message whyNoResult(const Evaluation& evaluation, const CardEvaluation* card) {
    if (const auto lack = whatTheBoardLacks(evaluation); lack || card == nullptr) {
        return lack.value_or(Message::tr("Select a card."));
    }
    const Outcome* outcome = card->outcome(evaluation.study.current);
    if (outcome == nullptr) {
        return Message::tr("%1 does not hold this workload.").with(card->label);
    }
    const Message cause =
        outcome->result ? outcome->result->refusal.value_or(Refusal()).reason : outcome->result.error();
    return Message::tr("%1: %2").with(card->label, cause);
}

Message noArithmeticNote() {
    return Message::tr("This work only moves data between devices, so there is no arithmetic to show. Its time is on "
                       "each card.");
}

std::vector<FittingCard> computingCards(const Evaluation& evaluation, std::vector<Message>& notes) {
    std::vector<FittingCard> cards = fittingCards(evaluation);
    if (std::erase_if(cards, [](const FittingCard& card) { return !computes(*card.result); }) > 0) {
        notes.push_back(noArithmeticNote());
    }
    return cards;
}

Message withBaseline(Amount now, double before) {
    const Amount pinned(before, now.unit);
    return readAlike(now, pinned) ? Message::of(now) : Message::tr("%1 (was %2)").with(now, pinned);
}

} // namespace rafter
