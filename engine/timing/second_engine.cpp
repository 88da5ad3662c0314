#include "timing/second_engine.h"

#include "hardware/profiles.h"
#include "timing/placement/split.h"

#include <algorithm>
#include <cmath>

namespace rafter {

SecondEngine secondEngine(const FallbackEngine& processor, const Machine& main, ComputeUnit as, double sharers) {
    // Assumed: the last-level cache of a small host.
    constexpr Bytes kCache{4e6};
    const Engine& engine = processor.engine;
    Precision precision = main.precision();
    precision.compute = nativeFormat(engine, precision.compute).value_or(preferredWideFormat(engine));
    precision.wide = nativeFormat(engine, precision.wide).value_or(precision.compute);
    precision.sparse = false;
    Profile profile = priors().value;
    profile[Parameter::Compute] = profile[Parameter::VectorCompute] = main[Parameter::HostCompute] / sharers;
    profile[Parameter::Bandwidth] = main[Parameter::HostBandwidth] / sharers;
    const MemoryLevel memory{Bytes(HUGE_VAL), processor.bandwidth};
    Machine machine(engine, {kCache, memory, memory}, precision, profile,
                    {.units = 1 / main.use().lanes, .lanes = main.use().lanes});
    machine.setResidency({.spillSize = kCache});
    machine.standBeside(main, as);
    return {machine, main[Parameter::HostLinkShare] * processor.link};
}

Partitioner::Partitioner(const Pass& pass, const Shard& shard, const Machine& main, const SecondEngine& second)
    : m_pass(pass), m_shard(shard), m_main(main), m_streaming(main), m_second(second) {
    m_streaming.setResidency({0, 1, main.residency().spillSize});
}

KernelTime Partitioner::timeOf(Node node, PlacedOperator::To to) const {
    using enum PlacedOperator::To;
    return operatorTime(node, m_pass, m_shard, to == Main ? m_main : to == Second ? m_second.machine : m_streaming);
}

Seconds Partitioner::crossing(const Operator& op, double elements) const {
    return m_main[Parameter::CrossingUs] * kMicrosecond +
           m_main.use().lanes * itemsOf(op, m_pass) * elements * m_main.activationBytes() / m_second.link;
}

Seconds Partitioner::crossing(const Block& block, const Edge& edge) const {
    const Operator& reader = block.operators[edge.to];
    return crossing(reader, std::min(block.operators[edge.from].outputs, reader.inputs));
}

/// What each operator would pay on the second engine, since blocks hand over on the main one.
std::vector<PlacedOperator> Partitioner::borders(const Block& block, bool first, bool last) const {
    std::vector<PlacedOperator> all(block.operators.size());
    for (std::size_t index = 0; index < all.size() && !first && !m_hasLeft; ++index) {
        if (!std::ranges::binary_search(block.edges, index, {}, &Edge::to)) {
            all[index] = {.crossings = 1,
                          .crossingTime = crossing(block.operators[index], block.operators[index].inputs)};
        }
    }
    if (!last && !m_second.singlePartition && !all.empty()) {
        all.back().crossings += 1;
        all.back().crossingTime += crossing(block.operators.back(), block.operators.back().outputs);
    }
    return all;
}

std::vector<bool> Partitioner::fastest(const Block& block, const std::vector<PlacedOperator>& ends) const {
    std::vector<EngineChoice> choices;
    for (std::size_t index = 0; index < block.operators.size(); ++index) {
        const bool lacked = m_second.mustRun(block.operators[index]);
        choices.push_back(
            {lacked ? std::nullopt : std::optional(timeOf({block, index}, PlacedOperator::To::Main).total()),
             timeOf({block, index}, PlacedOperator::To::Second).total() + ends[index].crossingTime});
    }
    std::vector<Seconds> crossings(block.edges.size());
    std::ranges::transform(block.edges, crossings.begin(), [&](const Edge& edge) { return crossing(block, edge); });
    return fastestSplit(choices, block.edges, crossings);
}

/// The operator on the second engine pays for an edge that changes engines.
void Partitioner::addCrossings(std::vector<PlacedOperator>& assignments, const Block& block) const {
    const auto leaves = [&](std::size_t index) { return assignments[index].to == PlacedOperator::To::Second; };
    for (const Edge& edge : block.edges) {
        if (leaves(edge.from) != leaves(edge.to)) {
            PlacedOperator& payer = assignments[leaves(edge.from) ? edge.from : edge.to];
            payer.crossings += 1;
            payer.crossingTime += crossing(block, edge);
        }
    }
}

std::vector<PlacedOperator> Partitioner::aroundLacking(const Block& block, bool first, bool last) {
    if (!m_hasLeft && std::ranges::none_of(block.operators, [&](const Operator& op) { return m_second.mustRun(op); })) {
        return {};
    }
    std::vector<PlacedOperator> assignments = borders(block, first, last);
    const bool single = m_second.singlePartition;
    const std::vector<bool> faster = single ? std::vector<bool>() : fastest(block, assignments);
    for (std::size_t index = 0; index < assignments.size(); ++index) {
        // A single partition ends at the first operator that it lacks, and a repeated block cannot come back to it.
        m_hasLeft = single && (m_hasLeft || block.repeats > 1 || m_second.mustRun(block.operators[index]));
        assignments[index].to =
            (single ? m_hasLeft : faster[index]) ? PlacedOperator::To::Second : PlacedOperator::To::Main;
    }
    addCrossings(assignments, block);
    // A single partition is left once, however often its block repeats.
    const double rounds = single ? block.repeats : 1;
    for (PlacedOperator& assignment : assignments) {
        assignment = {assignment.to, assignment.crossings / rounds, assignment.crossingTime / rounds};
    }
    return assignments;
}

std::vector<PlacedOperator> Partitioner::hosted(const Block& block) const {
    using enum PlacedOperator::To;
    std::vector<PlacedOperator> assignments(block.operators.size());
    Seconds gain;
    for (Node node{block}; node.index < assignments.size(); ++node.index) {
        if (!m_second.hostsExpertsOnly || node.op().routing) {
            assignments[node.index].to = Second;
            gain += timeOf(node, MainStreaming).total() - timeOf(node, Second).total();
        }
    }
    addCrossings(assignments, block);
    for (const PlacedOperator& assigned : assignments) {
        gain -= assigned.crossingTime;
    }
    if (gain < Seconds()) {
        for (PlacedOperator& assigned : assignments) {
            assigned = {assigned.to == Second ? MainStreaming : Main};
        }
    }
    return assignments;
}

} // namespace rafter
