#include "workloads/serving/reuse.h"

#include "workloads/serving/traffic/trace.h"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>

namespace rafter {
namespace {

/// A cache that evicts what was used longest ago holds all that the last so many requests have touched, and that number
/// fills it (Che et al. 2002).
class RecentRequests {
public:
    RecentRequests(const Replica& replica, const CacheLoad& load)
        : m_request(replica.request()), m_parts(promptPartsOf(replica.job().inputs.workload)), m_load(load) {
        const Workload& workload = replica.job().inputs.workload;
        const bool isAware = workload.routing != "random";
        const double copies = replica.attentionCopies();
        const auto prefixes = static_cast<double>(workload.prefixes.value_or(1));
        m_caches = isAware ? 1 : load.replicas * copies;
        m_prefixes = copies * std::max(isAware ? prefixes / load.replicas / copies : prefixes, 1.0);
        m_betweenTurns = std::max(load.arrivals * workload.turnInterval.value_or(Seconds(1)), 1e-9);
    }

    [[nodiscard]] double prefixes() const { return m_prefixes; }
    [[nodiscard]] double own() const { return m_parts.perTurn * (m_parts.turns + 1) / 2; }

    struct Found {
        double prefixChance = 0;
        double sessionChance = 0;
        double tokens = 0;
    };

    [[nodiscard]] Found foundIn(double cacheTokens) const {
        const double window = windowIn(cacheTokens);
        Found found{.prefixChance = touchedShare(window)};
        found.tokens = found.prefixChance * m_parts.shared;
        // The last visit to this cache was so many turns ago, and left the turns up to that one.
        constexpr double kFurthestBack = 64;
        const double turns = m_parts.turns;
        for (int back = 1; back < std::min(turns, kFurthestBack); ++back) {
            const double chance =
                std::pow(1 - 1 / m_caches, back - 1) / m_caches * (1 - std::exp(-window / (back * m_betweenTurns)));
            found.tokens += chance * m_parts.perTurn * (turns - back) * (turns - back + 1) / (2 * turns);
            found.sessionChance = back == 1 ? chance : found.sessionChance;
        }
        return found;
    }

private:
    [[nodiscard]] double windowIn(double cacheTokens) const {
        constexpr double kLongest = 1e12;
        const auto excessAt = [&](double window) { return tokensOf(window) - cacheTokens; };
        double low = 0;
        double atLow = excessAt(low);
        for (double high = 16; atLow < 0 && low < kLongest; high *= 16) {
            const double atHigh = excessAt(high);
            if (atHigh > 0) {
                std::uintmax_t mostSteps = 60;
                const auto isNear = [](double one, double other) { return other - one < 1e-3; };
                return boost::math::tools::toms748_solve(excessAt, low, high, atLow, atHigh, isNear, mostSteps).first;
            }
            low = high;
            atLow = atHigh;
        }
        return low;
    }

    [[nodiscard]] double touchedShare(double window) const {
        return 1 - std::pow(1 - 1 / m_prefixes, std::max(window + m_load.running, 1.0));
    }

    [[nodiscard]] double tokensOf(double window) const {
        // A session that comes back within the window is held once.
        const double returning = (1 - 1 / m_parts.turns) / m_caches;
        const double sessions =
            (1 - returning) * window + returning * m_betweenTurns * (1 - std::exp(-window / m_betweenTurns));
        const double rest = m_request.prompt - m_parts.shared - own();
        return m_prefixes * touchedShare(window) * m_parts.shared + sessions * own() +
               window * (rest + m_request.output) + m_load.running * (own() + rest + m_request.output / 2);
    }

    const Request& m_request;
    PromptParts m_parts;
    CacheLoad m_load;
    double m_caches = 1; ///< That a session's turns are scattered over.
    double m_prefixes = 1;
    double m_betweenTurns = 0; ///< Requests that reach this replica meanwhile.
};

} // namespace

PromptParts promptPartsOf(const Workload& workload) {
    const auto text = static_cast<double>(*workload.inputTokens);
    const double shared =
        std::min(static_cast<double>(workload.sharedPrefixTokens.value_or(0)), std::max(text - 1, 0.0));
    const auto turns = static_cast<double>(workload.turns.value_or(1));
    return {shared, 2 * (text - shared) / (turns + 1), turns};
}

Request requestOf(const Workload& workload, const Model& model) {
    const auto text = static_cast<double>(*workload.inputTokens);
    const auto images = static_cast<double>(workload.images.value_or(0));
    // Even on a full hit the last token is run again, for its logits.
    return {.prompt = text + (images > 0 ? images * tokensPerImage(model) : 0),
            .cached = std::clamp(workload.prefixHitRate.value_or(0) * text, 0.0, std::max(text - 1, 0.0)),
            .output = static_cast<double>(*workload.outputTokens),
            .images = images,
            .spread = workload.inputSpread.value_or(0),
            .outputSpread = workload.outputSpread.value_or(0)};
}

Request withReuse(const Replica& replica, const CacheLoad& load) {
    const Case& job = replica.job();
    Request request = replica.request();
    const double onDevices = replica.cacheTokens();
    const double withHost = onDevices + replica.hostCacheTokens();
    const double most = request.prompt - 1;
    if (job.trace) {
        const auto foundIn = [&](double tokens) {
            return most * hitRateOf(job.trace->summary, tokens, load.replicas, job.inputs.workload.routing != "random");
        };
        request.cached = foundIn(withHost);
        request.fromHost = request.cached - foundIn(onDevices);
        request.evicted = foundIn(HUGE_VAL) - request.cached;
        return request;
    }
    const RecentRequests recent(replica, load);
    const PromptParts parts = promptPartsOf(job.inputs.workload);
    const RecentRequests::Found found = recent.foundIn(withHost);
    request.shared = parts.shared;
    request.prefixes = recent.prefixes();
    request.cached = std::min(found.tokens, most);
    request.fromHost = withHost > onDevices ? found.tokens - recent.foundIn(onDevices).tokens : 0;
    request.evicted = std::max(parts.shared + recent.own() - parts.perTurn - found.tokens, 0.0);
    request.missChance =
        std::max(parts.shared > 0 ? 1 - found.prefixChance : 0, (1 - found.sessionChance) * (1 - 1 / parts.turns));
    return request;
}

} // namespace rafter
