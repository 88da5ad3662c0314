#pragma once

#include "hardware/device.h"

#include <array>

namespace rafter {

/// A place where tensors can live.
struct MemoryLevel {
    Bytes capacity;
    BytesPerSecond bandwidth;
    bool operator==(const MemoryLevel&) const = default;
};

/// From near to far. A level that a device lacks has no capacity.
struct MemoryLevels {
    Bytes sram; ///< In front of the main memory. Reading it is part of feeding the array.
    MemoryLevel main;
    MemoryLevel host;
    bool operator==(const MemoryLevels&) const = default;
};
MemoryLevels memoryLevelsOf(const Device& device);

/// Where a model's tensors live between kernels.
struct Residency {
    double inMain = 1; ///< Share of the weights; what is neither here nor in the host stays in the SRAM.
    double inHost = 0;
    /// The size of a kernel's activations at which half of them go to main memory; nothing if none ever do.
    std::optional<Bytes> spillSize = Bytes();
    bool operator==(const Residency&) const = default;
};

/// Fills the levels in turn with a model's weights, so that what outgrows one spills by degrees.
/// `weightCache` is the share of the SRAM that keeps weights, and `sramReach` the spill size ÷ the SRAM.
Residency residencyOf(Bytes weights, const MemoryLevels& levels, double weightCache, double sramReach);

} // namespace rafter
