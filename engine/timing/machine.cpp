#include "timing/machine.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// For an engine whose clock is not published.
constexpr PerSecond kUsualClock{1e9};

/// The peak that narrower formats are compared with: 16 bits, or 8 on an engine that has nothing wider.
OpsPerSecond plainPeakOf(const Engine& engine) {
    const Format wide = preferredWideFormat(engine);
    return peakOf(engine, nominalBits(wide) < 8 && engine.peak.contains(Format::Int8) ? Format::Int8 : wide);
}

/// Scaling, accumulation and control do not speed up with a narrow or sparse format.
double keptOf(double promised, const Profile& profile) {
    return promised > 1 ? std::pow(promised, profile[Parameter::NarrowGain] - 1) : 1;
}

/// An array takes its operands in along its sides, so their flow grows only with the root of its multipliers
/// (Kung 1982, "Why systolic architectures?"). Layers with few channels wait for it.
BytesPerSecond sideRate(const Engine& engine, OpsPerSecond peak, Bytes element) {
    const PerSecond cycles = engine.units * engine.clock.value_or(kUsualClock);
    return Bytes(std::sqrt(peak.value / 2 / cycles.value * element.value)) * cycles;
}

} // namespace

Machine::Machine(const Engine& engine, const MemoryLevels& levels, const Precision& precision, const Profile& profile,
                 const EngineUse& use)
    : m_engine(&engine), m_levels(levels), m_precision(precision), m_profile(profile), m_use(use),
      m_element(precision.activationBytes()) {
    const OpsPerSecond chosen = peakOf(engine, precision.compute);
    const OpsPerSecond plain = plainPeakOf(engine);
    const auto rateAt = [&](OpsPerSecond peak) {
        // The further a matrix unit outruns the vector unit that feeds it, the less of its peak is reached.
        const double lead = std::max(std::min(peak, plain) / engine.vectorPeak, 1.0);
        return MatrixRate{peak, keptOf(peak / plain, profile) * std::pow(lead, -profile[Parameter::MatrixSag])};
    };
    m_matrixRates.fill(rateAt(chosen));
    for (const auto& [format, peak] : engine.peak) {
        if (peak < chosen) {
            m_matrixRates.at(static_cast<std::size_t>(format)) = rateAt(peak);
        }
    }
    m_sparseSpeedup = precision.sparse ? engine.sparseSpeedup.value_or(1) : 1;
    m_sparseKept = keptOf(m_sparseSpeedup, profile);
    m_referencePeak = mainRoof().peak;
    m_vectorPeak = std::min(engine.vectorPeak, chosen);
    m_vectorRate = m_vectorPeak * (profile[Parameter::VectorCompute] * use.units * use.clock);
    m_feedRate = use.ownDatapath
                     ? BytesPerSecond(HUGE_VAL)
                     : sideRate(engine, chosen, m_element) * profile[Parameter::Feed] * use.units * use.clock;
    // Memory keeps its own clock, but a slow chip can issue requests for only part of its bandwidth.
    const double issued = std::min(1.0, 1.5 * use.clock);
    m_memoryRate = levels.main.bandwidth * (issued * profile[Parameter::Bandwidth] / use.lanes);
    setResidency({});
}

void Machine::place(Bytes weights) {
    setResidency(residencyOf(weights, m_levels, m_profile[Parameter::WeightCache], m_profile[Parameter::SramReach]));
}

void Machine::setResidency(const Residency& residency) {
    m_residency = residency;
    const BytesPerSecond link = m_levels.host.bandwidth * (m_profile[Parameter::HostLinkShare] / m_use.lanes);
    m_weightRate = 1 / (residency.inMain / m_memoryRate + residency.inHost / link);
}

void Machine::standBeside(const Machine& main, ComputeUnit as) {
    m_secondAs = as;
    m_referencePeak = main.referencePeak();
}

Machine::MatrixRate Machine::matrixRate(Format format, bool sparse) const {
    const MatrixRate& dense = m_matrixRates[static_cast<std::size_t>(format)];
    return sparse ? MatrixRate{dense.peak * m_sparseSpeedup, dense.kept * m_sparseKept} : dense;
}

Roof Machine::matrixRoof(Format format, bool sparse) const {
    return {m_secondAs.value_or(ComputeUnit::Matrix), format, sparse, matrixRate(format, sparse).peak,
            m_levels.main.bandwidth};
}

Roof Machine::vectorRoof() const {
    return {m_secondAs.value_or(ComputeUnit::Vector), m_precision.wide, false, m_vectorPeak, m_levels.main.bandwidth};
}

} // namespace rafter
