#include "compare/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rafter {

std::vector<Contender> contendersOf(const Evaluation& evaluation) {
    std::vector<Contender> contenders;
    for (const CardEvaluation& card : evaluation.cards) {
        const Outcome* outcome = card.outcome(evaluation.study.current);
        if (outcome != nullptr && outcome->cost) {
            contenders.push_back({&card, outcome});
        }
    }
    return contenders;
}

std::vector<Contender> rankedByCost(const Evaluation& evaluation) {
    std::vector<Contender> ranked = contendersOf(evaluation);
    std::erase_if(ranked, [](const Contender& entry) { return !entry.cost().best; });
    std::ranges::stable_sort(ranked, {}, [](const Contender& entry) {
        return std::pair(!entry.cost().missed.empty(), entry.cost().best->total.value);
    });
    return ranked;
}

Band headlineCost(const Cost& cost) {
    if (cost.fleet.isTraining || cost.fleet.isProduct) {
        return cost.best->total;
    }
    const Band& each = cost.best->perWork;
    return {1e6 * each.value, 1e6 * each.low, 1e6 * each.high};
}

// Independent errors add in quadrature. A gap beyond the sum of the facing half-bands, so added, has the right sign
// nine times in ten. Prices alone are not known to better than a twentieth.
bool tooCloseToCall(const Band& one, const Band& other) {
    const Band& lower = one.value < other.value ? one : other;
    const Band& upper = one.value < other.value ? other : one;
    if (lower.value <= 0) {
        return upper.value <= 0;
    }
    const double doubt = std::hypot(std::log(lower.high / lower.value), std::log(upper.value / upper.low));
    return std::log(upper.value / lower.value) < std::max(doubt, 0.05);
}

std::vector<std::size_t> paretoFront(const std::vector<ParetoPoint>& points) {
    std::vector<std::size_t> order(points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return std::pair(points[index].x, points[index].y); });
    std::vector<std::size_t> front;
    for (const std::size_t index : order) {
        if (front.empty() || points[index].y > points[front.back()].y) {
            front.push_back(index);
        }
    }
    std::ranges::reverse(front);
    return front;
}

} // namespace rafter
