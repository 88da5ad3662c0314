#pragma once

#include "study/analyses.h"
#include "study/contenders.h"

namespace rafter {

/// The answer to "what should we get?", for the study's current workload.
struct Verdict {
    Message recommendation;    ///< A few sentences: the choice, its odds, and what would settle them.
    std::optional<Key> winner; ///< The best card, also where paying by the token beats it.
    bool isInDoubt = false;    ///< The runner-up has a fair chance.
};
Verdict verdictOf(const Evaluation& evaluation);

/// Whole sentences, such as "MI300X undercuts H100 below $1.90 an hour…"; none without a rival.
std::vector<Message> whatWouldChangeTheWinner(const TippingPoints& points);
/// The same, with another way of paying, tier, precision or set-up. It needs tipping points and the costs of pins.
std::vector<Message> whatWouldChangeTheAnswer(const Evaluation& evaluation, const Analyses& analyses);
/// Of the answer: whole sentences, the gravest first. Without one, why each card is out.
std::vector<Message> risksOf(const Evaluation& evaluation);

} // namespace rafter
