#include "views/graph_view/graph_view.h"

#include <algorithm>
#include <set>
#include <span>

namespace rafter {
namespace {

GraphEngine engineOf(const Roof& roof) {
    return roof.unit == ComputeUnit::Matrix   ? GraphEngine::Matrix
           : roof.unit == ComputeUnit::Vector ? GraphEngine::Vector
                                              : GraphEngine::Fallback;
}

class KernelGatherer {
public:
    KernelGatherer(GraphView& view, const std::vector<Roof>& roofs) : m_view(view), m_roofs(roofs) {}

    /// `costs` are the block's, by operator. One may have several, or none where this phase skips it.
    void addBlock(const Block& block, const std::vector<std::vector<const OperatorCost*>>& costs) {
        const std::size_t first = m_view.nodes.size();
        // The node that each operator's output leaves from.
        std::vector<std::optional<std::size_t>> outlets(block.operators.size());
        for (std::size_t index = 0; index < block.operators.size(); ++index) {
            std::set<std::size_t> sources;
            const auto firstEdge = std::ranges::lower_bound(block.edges, index, {}, &Edge::to);
            for (const Edge& edge : std::span(firstEdge, std::ranges::upper_bound(block.edges, index, {}, &Edge::to))) {
                if (outlets[edge.from]) {
                    sources.insert(*outlets[edge.from]);
                }
            }
            outlets[index] = addOperator(block.operators[index], costs[index], sources, first);
        }
        if (m_view.nodes.size() > first) {
            m_view.groups.push_back(
                {.title = titleOf(block, first), .firstNode = first, .nodeCount = m_view.nodes.size() - first});
        }
    }

private:
    std::optional<std::size_t> addOperator(const Operator& op, const std::vector<const OperatorCost*>& costs,
                                           std::set<std::size_t> sources, std::size_t first) {
        if (sources.empty() && first > 0 && !costs.empty()) {
            sources = {first - 1};
        }
        std::optional<std::size_t> outlet;
        for (const OperatorCost* cost : costs) {
            const bool again = outlet && m_view.nodes[*outlet].cost.kind == cost->kind;
            const bool fuses = !outlet && cost->fused && !sources.empty() && *sources.rbegin() >= first &&
                               joins(*sources.rbegin(), *cost);
            if (again || fuses) {
                outlet = again ? *outlet : *sources.rbegin();
                absorb(m_view.nodes[*outlet], *cost, fuses ? &op : nullptr);
            } else {
                outlet = addNode(op, *cost);
            }
            for (const std::size_t source : sources) {
                link(source, *outlet);
            }
            sources = {*outlet};
        }
        return outlet || sources.empty() ? outlet : *sources.rbegin();
    }

    /// A fused operator is drawn inside its producer, unless that would hide a crossing.
    [[nodiscard]] bool joins(std::size_t node, const OperatorCost& cost) const {
        const GraphEngine host = m_view.nodes[node].engine;
        return host != GraphEngine::Network &&
               (host == GraphEngine::Fallback) == (engineOf(m_roofs.at(cost.roof)) == GraphEngine::Fallback);
    }

    std::size_t addNode(const Operator& op, const OperatorCost& cost) {
        GraphNode node{.cost = cost, .engine = GraphEngine::Network};
        if (cost.kind == operatorKindId(op.kind) || cost.limit != Bottleneck::Network) {
            node.roof = m_roofs.at(cost.roof);
            node.engine = engineOf(node.roof);
            node.weights = op.weights;
            node.product = op.extent == Extent::Sample ? op.product : Product();
        }
        m_view.nodes.push_back(std::move(node));
        return m_view.nodes.size() - 1;
    }

    static void absorb(GraphNode& node, const OperatorCost& cost, const Operator* fused) {
        node.cost.operations += cost.operations;
        node.cost.bytes += cost.bytes;
        node.cost.time += cost.time;
        if (fused != nullptr) {
            node.fusedKinds.push_back(cost.kind);
            node.weights += fused->weights;
        }
    }

    void link(std::size_t from, std::size_t to) {
        if (from != to && m_linked.emplace(from, to).second) {
            const auto leaves = [&](std::size_t node) { return m_view.nodes[node].engine == GraphEngine::Fallback; };
            m_view.links.push_back({.from = from, .to = to, .crossing = leaves(from) != leaves(to)});
        }
    }

    [[nodiscard]] Message titleOf(const Block& block, std::size_t first) const {
        const double repeats = m_view.nodes[first].cost.repeats;
        return repeats == 1 ? Message::of(block.name) : Message::tr("%1 ×%2").with(block.name, repeats);
    }

    GraphView& m_view;
    const std::vector<Roof>& m_roofs;
    std::set<std::pair<std::size_t, std::size_t>> m_linked;
};

void shareOutTime(GraphView& view) {
    Seconds total;
    for (const GraphNode& node : view.nodes) {
        total += node.cost.time;
    }
    for (GraphNode& node : view.nodes) {
        node.share = total > Seconds(0) ? node.cost.time / total : 0;
    }
    view.costliest = std::ranges::max_element(view.nodes, {}, &GraphNode::share) - view.nodes.begin();
    for (GraphGroup& group : view.groups) {
        double share = 0;
        for (const GraphNode& node : std::span(view.nodes).subspan(group.firstNode, group.nodeCount)) {
            share += node.share;
        }
        if (view.groups.size() > 1) {
            group.title = Message::tr("%1 · %2 of the time").with(group.title, Amount(share, Unit::Percent));
        }
    }
}

} // namespace

GraphView graphOfPhase(const Graph& graph, const Phase& phase, const std::vector<Roof>& roofs) {
    std::vector<std::vector<std::vector<const OperatorCost*>>> costs;
    costs.reserve(graph.blocks.size());
    for (const Block& block : graph.blocks) {
        costs.emplace_back(block.operators.size());
    }
    for (const OperatorCost& cost : phase.operators) {
        if (cost.block < costs.size() && cost.index < costs[cost.block].size()) {
            costs[cost.block][cost.index].push_back(&cost);
        }
    }
    GraphView view;
    KernelGatherer gatherer(view, roofs);
    for (std::size_t block = 0; block < graph.blocks.size(); ++block) {
        gatherer.addBlock(graph.blocks[block], costs[block]);
    }
    view = withRepeatsFolded(view);
    shareOutTime(view);
    return view;
}

} // namespace rafter
