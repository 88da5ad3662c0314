#include "present/on_device/baseline_marks.h"

namespace rafter {

std::optional<FittingCard> pinnedCard(const Evaluation& evaluation) {
    return fittingCard(evaluation, evaluation.baseline.get());
}

ChartLine lineOf(const FittingCard& card) {
    const Message name = Message::of(card.label());
    return {.info = {.name = name, .card = card.key()}, .ink = cardInk(card.style()), .label = name};
}

} // namespace rafter
