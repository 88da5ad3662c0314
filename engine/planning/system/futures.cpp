#include "planning/system/futures.h"

#include "cost/fleet.h"
#include "model/model.h"
#include "planning/flexibility.h"
#include "planning/system/ledger.h"
#include "planning/system/solver/solve.h"
#include "units/parallel.h"

namespace rafter {
namespace {

constexpr std::size_t kMostFleets = 6;

std::vector<NamedPlan> fleetsToCompare(const SystemOutlook& outlook, const Portfolio& portfolio) {
    std::vector<NamedPlan> fleets;
    const auto add = [&](const NamedPlan& fleet) {
        if (fleet.plan && fleets.size() < kMostFleets && std::ranges::none_of(fleets, [&](const NamedPlan& other) {
                return isSameFleet(*other.plan, *fleet.plan);
            })) {
            fleets.push_back({fleet.role == PlanRole::SingleType ? PlanRole::Other : fleet.role, fleet.plan});
        }
    };
    std::ranges::for_each(outlook.plans, add);
    add({PlanRole::ByHand, outlook.byHand});
    Portfolio ofOne = portfolio;
    ofOne.limits.erase(Limit::Suppliers);
    for (const std::size_t site : generalistsOf(ofOne)) {
        if (fleets.size() < kMostFleets) {
            add({PlanRole::Other,
                 solve(*narrowed(ofOne, [&](std::size_t, const Pick& pick) { return pick.site != site; })).plan});
        }
    }
    // A fleet that the hall cannot hold is no choice, however it would fare.
    std::erase_if(fleets, [&](const NamedPlan& fleet) {
        return fleet.role != PlanRole::Best && fleet.role != PlanRole::ByHand &&
               std::ranges::any_of(fleet.plan->broken,
                                   [](Limit limit) { return limit != Limit::Suppliers && limit != Limit::Budget; });
    });
    return fleets;
}

std::vector<Future> usualFutures(const SystemPlan& plan) {
    return {{.kind = FutureKind::Demand, .amount = 2},
            {.kind = FutureKind::LateSupplier,
             .amount = 6,
             .name = std::ranges::max(plan.pools, {}, &SystemPool::cost).device->vendor}};
}

void scaleDemand(Stage& stage, double factor) {
    if (factor == 1) {
        return;
    }
    Targets& targets = stage.need.scenario.workload.targets;
    if (stage.trains()) {
        targets.runsPerYear = factor * targets.runsPerYear.value_or(assumed("runs_per_year", {}));
        return;
    }
    stage.requests *= factor;
    targets.demand = stage.requests * stage.workOfRequest;
    targets.users = targets.requestsPerUser = std::nullopt;
}

/// Growth comes as further needs, so that it may go elsewhere than what is served already.
std::vector<Stage> withDemand(std::span<const Stage> planned, double factor) {
    std::vector<Stage> stages(planned.begin(), planned.end());
    if (factor <= 1) {
        std::ranges::for_each(stages, [&](Stage& stage) { scaleDemand(stage, factor); });
        return stages;
    }
    for (Stage more : planned) {
        more.parent = more.parent ? std::optional(*more.parent + planned.size()) : std::nullopt;
        scaleDemand(more, factor - 1);
        stages.push_back(std::move(more));
    }
    return stages;
}

/// The new model gets as many requests as the old.
Expected<std::vector<Stage>> withModel(SystemRequest request, std::span<const Stage> planned, const Future& future,
                                       const Catalog& catalog) {
    const auto need = std::ranges::find(request.needs, future.workload, &SystemNeed::key);
    if (need == request.needs.end()) {
        return fail(Message::tr("there is no workload %1").with(future.workload));
    }
    Workload& workload = need->scenario.workload;
    const auto before = catalog.model(workload.model);
    const auto after = catalog.model(workload.model = future.name);
    if (before && after && ((*before)->kind != (*after)->kind || (*before)->task != (*after)->task)) {
        workload = {.kind = workload.kind, .model = workload.model, .targets = workload.targets};
    }
    return stagesOf(request, catalog).map([&](std::vector<Stage> stages) {
        for (std::size_t index = 0; index < stages.size(); ++index) {
            if (!stages[index].trains()) {
                scaleDemand(stages[index], planned[index].requests / stages[index].requests);
            }
        }
        return stages;
    });
}

/// What a fleet lacks later may be bought while the hall has room, or rented. It has no say in types and suppliers.
SystemRequest adaptable(SystemRequest request) {
    SystemSettings& settings = request.settings;
    settings.venue = settings.venue == Venue::OwnServers ? Venue::Datacenter : settings.venue;
    std::erase_if(settings.limits, [](const auto& limit) { return limit.first != Limit::Latency; });
    return request;
}

class Pricer {
public:
    Pricer(const Portfolio& planned, const SystemPlan& fleet) : m_planned(planned), m_fleet(fleet) {}

    /// `later` has every option of that future.
    [[nodiscard]] std::optional<Dollars> costIn(const Future& future, Portfolio later) const {
        later.limits = m_planned.limits;
        std::erase_if(later.limits, [](const auto& limit) {
            return limit.first == Limit::Budget || limit.first == Limit::DeviceTypes || limit.first == Limit::Suppliers;
        });
        // A fleet that breaks a limit today is held to what it takes.
        for (auto& [limit, allowed] : later.limits) {
            allowed = std::max(allowed, m_fleet.used.at(limit));
        }
        later.rentsBesideHall = true;
        for (const PlannedNeed& need : m_fleet.needs) {
            if (const SystemPool& pool = m_fleet.pools[need.pool]; pool.holding == Holding::Shared) {
                (later.held[siteOf(pool)] = need.deployment->cost->fleet).installed = pool.devices;
            }
        }
        return future.kind == FutureKind::LateSupplier
                   ? costOfDelay(future, std::move(later))
                   : costOf(narrowed(std::move(later), [&](std::size_t stage, const Pick& pick) {
                         return leavesFleet(future, stage, pick);
                     }));
    }

private:
    [[nodiscard]] std::size_t siteOf(const SystemPool& pool) const {
        const std::vector<Site>& sites = m_planned.request->sites;
        return static_cast<std::size_t>(std::ranges::find(sites, pool.site.id, &Site::id) - sites.begin());
    }

    /// A need that has not changed stays on its type of device.
    [[nodiscard]] bool leavesFleet(const Future& future, std::size_t stage, const Pick& pick) const {
        if (stage >= m_fleet.needs.size()) {
            return false;
        }
        const PlannedNeed& need = m_fleet.needs[stage];
        const bool changes = future.kind == FutureKind::Model ? need.key == future.workload : future.amount < 1;
        return !changes && pick.site != siteOf(m_fleet.pools[need.pool]);
    }

    static std::optional<Dollars> costOf(const std::optional<Portfolio>& portfolio) {
        const auto plan = portfolio ? solve(*portfolio).plan : nullptr;
        return plan && plan->serves() ? std::optional(Dollars(plan->cost.value)) : std::nullopt;
    }

    /// Until the supplier's devices come, others' are rented by the hour for their work.
    [[nodiscard]] std::optional<Dollars> costOfDelay(const Future& future, Portfolio later) const {
        const auto isLate = [&](std::size_t site) { return m_planned.devices[site]->vendor == future.name; };
        const auto waits = [&](const PlannedNeed& need) { return isLate(siteOf(m_fleet.pools[need.pool])); };
        const Dollars planned(m_fleet.cost.value);
        if (std::ranges::none_of(m_fleet.needs, waits)) {
            return planned;
        }
        std::erase_if(later.held, [&](const auto& held) { return isLate(held.first); });
        const auto bridge = narrowed(later, [&](std::size_t stage, const Pick& pick) {
            const PlannedNeed& need = m_fleet.needs[stage];
            const SystemPool& pool = m_fleet.pools[need.pool];
            return waits(need) ? isLate(pick.site) || pick.option->holding != Holding::Rented
                               : pick.site != siteOf(pool) || pick.option->holding != pool.holding;
        });
        if (!bridge) {
            return std::nullopt;
        }
        Portfolio byHour = *bridge;
        byHour.rentsByHour = true;
        const std::shared_ptr<const SystemPlan> meanwhile = solve(byHour).plan;
        // What was ordered is paid for all the same, and porting does not shrink with the delay.
        const double late = std::min(future.amount / 12 / m_fleet.years, 1.0);
        Dollars extra;
        for (const SystemPool& pool : meanwhile->pools) {
            const auto isOwn = [&](const SystemPool& own) { return own.site.id == pool.site.id; };
            extra += std::ranges::none_of(m_fleet.pools, isOwn) ? byHour.portingOf(siteOf(pool)) : Dollars();
            extra += pool.holding == Holding::Rented ? late * pool.cost : Dollars();
        }
        return meanwhile->serves() ? std::optional(planned + extra - late * m_fleet.rents) : std::nullopt;
    }

    const Portfolio& m_planned;
    const SystemPlan& m_fleet;
};

double flexibilityOf(const SystemPlan& plan, const Assumptions& changes) {
    double weighted = 0;
    double total = 1e-12;
    for (const SystemPool& pool : plan.pools) {
        weighted += pool.cost.value * flexibilityOf(pool.device, changes).score;
        total += pool.cost.value;
    }
    return weighted / total;
}

} // namespace

std::optional<Regrets> regretsOf(const SystemOutlook& outlook, const Portfolio& portfolio, const Catalog& catalog,
                                 OptionCache& cache, const SystemProgress& progress) {
    const SystemRequest request = adaptable(outlook.request);
    Regrets regrets{.fleets = fleetsToCompare(outlook, portfolio), .futures = {{}}};
    for (const NamedPlan& fleet : regrets.fleets) {
        regrets.flexibility.push_back(flexibilityOf(*fleet.plan, request.assumptions));
        regrets.futures.front().costs.emplace_back(fleet.plan->cost.value);
    }
    const std::vector<Future> futures =
        request.settings.futures.empty() ? usualFutures(*regrets.fleets.front().plan) : request.settings.futures;
    for (const Future& future : futures) {
        const auto before = static_cast<double>(regrets.futures.size() - 1);
        const auto goesOn = [&](double done) {
            return !progress || progress((before + done) / static_cast<double>(futures.size()));
        };
        FutureCosts& row = regrets.futures.emplace_back(FutureCosts{future, {regrets.fleets.size(), std::nullopt}});
        const auto stages = future.kind == FutureKind::Model
                                ? withModel(request, portfolio.stages, future, catalog)
                                : withDemand(portfolio.stages, future.kind == FutureKind::Demand ? future.amount : 1);
        const auto cells = stages ? planCells(request, *stages, catalog, cache, goesOn) : CellTable();
        if (!cells || !goesOn(1)) {
            return std::nullopt;
        }
        const auto later = stages.and_then([&](const auto& all) { return portfolioOf(request, all, *cells, catalog); });
        row.fault = later ? Message() : later.error();
        forEachInParallel(later ? regrets.fleets.size() : 0, [&](std::size_t fleet) {
            row.costs[fleet] = Pricer(portfolio, *regrets.fleets[fleet].plan).costIn(future, *later);
        });
    }
    return regrets;
}

} // namespace rafter
