#include "timing/placement/split.h"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <numeric>

namespace rafter {
namespace {

struct FlowArc {
    double capacity = 0;
    double residual = 0;
    boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor reverse;
};
using FlowNetwork = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, FlowArc>;

void addArcs(FlowNetwork& network, std::size_t from, std::size_t to, Seconds forward, Seconds backward) {
    const auto there = boost::add_edge(from, to, {.capacity = forward.value}, network).first;
    const auto back = boost::add_edge(to, from, {.capacity = backward.value}, network).first;
    network[there].reverse = back;
    network[back].reverse = there;
}

} // namespace

std::vector<bool> fastestSplit(std::span<const EngineChoice> operators, std::span<const Edge> edges,
                               std::span<const Seconds> crossings) {
    // An operator on the source's side of the cut falls back, and its arc to the sink is what that costs.
    const std::size_t source = operators.size();
    const std::size_t sink = source + 1;
    const Seconds allCrossings = std::accumulate(crossings.begin(), crossings.end(), Seconds(1));
    FlowNetwork network(sink + 1);
    for (std::size_t index = 0; index < operators.size(); ++index) {
        const EngineChoice& choice = operators[index];
        const Seconds gain = choice.main ? *choice.main - choice.fallback : 2 * allCrossings;
        addArcs(network, source, index, std::max(gain, Seconds()), {});
        addArcs(network, index, sink, std::max(-1 * gain, Seconds()), {});
    }
    for (std::size_t index = 0; index < edges.size(); ++index) {
        addArcs(network, edges[index].from, edges[index].to, crossings[index], crossings[index]);
    }

    std::vector<boost::default_color_type> sides(sink + 1);
    boost::boykov_kolmogorov_max_flow(network, boost::get(&FlowArc::capacity, network),
                                      boost::get(&FlowArc::residual, network), boost::get(&FlowArc::reverse, network),
                                      sides.data(), boost::get(boost::vertex_index, network), source, sink);
    std::vector<bool> fallsBack(operators.size());
    const auto isWithSource = [](boost::default_color_type side) { return side == boost::black_color; };
    std::transform(sides.begin(), sides.end() - 2, fallsBack.begin(), isWithSource);
    return fallsBack;
}

} // namespace rafter
