#include "timing/kernel.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// The side of the output tile that one unit works on at a time.
constexpr double kTileSide = 128;
/// A wafer's cores work in groups, so beyond a few hundred more units add no waiting.
constexpr double kMostIndependentUnits = 512;
constexpr double kMostRereads = 7;
constexpr double kScaledBlockDepth = 128;
/// Assumed: of a CPU kernel's floor, the share that it costs even on one core.
constexpr double kCallShare = 0.1;

/// The quotient, without waiting for a division: the divisor is known long before the work is.
template <typename Dividend, typename Divisor>
auto over(Dividend work, Divisor known) {
    return work * (1 / known);
}

/// Units stand idle while a kernel starts and while its last wave of tiles is only partly filled. A product with too
/// few tiles for all units is cut finer.
double tailMacs(const Product& product, double all, const Machine& machine) {
    const ArrayShape& array = machine.engine().array;
    const double units = std::min(machine.engine().units * machine.use().units, kMostIndependentUnits);
    if (units <= 1) {
        return 0;
    }
    const double depth = std::max(product.depth, array.depth);
    const double finest = array.rows * array.columns * depth;
    const double tile = std::clamp(product.rows, array.rows, std::max(kTileSide, array.rows)) *
                        std::clamp(product.columns, array.columns, std::max(kTileSide, array.columns)) * depth;
    return machine[Parameter::Tail] * (units - 1) * std::min(tile, std::max(over(all, units), finest));
}

double issuedMacs(const Kernel& kernel, const Machine& machine) {
    const Product& product = kernel.product;
    const ArrayShape& array = machine.engine().array;
    if (machine.use().ownDatapath) {
        return product.macs();
    }
    if (kernel.kind == ProductKind::Depthwise) {
        // No sum runs across channels, so they lie along one side of the array and most of the other is idle.
        const double idle = std::max(1.0, array.depth / machine[Parameter::Depthwise]);
        return idle * paddedTo(product.rows, array.rows) * paddedTo(product.groups * product.columns, array.columns) *
               product.depth;
    }
    const double all = std::max(paddedMacs(product, array), kernel.usefulMacs);
    return all + tailMacs(product, all, machine);
}

/// The share of the peak that software reaches in this kind of product, given what is `kept` of its format's promise.
double reachedShare(const Kernel& kernel, double kept, const Machine& machine) {
    const bool mixed = kernel.unpacked > 0 && isFloatingPoint(kernel.format);
    const double plain = kept * machine[Parameter::Compute] * (mixed ? machine[Parameter::MixedCompute] : 1);
    switch (kernel.kind) {
    case ProductKind::Attention: return plain * machine[Parameter::AttentionCompute];
    case ProductKind::Grouped: return plain * machine[Parameter::ExpertCompute];
    case ProductKind::Depthwise: return plain;
    case ProductKind::Plain: break;
    }
    // A window uses each input many times over, and Winograd's method saves multiplications.
    return kernel.product.taps > 1 ? scaled(Parameter::Compute, plain, machine[Parameter::WindowGain]) : plain;
}

/// Quantised weights are unpacked once. Where they are multiplied as they are, each block's sum is then scaled.
double unpackingOperations(const Kernel& kernel, const Machine& machine) {
    if (kernel.unpacked == 0) {
        // The matrix unit hands the sum of each block over to be scaled (DeepSeek-V3, 2024, section 3.3.2).
        const bool promotes =
            machine.precision().promotesSums && kernel.format == Format::Fp8 && kernel.weights.value > 0;
        return promotes ? machine[Parameter::PromotionOps] * kernel.usefulMacs / kScaledBlockDepth : 0;
    }
    const bool scalesBlocks = machine.precision().blockScaled && !isFloatingPoint(kernel.format);
    return machine[Parameter::UnpackOps] * kernel.unpacked +
           (scalesBlocks ? machine[Parameter::BlockScaleOps] * kernel.usefulMacs : 0);
}

void addArithmetic(KernelTime& time, const Kernel& kernel, const Machine& machine) {
    const EngineUse& use = machine.use();
    if (kernel.product.rows > 0) {
        const Machine::MatrixRate rate = machine.matrixRate(kernel.format, kernel.sparse);
        time.matrixOperations = Operations(2 * use.lanes * kernel.usefulMacs);
        time.matrixBusy = time.matrixOperations / rate.peak;
        time.padded = over(Operations(issuedMacs(kernel, machine)), rate.peak * use.units / 2);
        time.matrix = over(time.padded, reachedShare(kernel, rate.kept, machine) * use.clock);
    } else {
        time.vectorOperations = Operations(use.lanes * kernel.vectorOperations);
    }
    time.vector = Operations(kernel.vectorOperations + unpackingOperations(kernel, machine)) / machine.vectorRate();
}

/// Each kind of traffic's time, as if nothing hid it.
void addTraffic(KernelTime& time, const Kernel& kernel, const Machine& machine) {
    const Residency& residency = machine.residency();
    if (kernel.weights.value > 0) {
        const double share = kernel.kind == ProductKind::Grouped ? machine[Parameter::ExpertBandwidth] : 1;
        time.weights = kernel.weights / (share * machine.weightRate());
        time.bytes = (residency.inMain + residency.inHost) * kernel.weights;
    }
    if (kernel.cache.value > 0) {
        const double rereads = machine[Parameter::CacheReread] * std::min(kernel.cacheReaders - 1, kMostRereads);
        time.cache = (1 + rereads) * kernel.cache / (machine[Parameter::CacheBandwidth] * machine.memoryRate());
        time.bytes += kernel.cache;
    }
    if (residency.spillSize && kernel.activations.value > 0) {
        const Bytes spilled = kernel.activations * (kernel.activations / (kernel.activations + *residency.spillSize));
        time.activations = over(spilled, machine[Parameter::ActivationBandwidth] * machine.memoryRate());
        time.bytes += spilled;
    }
    time.bytes *= machine.use().lanes;
}

} // namespace

double paddedTo(double size, double step) {
    return step * std::ceil(size / step);
}

double paddedMacs(const Product& product, const ArrayShape& array) {
    // Rows are often a mean, so above one tile they are padded by the mean waste at most.
    const double rows =
        std::max(std::min(product.rows + array.rows / 2, paddedTo(product.rows, array.rows)), array.rows);
    // The array sums over the channels of one line of a convolution's kernel at a time.
    const double step = product.taps > 1 ? std::sqrt(product.taps) * array.depth : array.depth;
    return product.groups * rows * paddedTo(product.columns, array.columns) * paddedTo(product.depth, step);
}

KernelTime kernelTime(const Kernel& kernel, const Machine& machine) {
    KernelTime time;
    addArithmetic(time, kernel, machine);
    addTraffic(time, kernel, machine);

    // Operands stream in while the array works, so feeding shows only where it is about as slow.
    const double fed = ((kernel.activations + kernel.scores) / machine.feedRate()).value;
    const double matrix = time.matrix.value;
    const Seconds feeding(matrix > 0 ? std::sqrt(fed * fed + matrix * matrix) - matrix : fed);
    const Seconds onChip = time.matrix + time.vector + feeding;
    const Seconds memory = time.weights + time.cache + time.activations;
    const double shown = 1 - machine[Parameter::Overlap];
    const double ofChip = onChip >= memory ? 1 : shown;
    const double ofMemory = onChip >= memory ? shown : 1;
    time.compute = ofChip * (time.matrix + time.vector);
    time.weights *= ofMemory;
    time.cache *= ofMemory;
    time.activations = ofMemory * time.activations + ofChip * feeding;

    if (!machine.use().launches) {
        return time;
    }
    time.launches = kernel.launches;
    Seconds floor = machine[Parameter::KernelFloorUs] *
                    (kernel.product.rows > 0 ? 1 : machine[Parameter::VectorFloor]) * kMicrosecond;
    if (machine.use().forks) {
        const double otherCores = std::max(machine.engine().units * machine.use().units - 1, 0.0);
        floor = std::min(floor, kCallShare * floor + otherCores * onChip);
    }
    time.launch = time.launches * floor + kernel.setUp;
    return time;
}

Tally tallyOf(const KernelTime& time, const Machine& machine) {
    const double clock = machine.use().clock;
    const Seconds computing = time.matrix + time.vector;
    Tally tally{.time = time.total(),
                .operations = time.matrixOperations + time.vectorOperations,
                .bytes = time.bytes,
                .matrixBusy = time.matrixBusy,
                .kernels = time.launches};
    tally[Cause::Compute] = clock * time.compute;
    tally[Cause::PowerLimit] = (1 - clock) * time.compute;
    tally[Cause::Weights] = time.weights;
    tally[Cause::KvCache] = time.cache;
    tally[Cause::Activations] = time.activations;
    tally[Cause::Host] = tally[Loss::Host] = time.launch;
    tally[Loss::PowerLimit] = (1 - clock) * computing;
    tally[Loss::Padding] = time.padded - time.matrixBusy;
    tally[Loss::Software] =
        clock * time.matrix - tally[Loss::Padding] - time.matrixOperations / machine.referencePeak();
    tally[Loss::VectorWork] = clock * time.vector - time.vectorOperations / machine.referencePeak();
    tally[Loss::Memory] = tally.time - time.launch - computing;
    return tally;
}

} // namespace rafter
