#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace rafter {

/// The physical parameters that lie between a datasheet and a measurement. docs/accuracy.md explains each.
/// Their starting values are in catalogs/priors.toml.
enum class Parameter {
    // Kernels.
    Compute,             ///< Share of the matrix peak that a large product reaches.
    NarrowGain,          ///< Exponent on the speed-up that the datasheet promises for a narrower format.
    MatrixSag,           ///< Exponent by which that share falls with the matrix unit's lead over the vector unit.
    WindowGain,          ///< Factor on its odds for a convolution wider than one pixel.
    Tail,                ///< Waves of tiles lost as a kernel ramps up and drains.
    Bandwidth,           ///< Share of the memory bandwidth, for weights.
    ActivationBandwidth, ///< Share of the weights' rate, for activations.
    CacheBandwidth,      ///< And for the KV cache.
    CacheReread,         ///< Share of the cache read again for each further query head that uses it.
    AttentionCompute,    ///< Attention's share of a plain product's rate.
    ExpertCompute,       ///< A grouped product's share of a plain one's rate.
    ExpertBandwidth,
    ExpertSpread,  ///< Exponent on the tokens that choose experts independently.
    UnpackOps,     ///< Vector operations to unpack one quantised weight.
    MixedCompute,  ///< Share of the rate that is left when weights are unpacked to floats on their way in.
    BlockScaleOps, ///< Vector operations for each multiply-add, where integer sums are scaled block by block.
    PromotionOps,  ///< Vector operations that show as an FP8 product scales the sum of one block.
    Overlap,       ///< Share of the shorter of compute and memory time that the longer hides.
    KernelFloorUs,
    VectorFloor, ///< Share of that floor for a kernel with no array to fill and drain.
    AttentionUs, ///< Added to that floor where attention is cut up and summed again.
    RoutingUs,   ///< Sorting tokens to experts and back, for one layer.
    StaticFloor, ///< Share of all fixed times that is left where every tensor has its place in SRAM.
    DispatchUs,  ///< The host's time to launch one kernel, beside the device's work.
    CrossingUs,  ///< One hand-over between two engines.
    PowerSag,    ///< Exponent by which the clock falls with the peak that a chip has for each watt.
    Slowdown,    ///< Factor on all times: how good a runtime's kernels are on a vendor's chips.
    // The host's processor.
    HostCompute, ///< Share of its peak that it reaches.
    HostBandwidth,
    HostLinkShare,
    // Links.
    LinkShare,
    Contention,   ///< Exponent by which a PCIe link slows with each doubling of the cards.
    CollectiveUs, ///< To start one.
    HopUs,        ///< For each step from device to device.
    NetworkShare,
    NetworkUs,
    Straggling, ///< Share of a step spent waiting for the slowest, for each e-fold of devices with data of their own.
    // Serving.
    StepUs,         ///< The host's time between two steps.
    SequenceUs,     ///< And for each sequence in the step: sampling, streaming.
    RequestUs,      ///< Before a request's first step: parsing, tokenising, scheduling.
    Bunching,       ///< How many prompts arrive together in a closed loop, ÷ √users.
    DraftUs,        ///< The host's time for each token that is drafted.
    HandOverUs,     ///< Between a prefill pool and a decode pool, beside the cache's transfer: routing, handshakes.
    PoolStraggling, ///< Straggling among the copies of the attention in a pool with one job.
    PoolStepUs, ///< What a worker of a separate pool adds to each step: polling for caches, streaming to the router.
    // Training.
    LayerOverlap, ///< Share of a layer's own exchanges (tensor, context, experts, stages) that its kernels hide.
    DataOverlap,  ///< The same for the exchange of weights and gradients between copies.
    FusionAging,  ///< Yearly loss, into the past, of attention kernels and of layer overlap, beyond KernelAging.
    // Fixed-shape networks.
    VectorCompute, ///< Share of the vector peak that norms, softmax and pooling reach.
    RowOps,        ///< Factor on the vector work of softmax and layer norm, which sum along rows in a wider format.
    Epilogue,      ///< Share of its own time that an activation function still takes inside another kernel.
    FusedScores,   ///< Share of attention's scores that never leaves the chip.
    Depthwise,     ///< Rows of the array that a depthwise convolution keeps busy.
    Feed,          ///< Bytes that enter or leave the array in a cycle, for each multiplier along its side.
    SramReach,     ///< The size of a layer's tensors at which half of them spill, ÷ the on-chip memory.
    WeightCache,   ///< Share of the on-chip memory that keeps weights from one frame to the next.
    HostElementNs, ///< The host's time to convert one element of the input or output.
    ContextUs,     ///< Setting a dataflow chip up for the next part of a model.
    PipelineFill,  ///< Frames that a dataflow pipeline takes in before the first comes out.
    // Software gets better.
    OverheadAging, ///< Yearly growth, into the past, of fixed times.
    KernelAging,   ///< Yearly loss, into the past, of the reachable shares.
    Immaturity,    ///< Years by which software lags in the year that its chip comes out.
    // Power, as shares of the range from idle to the limit.
    BusyPower,
    ComputePower,
    MemoryPower,
    HostPower, ///< Factor on the catalog's figure for the rest of the system.
};
inline constexpr std::size_t kParameterCount = static_cast<std::size_t>(Parameter::HostPower) + 1;

/// "kernel_floor_us"
std::string_view parameterId(Parameter parameter);
std::optional<Parameter> parseParameter(std::string_view id);

/// A share stays between 0 and 1; any other parameter stays above 0.
bool isShare(Parameter parameter);
/// It changes what a chip draws, and no time.
bool isPowerParameter(Parameter parameter);
/// Multiplies a parameter, or the odds of a share, so that it stays within its bounds.
double scaled(Parameter parameter, double value, double factor);

/// A value for each parameter.
class Profile {
public:
    double& operator[](Parameter parameter) { return m_values[static_cast<std::size_t>(parameter)]; }
    double operator[](Parameter parameter) const { return m_values[static_cast<std::size_t>(parameter)]; }
    bool operator==(const Profile&) const = default;

private:
    std::array<double, kParameterCount> m_values{};
};

/// The profile of software that is some years older than the newest.
Profile aged(Profile profile, double years);
/// For a machine with no DRAM to wait for, whose compiler fixes every step and every message ahead of time.
Profile scheduledStatically(Profile profile);
/// With Parameter::Slowdown worked into the shares and fixed times.
Profile slowed(Profile profile);

} // namespace rafter
