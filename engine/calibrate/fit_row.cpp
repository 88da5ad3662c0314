#include "calibrate/fit_row.h"

#include "estimate/bands.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>

namespace rafter {

void FitRow::moveTo(const Profile& logFactors, bool probes) {
    Profile profile;
    for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
        profile[parameter] = scaled(parameter, m_base[parameter], std::exp(logFactors[parameter]));
    }
    const auto result = m_sample->estimateUnder(profile);
    m_errors = errorsOf(result);
    if (const Measurement& row = *m_sample->row; result && row.measured.value) {
        m_speedGap = std::log(result->metrics.at(row.metric).value / *row.measured.value);
    }
    if (result && probes) {
        probeSlopes(profile, *result);
    }
    for (std::vector<Slope>& slopes : m_slopes) {
        for (Slope& slope : slopes) {
            slope.estimatedAt = logFactors[slope.parameter];
        }
    }
}

FitRow::Errors FitRow::errorsOf(const std::optional<Result>& result) const {
    const Measurement& row = *m_sample->row;
    Errors errors;
    if (result && row.timed()) {
        const double ratio = result->metrics.at(row.metric).value / *row.measured.value;
        errors[indexOf(Observed::Time)] = isRate(row.metric) ? -std::log(ratio) : std::log(ratio);
    }
    if (result && row.measured.power) {
        errors[indexOf(Observed::ChipPower)] = std::log(result->power.chip / *row.measured.power);
    }
    if (result && row.measured.systemPower) {
        errors[indexOf(Observed::SystemPower)] = std::log(result->power.system / *row.measured.systemPower);
    }
    return errors;
}

void FitRow::probeSlopes(const Profile& profile, const Result& result) {
    constexpr double kProbe = 0.05;
    constexpr double kFlat = 1e-3;
    // Probes keep the layout that was just found, which spares its search.
    Sample settled = *m_sample;
    settled.job.inputs = result.inputs;
    const auto before = std::exchange(m_slopes, {});
    const std::vector<Slope>& movedTime = before[indexOf(Observed::Time)];
    for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
        const bool power = isPowerParameter(parameter);
        const bool matters =
            power ? has(Observed::ChipPower) || has(Observed::SystemPower)
                  : has(Observed::Time) &&
                        (movedTime.empty() || std::ranges::count(movedTime, parameter, &Slope::parameter) > 0);
        if (!matters || profile[parameter] == 0 || !priors().isFitted(parameter)) {
            continue;
        }
        Profile probe = profile;
        probe[parameter] = scaled(parameter, probe[parameter], std::exp(kProbe));
        const Errors moved = errorsOf(settled.estimateUnder(probe));
        for (std::size_t what = 0; what < kObservedCount; ++what) {
            const bool counts = power == (what != indexOf(Observed::Time)) && moved[what] && m_errors[what];
            if (const double slope = counts ? (*moved[what] - *m_errors[what]) / kProbe : 0; std::abs(slope) > kFlat) {
                m_slopes[what].push_back({parameter, slope});
            }
        }
    }
}

} // namespace rafter
