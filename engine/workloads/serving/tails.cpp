#include "workloads/serving/tails.h"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <span>

namespace rafter {
namespace {

constexpr std::array kShares{0.5, 0.9, 0.99};
constexpr std::array kNormalScores{0.0, 1.2816, 2.3263};

double shareOf(Statistic percentile) {
    return kShares.at(static_cast<std::size_t>(percentile) - 1);
}

/// A prompt's own time as a few classes of equal width in its logarithm, which reach further on the slow side.
class PromptClasses {
public:
    explicit PromptClasses(const FirstToken& parts)
        : m_parts(parts), m_count(parts.spread > 0 && parts.prompt > Seconds() ? kClasses : 1) {
        constexpr double kLowest = -2.5;
        constexpr double kWidth = 0.25;
        const double sigma = logSpreadOf(parts.spread);
        const double usual = std::max((parts.prompt - parts.missChance * parts.missed).value, 0.0);
        double total = 0;
        for (std::size_t index = 0; index < m_count; ++index) {
            const double score = kLowest + kWidth * static_cast<double>(index);
            m_classes[index] = {std::exp(-score * score / 2), usual * std::exp(sigma * (score - sigma / 2))};
            total += m_classes[index].weight;
        }
        for (Class& each : m_classes) {
            each.weight /= total;
        }
        // Classes are smeared by their width, so that the percentiles move smoothly with every input.
        m_smear = std::max(kWidth * sigma, 1e-6);
    }

    [[nodiscard]] Seconds at(Statistic percentile) const {
        const double share = shareOf(percentile);
        double most = longest() + 1e-9;
        for (const Wait& wait : {m_parts.forPrompts, m_parts.forRoom}) {
            // Fewer than one in 400 wait longer.
            most += wait.chance > 0 ? wait.mean.value / wait.chance * std::max(std::log(400 * wait.chance), 0.0) : 0;
        }
        const auto excess = [&](double time) { return beyond(time) - (1 - share); };
        std::uintmax_t mostSteps = 40;
        const double atOnce = excess(0);
        const double found = atOnce <= 0
                                 ? 0
                                 : boost::math::tools::toms748_solve(
                                       excess, 0.0, most, atOnce, std::min(excess(most), 0.0),
                                       [](double low, double high) { return high - low < 1e-4 * high; }, mostSteps)
                                       .second;
        return m_parts.fixed + share * m_parts.step + Seconds(found);
    }

    [[nodiscard]] bool keeps(Statistic percentile, Seconds limit) const {
        const double share = shareOf(percentile);
        const Seconds left = limit - m_parts.fixed - share * m_parts.step;
        return left >= Seconds() && beyond(left.value) <= 1 - share;
    }

private:
    static constexpr std::size_t kClasses = 25;
    struct Class {
        double weight = 0;
        double time = 0;
    };

    [[nodiscard]] std::span<const Class> classes() const { return std::span(m_classes).first(m_count); }

    [[nodiscard]] double longest() const { return (classes().back().time + m_parts.missed.value) * (1 + m_smear); }

    /// The share of requests whose waits and prompt together take longer.
    [[nodiscard]] double beyond(double time) const {
        double share = 0;
        for (const Class& each : classes()) {
            const double hit = (1 - m_parts.missChance) * beyond(time, each.time);
            const double miss =
                m_parts.missChance > 0 ? m_parts.missChance * beyond(time, each.time + m_parts.missed.value) : 0;
            share += each.weight * (hit + miss);
        }
        return share;
    }

    [[nodiscard]] double beyond(double time, double own) const {
        const double done = std::clamp((time - own) / std::max(m_smear * own, 1e-12) + 0.5, 0.0, 1.0);
        double unhindered = done;
        for (const Wait& wait : {m_parts.forPrompts, m_parts.forRoom}) {
            if (done > 0 && wait.mean > Seconds()) {
                unhindered *= 1 - wait.chance * std::exp(-std::max(time - own, 0.0) * wait.chance / wait.mean.value);
            }
        }
        return 1 - unhindered;
    }

    const FirstToken& m_parts;
    std::size_t m_count;
    std::array<Class, kClasses> m_classes{};
    double m_smear = 0;
};

} // namespace

double chanceOfWaiting(double servers, double occupancy) {
    return std::pow(occupancy, std::sqrt(2 * (servers + 1)) - 1);
}

double logSpreadOf(double spread) {
    return std::sqrt(std::log1p(spread * spread));
}

double FirstToken::variance() const {
    if (prompt <= Seconds()) {
        return 0;
    }
    const double ofMiss = missed / prompt;
    const double ofLength = spread * (1 - missChance * ofMiss);
    return ofLength * ofLength + missChance * (1 - missChance) * ofMiss * ofMiss;
}

Seconds FirstToken::at(Statistic statistic) const {
    return statistic == Statistic::Mean ? mean() : PromptClasses(*this).at(statistic);
}

bool FirstToken::keeps(Statistic statistic, Seconds limit) const {
    return statistic == Statistic::Mean ? mean() <= limit : PromptClasses(*this).keeps(statistic, limit);
}

Distribution FirstToken::distribution() const {
    const PromptClasses classes(*this);
    return {mean(), classes.at(Statistic::P50), classes.at(Statistic::P90), classes.at(Statistic::P99)};
}

Distribution logNormalAround(Seconds mean, double logSpread, Seconds least, Seconds most) {
    const auto at = [&](std::size_t index) {
        return std::clamp(mean * std::exp(logSpread * (kNormalScores.at(index) - logSpread / 2)), std::min(least, mean),
                          std::max(most, mean));
    };
    return {mean, at(0), at(1), at(2)};
}

} // namespace rafter
