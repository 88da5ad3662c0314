#pragma once

#include "model/operator.h"
#include "timing/machine.h"
#include "timing/tally.h"

namespace rafter {

/// Products that libraries do with different skill.
enum class ProductKind { Plain, Depthwise, Attention, Grouped };

/// What one device is asked to do in one launch.
struct Kernel {
    Product product; ///< Empty for vector work.
    ProductKind kind = ProductKind::Plain;
    Format format = Format::Bf16;
    bool sparse = false;
    double usefulMacs = 0;
    double vectorOperations = 0;
    double unpacked = 0; ///< Weights that are stored narrower than they are multiplied.

    Bytes weights;
    Bytes cache;
    double cacheReaders = 1; ///< Query heads that use each entry of the cache.
    Bytes activations;
    Bytes scores; ///< Activations that never leave the chip.
    double launches = 1;
    Seconds setUp; ///< Fixed time beyond a launch's.
};

/// Where the time of a kernel, or of many, goes.
struct KernelTime {
    // The time by its causes: the longer of computing and memory in full, and what shows of the shorter.
    Seconds compute;
    Seconds weights;
    Seconds cache;
    Seconds activations;
    Seconds launch;

    // Each unit's own time.
    Seconds matrixBusy; ///< The model's arithmetic at its format's peak.
    Seconds padded;     ///< With the zeros that the array multiplies and the units that stand idle.
    Seconds matrix;     ///< At the rate that software reaches.
    Seconds vector;

    Operations matrixOperations;
    Operations vectorOperations;
    Bytes bytes; ///< To and from main memory.
    double launches = 0;

    [[nodiscard]] Seconds total() const { return compute + weights + cache + activations + launch; }
    /// By value, so that the compiler may add the parts side by side.
    void add(KernelTime other, double times = 1) {
        compute += times * other.compute;
        weights += times * other.weights;
        cache += times * other.cache;
        activations += times * other.activations;
        launch += times * other.launch;
        matrixBusy += times * other.matrixBusy;
        padded += times * other.padded;
        matrix += times * other.matrix;
        vector += times * other.vector;
        matrixOperations += times * other.matrixOperations;
        vectorOperations += times * other.vectorOperations;
        bytes += times * other.bytes;
        launches += times * other.launches;
    }
};

/// The one model of a kernel, for every device and workload. docs/estimates.md derives it.
KernelTime kernelTime(const Kernel& kernel, const Machine& machine);
Tally tallyOf(const KernelTime& time, const Machine& machine);

/// Rounded up to a whole number of steps.
double paddedTo(double size, double step);
/// The multiply-adds that an array performs for a product, once each side is padded to its shape.
double paddedMacs(const Product& product, const ArrayShape& array);

} // namespace rafter
