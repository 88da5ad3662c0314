#pragma once

#include "model/model.h"
#include "planning/counts.h"
#include "planning/planner/judge.h"
#include "planning/planner/load.h"
#include "timing/pass_memo.h"
#include "workloads/registry.h"

namespace rafter {

/// Tries loads, counts, runtimes and formats for one need, and keeps the best offer.
class Planner {
public:
    /// `device` has the need's what-if figures.
    Planner(const Need& need, const Catalog& catalog, const Model& model, const Device& device);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    /// `asked` is the need's scenario without the inputs that have no effect.
    Offer run(const Scenario& asked);
    [[nodiscard]] Count evaluated() const { return m_evaluated; }

private:
    /// The best of some offers.
    struct Leader {
        std::optional<Offer> offer;

        void consider(const Offer& rival);
    };

    // In serving.cpp.
    Offer withBestService(const Scenario& base);
    Offer withBestPools(const Scenario& base);
    Offer inPools(Scenario scenario);
    /// Plans `scenario` in the runtime and the kind of pools of an offer, and on its devices if they are one pool.
    Offer offerLike(Scenario scenario, const Offer& model);
    [[nodiscard]] bool mayChoose(const char* key, const Scenario& scenario) const;

    Offer withBestRuntime(const Scenario& base);
    Offer withBestCount(const Scenario& base);
    Offer withBestReplica(const Scenario& base);
    void tryOddReplicas(const Scenario& base, Count tooSmall, Count largest, double bestRate, Leader& leader);
    Offer withFewestDevices(const Scenario& base);
    Offer offerOn(Scenario scenario, std::optional<Count> devices);
    /// Spares the layouts that are copies of a smaller one, and pins that which is taken.
    Offer oneReplicaOn(Scenario scenario, Count devices);
    Offer offerOn(Scenario scenario, std::optional<Count> devices, const Estimator& estimator);
    /// Under the best load, where that is open.
    [[nodiscard]] Offer offerFor(Scenario scenario, const Estimator& estimator) const;
    Attempt probe(Scenario scenario, bool isOneReplica = false);

    [[nodiscard]] CountRange countsFor(const Scenario& base) const;

    const Need& m_need;
    const Catalog& m_catalog;
    const Model& m_model;
    const Device& m_device;
    const Kind& m_kind;
    const Field* m_openLoad = nullptr; ///< The input that sets the load, unless it is pinned.
    bool m_loadIsShared = false;       ///< It is pinned for all devices together, and no copies may be added.
    bool m_mayPipeline = false;        ///< It serves a model, and the user has left pp open.
    Count m_evaluated = 0;
    PassMemo m_passes;
    const Estimator m_probe = [this](Scenario tried) { return probe(std::move(tried)); };
};

} // namespace rafter
