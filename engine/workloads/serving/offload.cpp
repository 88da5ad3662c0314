#include "workloads/serving/offload.h"

#include "timing/placement/support.h"
#include "workloads/layout_rules.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

std::optional<HostPart> hostPartOf(const Case& job) {
    const Setup& setup = job.inputs.setup;
    if (!setup.hostPart && !job.runtime->computesOnHost && !setup.hostLayers) {
        return std::nullopt;
    }
    // Experts are most of the weights and the least read, so they go first.
    return expertsOf(*job.graph) > 1 ? setup.hostPart.value_or(HostPart::Experts) : HostPart::Layers;
}

} // namespace

Offload planOffload(const Case& job, const Precision& precision, const Shard& shard, double stageShare,
                    const MemoryUse& need) {
    const Bytes excess = need.total() - need.capacity;
    const Bytes most = job.inputs.hardware.hostMemory.value_or(Bytes(HUGE_VAL));
    Offload offload{.part = hostPartOf(job)};
    if (!offload.part) {
        const Bytes all = stageShare * weightBytes(*job.graph, precision, shard);
        offload.weights = excess > Bytes() ? std::min({excess + Bytes(1), all, most}) : Bytes();
        return offload;
    }
    double layers = 0;
    Bytes movable;
    for (const Block& block : job.graph->blocks) {
        Bytes own;
        for (const Operator& op : block.operators) {
            const bool moves = block.isLayer && (op.routing || offload.part == HostPart::Layers);
            own += Bytes(moves ? storedWeights(op, shard) * precision.bitsOf(op.role) / 8 : 0);
        }
        layers += own > Bytes() ? block.repeats : 0;
        movable += stageShare * block.repeats * own;
    }
    if (layers > 0) {
        const auto named = static_cast<double>(job.inputs.setup.hostLayers.value_or(0));
        const Bytes freed = movable + (offload.part == HostPart::Layers ? need.kvCache : Bytes());
        const double wanted = std::max(named, std::ceil(layers * (excess / freed)));
        offload.layers = std::clamp(wanted, 0.0, std::min(layers, std::floor(layers * (most / movable))));
        offload.share = offload.layers / layers;
        offload.weights = offload.share * movable;
    }
    return offload;
}

std::optional<SecondEngine> helperOf(const Case& job, const Machine& machine, const Offload& offload, double sharers) {
    const Device& device = *job.device;
    const KindSet lacking = device.fallback ? kindsLackedBy(machine.engine().toolchain) : KindSet();
    if (offload.share == 0 && (lacking.none() || namesOfKinds(*job.graph, lacking).empty())) {
        return std::nullopt;
    }
    SecondEngine second = offload.share > 0 ? secondEngine(device.host, machine, ComputeUnit::Host, sharers)
                                            : secondEngine(*device.fallback, machine);
    second.lacking = lacking;
    second.hostedLayers = offload.share;
    second.hostsExpertsOnly = offload.part == HostPart::Experts;
    return second;
}

Message describeOffload(const Offload& offload, double devices) {
    const Bytes weights = devices * offload.weights;
    const Amount layers(offload.layers, Unit::Count);
    if (!offload.part) {
        return Message::tr("%1 of weights stay in the host's memory and cross its link in every step.").with(weights);
    }
    return (offload.part == HostPart::Experts
                ? Message::tr(
                      "%1 of weights stay in the host's memory, and its CPU runs them: the experts of %2 layers.")
                : Message::tr("%1 of weights stay in the host's memory, and its CPU runs them: %2 whole layers."))
        .with(weights, layers);
}

} // namespace rafter
