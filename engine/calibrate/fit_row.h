#pragma once

#include "calibrate/sample.h"

namespace rafter {

enum class Observed { Time, ChipPower, SystemPower };
inline constexpr std::size_t kObservedCount = 3;

/// One measurement as a fit sees it: the logarithms of estimated ÷ measured, and their slopes by the logarithm of each
/// parameter's factor.
class FitRow {
public:
    struct Slope {
        Parameter parameter;
        double value = 0;
        double estimatedAt = 0; ///< The logarithm of its factor.
    };

    FitRow(const Sample& sample, const Profile& base) : m_sample(&sample), m_base(base) {}

    /// Estimates the row under these factors. The slopes stay, unless they are probed afresh.
    void moveTo(const Profile& logFactors, bool probes);

    [[nodiscard]] const Sample& sample() const { return *m_sample; }
    /// False where the row did not measure that, or is refused.
    [[nodiscard]] bool has(Observed what) const { return m_errors.at(indexOf(what)).has_value(); }
    /// Where it was last estimated.
    [[nodiscard]] double error(Observed what) const { return m_errors.at(indexOf(what)).value(); }
    [[nodiscard]] const std::vector<Slope>& slopes(Observed what) const { return m_slopes.at(indexOf(what)); }
    /// The error of the speed, also for a row that is not timed.
    [[nodiscard]] double speedGap() const { return m_speedGap; }

private:
    using Errors = std::array<std::optional<double>, kObservedCount>;

    static std::size_t indexOf(Observed what) { return static_cast<std::size_t>(what); }
    [[nodiscard]] Errors errorsOf(const std::optional<Result>& result) const;
    void probeSlopes(const Profile& profile, const Result& result);

    const Sample* m_sample;
    Profile m_base;
    Errors m_errors;
    std::array<std::vector<Slope>, kObservedCount> m_slopes;
    double m_speedGap = 0;
};

} // namespace rafter
