#include "schedule/training/search.h"

#include "schedule/training/layout.h"

#include <algorithm>
#include <map>

namespace rafter {
namespace {

constexpr std::size_t kMostRunnersUp = 5;

class Searcher {
public:
    Searcher(const Trainer& trainer, bool oneSplit)
        : m_trainer(trainer), m_recomputes(recomputeChoices(trainer)), m_oneSplit(oneSplit) {}

    void trySplit(TrainingLayout layout) {
        const std::vector<Count> virtualStages = virtualStageChoices(m_trainer, layout);
        const std::vector<Sharding> shardings = shardingChoices(m_trainer, layout);
        for (const Count microBatch : microBatchChoices(m_trainer, layout)) {
            layout.microBatch = microBatch;
            bool anyFits = false;
            for (const Count chunks : virtualStages) {
                layout.virtualStages = chunks;
                for (const Sharding sharding : shardings) {
                    layout.sharding = sharding;
                    anyFits = tryRecomputation(layout) || anyFits;
                }
            }
            // The next size is larger, so it does not fit either, unless fewer micro-batches are in flight.
            if (!anyFits && layout.pp == 1) {
                return;
            }
        }
    }

    LayoutSearch finish() {
        LayoutSearch search{.best = *m_best, .plansTried = m_plansTried};
        for (const auto& [kind, ranked] : m_bestOfKind) {
            if (ranked.layout != m_best->layout) {
                search.runnersUp.push_back(ranked);
            }
        }
        std::ranges::stable_sort(search.runnersUp, {}, &RankedLayout::step);
        search.runnersUp.resize(std::min(search.runnersUp.size(), kMostRunnersUp));
        return search;
    }

private:
    /// More recomputation only takes longer, so it stops at the first that fits in the device's own memory.
    bool tryRecomputation(TrainingLayout layout) {
        bool anyFits = false;
        for (const Recompute recompute : m_recomputes) {
            layout.recompute = recompute;
            const TrainingStep step = planStep(m_trainer, layout, costOf(microShapeOf(m_trainer, layout)));
            consider(step);
            anyFits = anyFits || step.memory.fits();
            if (step.memory.fits() && step.memory.use.offloaded == Bytes()) {
                break;
            }
        }
        return anyFits;
    }

    const MicroBatchCost& costOf(const MicroShape& shape) {
        const auto known = m_costs.find(shape);
        return known != m_costs.end() ? known->second
                                      : m_costs.emplace(shape, microBatchCost(m_trainer, shape)).first->second;
    }

    /// Lower is better. Where the host's input sets the pace, steps tie, and the one with the most time to spare wins.
    static std::pair<bool, double> rankOf(const TrainingStep& step) {
        return {!step.memory.fits(),
                step.memory.fits() ? (step.time() - step.awaitingInput).value : step.memory.use.total().value};
    }

    void consider(const TrainingStep& step) {
        ++m_plansTried;
        if (!m_best || rankOf(step) < rankOf(*m_best)) {
            m_best = step;
        }
        if (!step.memory.fits()) {
            return;
        }
        const TrainingLayout& layout = step.layout;
        const Kind kind{layout.tp, layout.cp, layout.pp, layout.ep, m_oneSplit ? layout.microBatch : 0};
        const RankedLayout ranked{layout, step.time(), step.memory.use.total()};
        const auto [entry, isNew] = m_bestOfKind.try_emplace(kind, ranked);
        if (!isNew && (ranked.step < entry->second.step || layout == m_best->layout)) {
            entry->second = ranked;
        }
    }

    /// Runners-up differ in how they split the devices or, if there is only one way, in their micro-batch.
    using Kind = std::array<Count, 5>;

    const Trainer& m_trainer;
    std::vector<Recompute> m_recomputes;
    bool m_oneSplit;
    std::map<MicroShape, MicroBatchCost> m_costs;
    std::map<Kind, RankedLayout> m_bestOfKind;
    std::optional<TrainingStep> m_best;
    Count m_plansTried = 0;
};

} // namespace

Expected<LayoutSearch> searchLayouts(const Trainer& trainer) {
    return deviceSplits(trainer).map([&](const std::vector<TrainingLayout>& splits) {
        Searcher searcher(trainer, splits.size() == 1);
        for (const TrainingLayout& split : splits) {
            searcher.trySplit(split);
        }
        return searcher.finish();
    });
}

} // namespace rafter
