#include "planning/counts.h"

#include "workloads/training/training_detail.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace rafter {
namespace {

/// A model that does not fit on so many fits on none.
constexpr Count kMostToFit = 1024;

/// The next count with at most three significant bits (5, 6, 7, 8, 10, 12 … 1280, 1536): these share out evenly,
/// and lie at most a quarter apart.
Count roundCountFrom(double least, const CountRange& range) {
    const Count step = least > static_cast<double>(range.node) ? std::lcm(range.step, range.node) : range.step;
    const auto steps = static_cast<std::uint64_t>(std::clamp(std::ceil(least / static_cast<double>(step)), 1.0, 1e9));
    const std::uint64_t grain = std::max<std::uint64_t>(1, std::bit_floor(steps) / 4);
    return static_cast<Count>((steps + grain - 1) / grain * grain) * step;
}

/// Few devices can be slow for want of memory, so a jump from there allows for reaching half of the peak later.
double cautionFor(const Result& result) {
    return result.training ? std::clamp(result.training->mfu / 0.5, 0.25, 1.0) : 0.25;
}

} // namespace

std::optional<Count> fewestDevices(const CountRange& range, const std::function<CountTrial(Count)>& tryCount) {
    double fastest = 0;
    int fruitless = 0;
    for (Count count = range.step; count <= range.most && fruitless < 2;) {
        const CountTrial trial = tryCount(count);
        if (trial.result != nullptr && trial.shortfall <= 1) {
            return count;
        }
        if (trial.isLast) {
            break;
        }
        const auto devices = static_cast<double>(count);
        const auto doubled =
            static_cast<double>(2 * std::bit_floor(static_cast<std::uint64_t>(count / range.step)) * range.step);
        double next = doubled;
        if (trial.result != nullptr) {
            const double wanted = trial.shortfall > 2
                                      ? std::max(doubled, devices * trial.shortfall * cautionFor(*trial.result))
                                      : std::min(doubled, devices * trial.shortfall);
            next = std::max(devices + 1, std::fmin(wanted, static_cast<double>(range.most)));
        }
        // A count between two powers of two may be slow only because it shares the batch out badly.
        const double speed = trial.result != nullptr ? trial.result->throughput.value : 0;
        const bool gains = speed > fastest * 1.01 || (fastest == 0 && count < kMostToFit);
        fruitless = gains ? 0 : fruitless + (doubled == 2 * devices ? 1 : 0);
        fastest = std::max(fastest, speed);
        count = roundCountFrom(next, range);
    }
    return std::nullopt;
}

} // namespace rafter
