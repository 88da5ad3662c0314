#pragma once

#include "rafter/scenario.h"

#include <array>

namespace rafter {

/// A time over all requests.
struct Distribution {
    Seconds mean;
    Seconds p50;
    Seconds p90;
    Seconds p99;

    [[nodiscard]] Seconds at(Statistic statistic) const {
        return std::array{mean, p50, p90, p99}.at(static_cast<std::size_t>(statistic));
    }
};

/// Where all requests fare alike.
inline Distribution alike(Seconds time) {
    return {time, time, time, time};
}

/// A queue's wait, which is exponential for those who wait at all.
struct Wait {
    double chance = 0;
    Seconds mean; ///< Over all, whether they wait or not.
};

/// The chance that an arrival finds every one of `servers` taken (Sakasegawa 1977).
double chanceOfWaiting(double servers, double occupancy);

/// The parts of the time to a first token.
struct FirstToken {
    Seconds fixed;
    Seconds step;   ///< That under way on arrival; the wait for its end is uniform.
    Seconds prompt; ///< A mean prompt's own time. It is log-normal, as the lengths are.
    double spread = 0;
    double missChance = 0; ///< That a prefix has been evicted,
    Seconds missed;        ///< and what that then adds. Its mean is a part of `prompt`.
    Wait forPrompts;
    Wait forRoom;

    [[nodiscard]] Seconds mean() const { return fixed + step / 2 + prompt + forPrompts.mean + forRoom.mean; }
    /// Of a prompt's own time, ÷ the square of its mean.
    [[nodiscard]] double variance() const;
    [[nodiscard]] Seconds at(Statistic statistic) const;
    /// Whether at() is within the limit, for a fraction of its work.
    [[nodiscard]] bool keeps(Statistic statistic, Seconds limit) const;
    [[nodiscard]] Distribution distribution() const;
};

/// The standard deviation of the logarithm, for lengths whose standard deviation is `spread` times their mean.
double logSpreadOf(double spread);

/// A log-normal time whose logarithm has that standard deviation, kept between its bounds.
Distribution logNormalAround(Seconds mean, double logSpread, Seconds least, Seconds most);

} // namespace rafter
