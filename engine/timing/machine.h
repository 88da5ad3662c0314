#pragma once

#include "hardware/parameter.h"
#include "rafter/result.h"
#include "timing/memory_levels.h"
#include "timing/placement/precision.h"

#include <array>

namespace rafter {

/// How a runtime sets an engine to work.
struct EngineUse {
    double clock = 1; ///< Below 1 under a power limit.
    double units = 1; ///< The share of the engine's units that one lane has.
    double lanes = 1; ///< Passes at once, each on units of its own.
    bool fuses = true;
    bool launches = true;     ///< False where all layers are laid out at once, and data streams through them.
    bool forks = false;       ///< A kernel's floor is the time to wake the other cores, which a small kernel spares.
    bool ownDatapath = false; ///< Every operator has hardware of its own, shaped to fit it.
    bool operator==(const EngineUse&) const = default;
};

/// An engine with its memory, as one runtime drives it in one precision.
class Machine {
public:
    /// One format on the matrix unit.
    struct MatrixRate {
        OpsPerSecond peak;
        double kept = 1; ///< Of the speed-up that the datasheet promises over a plain format.
        bool operator==(const MatrixRate&) const = default;
    };

    /// With every tensor in main memory.
    Machine(const Engine& engine, const MemoryLevels& levels, const Precision& precision, const Profile& profile,
            const EngineUse& use = {});

    /// Decides where the tensors of a model with so many weights on this device live.
    void place(Bytes weights);
    void setResidency(const Residency& residency);
    /// Makes it a second engine, whose losses count from the first one's peak.
    void standBeside(const Machine& main, ComputeUnit as);

    [[nodiscard]] const Engine& engine() const { return *m_engine; }
    [[nodiscard]] const MemoryLevels& levels() const { return m_levels; }
    [[nodiscard]] const Precision& precision() const { return m_precision; }
    [[nodiscard]] const Profile& profile() const { return m_profile; }
    [[nodiscard]] double operator[](Parameter parameter) const { return m_profile[parameter]; }
    [[nodiscard]] const EngineUse& use() const { return m_use; }
    [[nodiscard]] const Residency& residency() const { return m_residency; }

    [[nodiscard]] MatrixRate matrixRate(Format format, bool sparse) const;
    [[nodiscard]] Roof matrixRoof(Format format, bool sparse) const;
    [[nodiscard]] Roof vectorRoof() const;
    /// At the chosen precision.
    [[nodiscard]] Roof mainRoof() const { return matrixRoof(m_precision.compute, m_precision.sparse); }
    /// The device's first roof.
    [[nodiscard]] OpsPerSecond referencePeak() const { return m_referencePeak; }
    [[nodiscard]] Bytes activationBytes() const { return m_element; }

    // What one lane reaches.
    [[nodiscard]] OpsPerSecond vectorRate() const { return m_vectorRate; }
    [[nodiscard]] BytesPerSecond feedRate() const { return m_feedRate; }
    [[nodiscard]] BytesPerSecond memoryRate() const { return m_memoryRate; }
    /// Over all the levels that hold weights; infinite if they all stay in the SRAM.
    [[nodiscard]] BytesPerSecond weightRate() const { return m_weightRate; }

    bool operator==(const Machine&) const = default;

private:
    const Engine* m_engine;
    MemoryLevels m_levels;
    Precision m_precision;
    Profile m_profile;
    EngineUse m_use;
    Residency m_residency;
    std::optional<ComputeUnit> m_secondAs;

    std::array<MatrixRate, static_cast<std::size_t>(Format::W1a2) + 1> m_matrixRates;
    double m_sparseSpeedup = 1;
    double m_sparseKept = 1;
    Bytes m_element;
    OpsPerSecond m_referencePeak;
    OpsPerSecond m_vectorPeak;
    OpsPerSecond m_vectorRate;
    BytesPerSecond m_feedRate;
    BytesPerSecond m_memoryRate;
    BytesPerSecond m_weightRate;
};

} // namespace rafter
