#include "planning/system/portfolio.h"

#include "cost/ownership.h"
#include "estimate/what_if.h"
#include "planning/search/screening.h"

#include <cmath>
#include <numeric>
#include <set>

namespace rafter {
namespace {

using SiteScores = std::map<std::size_t, double>;

/// Of each site, its best option's.
SiteScores scoresOf(const Picks& picks, const std::function<double(const Option&)>& score) {
    SiteScores scores;
    for (const Pick& pick : picks) {
        double& best = scores.try_emplace(pick.site, HUGE_VAL).first->second;
        best = std::min(best, score(*pick.option));
    }
    return scores;
}

std::vector<std::size_t> bestFirst(const SiteScores& scores, std::size_t most = SIZE_MAX) {
    std::vector<std::size_t> sites;
    std::ranges::transform(scores, std::back_inserter(sites), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(sites, {}, [&](std::size_t site) { return scores.at(site); });
    sites.resize(std::min(most, sites.size()));
    return sites;
}

SiteScores totalsOf(const Portfolio& portfolio, const std::function<double(const Option&)>& score) {
    SiteScores totals = scoresOf(portfolio.open.front(), [](const Option&) { return 0; });
    for (const Picks& picks : portfolio.open) {
        const SiteScores own = scoresOf(picks, score);
        std::erase_if(totals, [&](const auto& entry) { return !own.contains(entry.first); });
        for (auto& [site, total] : totals) {
            total += own.at(site);
        }
    }
    return totals;
}

/// About what it adds to a pool that others use too.
double sharedCostOf(const Option& option) {
    const Fleet& fleet = option.cost().fleet;
    const double held = fleet.isTraining ? std::ranges::max(option.hourly) : option.devices;
    return option.holding == Holding::Shared ? option.alone.value * held / fleet.installed
                                             : option.alone.value * std::min(option.devices, 1.0);
}

double peakWattsOf(const Option& option) {
    return std::ranges::max(option.watts) +
           (option.holding == Holding::Shared ? option.devices * option.cost().fleet.idlePower.value : 0);
}

/// A hall is limited only for those who own what is in it.
void keepWayOfPaying(Picks& picks, const SystemSettings& settings) {
    const auto isRented = [](const Pick& pick) { return pick.option->holding == Holding::Rented; };
    const bool hasHall = settings.limits.contains(Limit::FacilityPower) || settings.limits.contains(Limit::Racks);
    const std::optional<Paying> paying = payingAt(settings.venue);
    if (paying == Paying::Rent) {
        std::erase_if(picks, [&](const Pick& pick) { return !isRented(pick) && !pick.option->cost().fleet.isProduct; });
    } else if (paying || (hasHall && !std::ranges::all_of(picks, isRented))) {
        std::erase_if(picks, isRented);
    }
}

Message whyNowhere(const SystemRequest& request, const Stage& stage, const CellTable::value_type& cells) {
    if (cells.empty()) {
        return Message::tr("There is no device to choose from.");
    }
    // One that runs it says most, and then one that was tried.
    const auto nearest = std::ranges::max_element(cells, {}, [](const auto& cell) {
        return std::tuple(!cell->options.empty(), cell->runs, !cell->key.scenario.hardware.device.empty());
    });
    return Message::tr("No device serves “%1”. On %2: %3")
        .with(stage.need.title(), request.sites[nearest - cells.begin()].label,
              (*nearest)->options.empty() ? (*nearest)->whyNot
                                          : Message::tr("It cannot be paid for in the way asked."));
}

} // namespace

Dollars Portfolio::billOf(const Option& option) const {
    return unitsOf(option) * (rentsByHour && option.holding == Holding::Rented ? option.hourlyBill : option.bill);
}

bool Portfolio::drawsLimitedPower(const Option& option) const {
    return option.cost().fleet.isProduct == isProduct() && !(rentsBesideHall && option.holding == Holding::Rented);
}

Dollars Portfolio::portingOf(std::size_t site) const {
    return portingEffort(*devices[site], isProduct(), request->assumptions) /
           (isProduct() ? open.front().front().option->cost().fleet.units : 1);
}

Dollars Portfolio::furtherTypeCost() const {
    const Fleet& fleet = open.front().front().option->cost().fleet;
    return Dollars(assumed("type_staff", request->assumptions) * assumed("salary_usd", request->assumptions) *
                   (fleet.service / kYear) / (isProduct() ? fleet.units : 1));
}

// A workload is not split, so the share is lowered to what the smaller ones can make up.
double Portfolio::supplierShare() const {
    std::vector<double> sorted = weights;
    std::ranges::sort(sorted, std::greater());
    const auto wanted = static_cast<std::size_t>(limits.contains(Limit::Suppliers) ? limits.at(Limit::Suppliers) : 2);
    const std::size_t last = std::clamp<std::size_t>(wanted, 1, sorted.size()) - 1;
    const double rest = std::reduce(sorted.begin() + static_cast<std::ptrdiff_t>(last), sorted.end());
    return 0.999 * std::min({assumed("supplier_share", request->assumptions), rest, sorted[last > 0 ? last - 1 : 0]});
}

Expected<Portfolio> portfolioOf(const SystemRequest& request, std::span<const Stage> stages, const CellTable& cells,
                                const Catalog& catalog) {
    Portfolio portfolio{.request = &request, .stages = stages, .limits = request.settings.limits};
    for (const Site& site : request.sites) {
        const auto device = catalog.device(site.hardware.device);
        portfolio.devices.push_back(device ? withWhatIf(*device, site.hardware) : nullptr);
    }
    for (std::size_t stage = 0; stage < stages.size(); ++stage) {
        Picks& picks = portfolio.open.emplace_back();
        for (std::size_t site = 0; site < request.sites.size(); ++site) {
            for (const Option& option : cells[stage][site]->options) {
                picks.push_back({site, &option});
            }
        }
        keepWayOfPaying(picks, request.settings);
        if (picks.empty()) {
            return fail(whyNowhere(request, stages[stage], cells[stage]));
        }
        const auto alone = [&](const Pick& pick) { return portfolio.aloneOf(*pick.option); };
        const Dollars least = std::max(alone(std::ranges::min(picks, {}, alone)), Dollars(1e-3));
        portfolio.weights.push_back(least.value);
        portfolio.scale += least;
    }
    for (double& weight : portfolio.weights) {
        weight /= portfolio.scale.value;
    }
    return portfolio;
}

std::optional<Portfolio> narrowed(Portfolio portfolio, const std::function<bool(std::size_t, const Pick&)>& drops) {
    for (std::size_t stage = 0; stage < portfolio.open.size(); ++stage) {
        std::erase_if(portfolio.open[stage], [&](const Pick& pick) { return drops(stage, pick); });
        if (portfolio.open[stage].empty()) {
            return std::nullopt;
        }
    }
    return portfolio;
}

Portfolio shortlisted(Portfolio portfolio) {
    constexpr std::size_t kFewSites = 8;
    constexpr std::size_t kBest = 4;
    if (portfolio.devices.size() <= kFewSites) {
        return portfolio;
    }
    const Limits& limits = portfolio.limits;
    const auto alone = [&](const Option& option) { return portfolio.aloneOf(option).value; };
    std::vector<std::function<double(const Option&)>> scores{alone, sharedCostOf};
    if (limits.contains(Limit::FacilityPower) || limits.contains(Limit::Power) || limits.contains(Limit::Racks)) {
        scores.emplace_back(peakWattsOf);
    }
    if (limits.contains(Limit::Latency)) {
        scores.emplace_back([](const Option& option) { return option.latency.value; });
    }
    std::set<std::size_t> forAll;
    std::ranges::transform(portfolio.held, std::inserter(forAll, forAll.end()),
                           [](const auto& each) { return each.first; });
    for (const auto& score : scores) {
        std::ranges::copy(bestFirst(totalsOf(portfolio, score), kBest), std::inserter(forAll, forAll.end()));
    }
    std::vector<std::set<std::size_t>> kept;
    for (std::size_t stage = 0; stage < portfolio.open.size(); ++stage) {
        const Picks& picks = portfolio.open[stage];
        std::set<std::size_t>& own = kept.emplace_back();
        for (const auto& score : scores) {
            std::ranges::copy(bestFirst(scoresOf(picks, score), kBest), std::inserter(own, own.end()));
        }
        const double wanted =
            std::max<double>(kBest, limits.contains(Limit::Suppliers) ? limits.at(Limit::Suppliers) : 0);
        std::set<std::string> vendors;
        for (const std::size_t site : bestFirst(scoresOf(picks, alone))) {
            if (static_cast<double>(vendors.size()) < wanted &&
                vendors.insert(portfolio.devices[site]->vendor).second) {
                own.insert(site);
            }
        }
        // Small needs do well to join a large one.
        if (constexpr double kLarge = 0.1; portfolio.weights[stage] > kLarge) {
            forAll.insert(own.begin(), own.end());
        }
    }
    return *narrowed(std::move(portfolio), [&](std::size_t stage, const Pick& pick) {
        return !forAll.contains(pick.site) && !kept[stage].contains(pick.site);
    });
}

std::vector<std::size_t> generalistsOf(const Portfolio& portfolio) {
    return bestFirst(totalsOf(portfolio, [&](const Option& option) { return portfolio.aloneOf(option).value; }));
}

} // namespace rafter
