#include "timing/pass_time.h"

#include "timing/exchange.h"
#include "timing/training_kernels.h"

#include <cmath>

namespace rafter {
namespace {

class GraphWalk {
public:
    GraphWalk(const Pass& pass, const Executor& executor, const PassOptions& options)
        : m_pass(pass), m_executor(executor), m_options(options) {
        if (executor.second != nullptr) {
            m_partitioner.emplace(pass, executor.shard, executor.machine, *executor.second);
        }
    }

    PassTime run(const Graph& graph) {
        for (std::size_t index = 0; index < graph.blocks.size(); ++index) {
            const Block& block = graph.blocks[index];
            const double repeats = block.repeats * m_options.shares[static_cast<std::size_t>(partOf(block))];
            const double hosted = m_partitioner && block.isLayer ? m_executor.second->hostedLayers : 0;
            if (repeats != 0 && hosted < 1) {
                const bool last = index + 1 == graph.blocks.size();
                runBlock(block, {index, 0, (1 - hosted) * repeats},
                         m_partitioner ? m_partitioner->aroundLacking(block, index == 0, last)
                                       : std::vector<PlacedOperator>());
            }
            if (repeats != 0 && hosted > 0) {
                runBlock(block, {index, 0, hosted * repeats}, m_partitioner->hosted(block));
            }
        }
        PassTime time{tallyOf(m_onMain, m_executor.machine), m_exposed};
        waitForSecond(time.kernels, m_onSecond);
        return time;
    }

private:
    void waitForSecond(Tally& tally, Seconds time) const {
        const bool offloads = m_executor.second != nullptr && m_executor.second->hostedLayers > 0;
        tally.wait(time, offloads ? Cause::Offload : Cause::Fallback, offloads ? Loss::Offload : Loss::Fallback);
    }

    /// Without assignments, all of it runs on the main engine.
    void runBlock(const Block& block, OperatorPlace place, const std::vector<PlacedOperator>& assignments) {
        const Machine& machine = m_executor.machine;
        const bool exchanges =
            m_executor.shard.devices() > 1 || (m_pass.training != nullptr && m_pass.training->cp > 1);
        KernelTime kernels;
        ExchangeTimes transfers;
        for (; place.index < block.operators.size(); ++place.index) {
            const Node node{block, place.index};
            if (itemsOf(node.op(), m_pass) <= 0) {
                continue;
            }
            const PlacedOperator* assigned = assignments.empty() ? nullptr : &assignments[place.index];
            const KernelTime time = assigned != nullptr ? m_partitioner->timeOf(node, assigned->to)
                                                        : operatorTime(node, m_pass, m_executor.shard, machine);
            if (assigned != nullptr && assigned->to == PlacedOperator::To::Second) {
                runOnSecond(node, place, *assigned, time);
            } else {
                kernels.add(time);
                if (m_options.log != nullptr) {
                    m_options.log->addKernel(node.op(), place, tallyOf(time, machine),
                                             roofOf(node.op(), m_pass, machine), isFused(node, m_pass, machine));
                }
            }
            const auto exchange = exchanges && mayExchange(node.op())
                                      ? exchangeOf(node, m_pass, m_executor.shard, m_executor.links, machine)
                                      : std::nullopt;
            if (exchange && exchange->time.value > 0) {
                transfers[exchange->reason] += exchange->time;
                kernels.launches += 1;
                if (m_options.log != nullptr) {
                    m_options.log->addCollective(exchange->collective, place, exchange->time);
                }
            }
        }
        m_onMain.add(kernels, place.repeats);
        if (const Seconds all = transfers.total(); all.value > 0) {
            const double shown = exposedTime(all, kernels.total(), machine[Parameter::LayerOverlap]) / all;
            m_exposed.add(transfers, shown * place.repeats);
            if (m_options.log != nullptr) {
                m_options.log->expose(shown);
            }
        }
    }

    void runOnSecond(Node node, const OperatorPlace& place, const PlacedOperator& assigned, const KernelTime& time) {
        const SecondEngine& second = *m_executor.second;
        Tally tally = tallyOf(time, second.machine);
        waitForSecond(tally, assigned.crossingTime);
        m_onSecond += place.repeats * tally.time;
        if (FallbackUse* use = m_options.fallback) {
            use->operators += place.repeats;
            use->crossings += place.repeats * assigned.crossings;
            if (second.mustRun(node.op())) {
                use->unsupported[node.op().kind] += place.repeats;
            }
        }
        if (m_options.log != nullptr) {
            m_options.log->addKernel(node.op(), place, tally, roofOf(node.op(), m_pass, second.machine), false);
        }
    }

    const Pass& m_pass;
    const Executor& m_executor;
    const PassOptions& m_options;
    std::optional<Partitioner> m_partitioner;
    KernelTime m_onMain;
    Seconds m_onSecond;
    ExchangeTimes m_exposed;
};

} // namespace

ModelPart partOf(const Block& block) {
    const Extent extent = block.operators.empty() ? Extent::Sample : block.operators.front().extent;
    return block.isLayer || extent == Extent::Sample ? ModelPart::Layers
           : extent == Extent::Logit                 ? ModelPart::Back
                                                     : ModelPart::Front;
}

Tally PassTime::whole() const {
    Tally tally = kernels;
    tally.wait(exposed.total(), Cause::Network, Loss::Network);
    return tally;
}

void PassTime::add(const PassTime& other, double times) {
    kernels.add(other.kernels, times);
    exposed.add(other.exposed, times);
}

PassTime passTime(const Graph& graph, const Pass& pass, const Executor& executor, const PassOptions& options) {
    return GraphWalk(pass, executor, options).run(graph);
}

// A soft maximum: the queue between host and device runs dry now and then before the host is the slower.
Seconds dispatchWait(Seconds device, double kernels, const Profile& profile) {
    const double launching = (kernels * profile[Parameter::DispatchUs] * kMicrosecond).value;
    return Seconds(std::cbrt(device.value * device.value * device.value + launching * launching * launching)) - device;
}

} // namespace rafter
