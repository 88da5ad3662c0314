#include "workloads/training/search.h"

#include "workloads/training/layout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace rafter {
namespace {

constexpr std::size_t kMostRunnersUp = 5;
constexpr Seconds kNever{std::numeric_limits<double>::infinity()};
/// Gains that halve add up to the last one; twice that leaves a margin.
constexpr double kGainsToCome = 2;

/// The fastest layouts so far, one of each kind. Kinds differ in how they split the devices or, if there is only one
/// way, in their micro-batch.
class Leaders {
public:
    Leaders(bool oneSplit, std::size_t runnersUp) : m_oneSplit(oneSplit), m_runnersUp(runnersUp) {}

    /// Whether a layout of this kind that takes so long would be among them.
    [[nodiscard]] bool admit(const TrainingLayout& layout, Seconds busy) const {
        const auto rival = rivalOf(layout);
        return rival != m_steps.end() ? busy < rival->busy()
                                      : m_steps.size() <= m_runnersUp || busy < m_steps.back().busy();
    }

    void offer(const TrainingStep& step) {
        if (!admit(step.layout, step.busy())) {
            return;
        }
        if (const auto rival = rivalOf(step.layout); rival != m_steps.end()) {
            m_steps.erase(rival);
        }
        m_steps.insert(std::ranges::upper_bound(m_steps, step.busy(), {}, &TrainingStep::busy), step);
        m_steps.resize(std::min(m_steps.size(), m_runnersUp + 1));
    }

    [[nodiscard]] const std::vector<TrainingStep>& steps() const { return m_steps; }

private:
    [[nodiscard]] std::vector<TrainingStep>::const_iterator rivalOf(const TrainingLayout& layout) const {
        return std::ranges::find_if(m_steps, [&](const TrainingStep& step) {
            const TrainingLayout& other = step.layout;
            return m_oneSplit ? other.microBatch == layout.microBatch
                              : other.tp == layout.tp && other.cp == layout.cp && other.pp == layout.pp &&
                                    other.ep == layout.ep;
        });
    }

    bool m_oneSplit;
    std::size_t m_runnersUp;
    std::vector<TrainingStep> m_steps;
};

class Searcher {
public:
    Searcher(const Trainer& trainer, bool oneSplit)
        : m_trainer(trainer), m_recomputes(recomputeChoices(trainer)),
          m_leaders(oneSplit, trainer.job.logsOperators ? kMostRunnersUp : 0) {}

    void trySplit(TrainingLayout layout) {
        const std::vector<Count> virtualStages = virtualStageChoices(m_trainer, layout);
        const std::vector<Sharding> shardings = shardingChoices(m_trainer, layout);
        layout.recompute = m_recomputes.front();
        std::vector<Count> microBatches = microBatchChoices(m_trainer, layout);
        // A network has no pipeline to fill, so below a micro-batch that is too slow, all others are slower still,
        // unless it was only its padding that made it so.
        const bool descends = !m_trainer.language;
        if (descends) {
            std::ranges::reverse(microBatches);
        }
        Seconds before = kNever;
        for (const Count microBatch : microBatches) {
            layout.microBatch = microBatch;
            const Trial trial = tryMicroBatch(layout, virtualStages, shardings);
            const auto tile = static_cast<Count>(m_trainer.device.engine.array.columns);
            const bool isPadded = microBatch % tile != 0;
            // Each doubling of a language model's gains less than the last, which bounds what all the rest can.
            const Seconds now = trial.leastTime * filledShare(layout);
            const Seconds bound = now - kGainsToCome * std::max(before - now, Seconds());
            if (descends ? trial.isTooSlow && !isPadded
                         : trial.isTooLarge || (trial.isTooSlow && !m_leaders.admit(layout, bound))) {
                return;
            }
            before = now;
        }
    }

    [[nodiscard]] LayoutSearch finish() {
        const std::vector<TrainingStep>& steps = m_leaders.steps();
        LayoutSearch search{.best = steps.empty() ? *m_leanest : steps.front(), .plansTried = m_plansTried};
        search.cost = costOf(microShapeOf(m_trainer, search.best.layout));
        for (std::size_t rank = 1; rank < steps.size(); ++rank) {
            search.runnersUp.push_back({steps[rank].layout, steps[rank].time(), steps[rank].memory.use.total()});
        }
        return search;
    }

private:
    struct Trial {
        Seconds leastTime = kNever;
        bool isTooSlow = true;  ///< Even its least time rules it out.
        bool isTooLarge = true; ///< It fits in no way, so no larger one does.
    };

    /// Of the places in a step's micro-batches: some sizes share the batch out badly.
    [[nodiscard]] double filledShare(const TrainingLayout& layout) const {
        return std::ceil(m_trainer.globalBatch / static_cast<double>(layout.copies)) /
               (microBatchesOf(m_trainer, layout) * static_cast<double>(layout.microBatch));
    }

    Trial tryMicroBatch(TrainingLayout& layout, std::span<const Count> virtualStages,
                        std::span<const Sharding> shardings) {
        const MicroShape shape = microShapeOf(m_trainer, layout);
        MicroBatchCost& cost = costOf(shape);
        Trial trial;
        for (const Count chunks : virtualStages) {
            layout.virtualStages = chunks;
            m_plansTried += std::ssize(shardings);
            const Seconds least = leastBusyTime(m_trainer, layout, cost);
            trial.leastTime = std::min(trial.leastTime, least);
            if (!m_leaders.admit(layout, least)) {
                trial.isTooLarge = false;
                continue;
            }
            trial.isTooSlow = false;
            for (const Sharding sharding : shardings) {
                layout.sharding = sharding;
                trial.isTooLarge = !tryRecomputation(layout, shape, cost) && trial.isTooLarge;
            }
        }
        return trial;
    }

    /// Whether any kind of it fits.
    bool tryRecomputation(TrainingLayout layout, const MicroShape& shape, MicroBatchCost& cost) {
        bool fits = false;
        for (const Recompute recompute : m_recomputes) {
            layout.recompute = recompute;
            completeCost(cost, m_trainer, shape, recompute);
            TrainingStep step = planStep(m_trainer, layout, cost);
            // Selective recomputation that has had to repeat everything is full recomputation.
            if (m_recomputes.size() > 1 && step.memory.repeats.rest >= 1 &&
                m_trainer.splitsSequence(Recompute::Full) == m_trainer.splitsSequence(recompute)) {
                step.layout.recompute = Recompute::Full;
            }
            if (step.memory.fits()) {
                fits = true;
                m_leaders.offer(step);
            } else if (!m_leanest || step.memory.use.total() < m_leanest->memory.use.total()) {
                m_leanest = step;
            }
            // With room to spare, recomputation only takes longer.
            if (step.memory.squeeze == 0 && step.memory.fits()) {
                break;
            }
        }
        return fits;
    }

    MicroBatchCost& costOf(const MicroShape& shape) {
        const auto known = m_costs.find(shape);
        return known != m_costs.end() ? known->second
                                      : m_costs.emplace(shape, microBatchTimes(m_trainer, shape)).first->second;
    }

    const Trainer& m_trainer;
    std::vector<Recompute> m_recomputes;
    std::map<MicroShape, MicroBatchCost> m_costs;
    Leaders m_leaders;
    std::optional<TrainingStep> m_leanest;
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
