#pragma once

#include "calibrate/regression.h"

namespace rafter {

/// With the limits of the bands, a calibration has at most 400 numbers.
inline constexpr std::size_t kMostFactors = 374;

/// The fit in two steps: hardware from timed kernels, and then software, and what no kernel spoke of, from whole runs.
class Calibration {
public:
    /// Of the priors.
    enum class Widths { Assumed, FromTheSamples };

    /// Finds each row's slopes near the optimum, which all later fits share. That is most of the work.
    explicit Calibration(std::span<const Sample* const> samples, Widths widths = Widths::Assumed);

    /// Fits factors and bands to the samples that pass the filter. Safe to call from many threads.
    [[nodiscard]] Profiles fit(const SampleFilter& filter) const;

private:
    struct Progress {
        Regression regression;
        Spreads spreads;
    };
    [[nodiscard]] Progress step(Progress progress, bool ofHardware, const SampleFilter& filter) const;

    std::vector<const Sample*> m_samples;
    Widths m_widths;
    Progress m_nearOptimum;
    Progress m_onAllKernels;
};

/// Adjusts profiles to a user's own runs, moving only each run's own runtime on its own family.
Profiles refitProfiles(std::span<const Sample* const> samples, const Profiles& base);

} // namespace rafter
