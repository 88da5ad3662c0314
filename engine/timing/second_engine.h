#pragma once

#include "timing/lowering.h"
#include "timing/placement/support.h"

namespace rafter {

/// A processor beside the main engine, for the operators that the toolchain lacks and the weights that stay in the
/// host.
struct SecondEngine {
    Machine machine;
    BytesPerSecond link; ///< What is reached of the one between the engines.

    KindSet lacking;
    bool singlePartition = false;

    double hostedLayers = 0; ///< The share of the layers that keep weights in its memory.
    bool hostsExpertsOnly = false;

    [[nodiscard]] bool mustRun(const Operator& op) const { return lacking[static_cast<std::size_t>(op.kind)]; }
};
/// In the nearest formats that the processor has. What was fitted to the main engine says nothing of this one.
SecondEngine secondEngine(const FallbackEngine& processor, const Machine& main, ComputeUnit as = ComputeUnit::Fallback,
                          double sharers = 1);

/// Where one operator runs.
struct PlacedOperator {
    enum class To {
        Main,
        MainStreaming, ///< Its weights come over the host link.
        Second,
    };
    To to = To::Main;
    double crossings = 0; ///< Tensors that it fetches from the main engine or returns to it, in each repeat.
    Seconds crossingTime;
};

/// Shares the operators of a pass out between two engines, block after block.
class Partitioner {
public:
    Partitioner(const Pass& pass, const Shard& shard, const Machine& main, const SecondEngine& second);

    /// Empty if all of it runs on the main engine. The host has the first block's input, and wants the last's output.
    std::vector<PlacedOperator> aroundLacking(const Block& block, bool first, bool last);
    /// For a layer with weights in the host: they are multiplied there, or streamed where that is faster.
    [[nodiscard]] std::vector<PlacedOperator> hosted(const Block& block) const;
    [[nodiscard]] KernelTime timeOf(Node node, PlacedOperator::To to) const;

private:
    [[nodiscard]] Seconds crossing(const Operator& op, double elements) const;
    [[nodiscard]] Seconds crossing(const Block& block, const Edge& edge) const;
    [[nodiscard]] std::vector<PlacedOperator> borders(const Block& block, bool first, bool last) const;
    [[nodiscard]] std::vector<bool> fastest(const Block& block, const std::vector<PlacedOperator>& ends) const;
    void addCrossings(std::vector<PlacedOperator>& assignments, const Block& block) const;

    const Pass& m_pass;
    const Shard& m_shard;
    const Machine& m_main;
    Machine m_streaming;
    const SecondEngine& m_second;
    bool m_hasLeft = false; ///< The single partition has ended.
};

} // namespace rafter
