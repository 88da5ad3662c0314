#include "planning/system/solver/linear_model.h"

#include "planning/system/solver/program.h"

#include <set>

namespace rafter {
namespace {

using Terms = Program::Terms;

/// Those in which no other hour has at least every load. They are seldom more than two.
std::vector<std::size_t> tightHoursOf(const Portfolio& portfolio) {
    std::set<DailyLoads> curves;
    for (const Picks& picks : portfolio.open) {
        curves.insert(dailyLoadsOf(picks.front().option->cost().targets));
    }
    const auto covers = [&](std::size_t one, std::size_t other) {
        return (isNight(one) || !isNight(other)) &&
               std::ranges::all_of(curves, [&](const DailyLoads& loads) { return loads[one] >= loads[other]; });
    };
    std::vector<std::size_t> hours;
    for (std::size_t hour = 0; hour < DailyLoads().size(); ++hour) {
        if (std::ranges::none_of(hours, [&](std::size_t kept) { return covers(kept, hour); })) {
            std::erase_if(hours, [&](std::size_t kept) { return covers(hour, kept); });
            hours.push_back(hour);
        }
    }
    return hours;
}

class LinearModel {
public:
    LinearModel(const Portfolio& portfolio, Ledger& ledger, const Corrections& corrections)
        : m_portfolio(portfolio), m_ledger(ledger), m_corrections(corrections), m_hours(tightHoursOf(portfolio)) {
        addChoices();
        for (const auto& [site, terms] : ledger.terms()) {
            addSharedPool(site, terms);
        }
        addRentedSlices();
        addTypes();
        addSuppliers();
        addStages();
        for (const std::size_t hour : m_hours) {
            limit(Limit::Power, m_system[hour]);
            limit(Limit::FacilityPower, m_facility[hour]);
        }
        limit(Limit::Racks, m_racks);
    }

    [[nodiscard]] std::optional<LinearAnswer> solve() const {
        const auto values = m_program.solve();
        Picks picks;
        for (const Choice& choice : values ? m_choices : std::vector<Choice>()) {
            if ((*values)[choice.variable] > 0.5) {
                picks.push_back(choice.pick);
            }
        }
        if (picks.size() != m_portfolio.stages.size()) {
            return std::nullopt;
        }
        constexpr double kNotable = 0.003;
        LinearAnswer answer{picks};
        for (const PriceLine& line : m_lines) {
            const double nodes = std::round((*values)[line.nodes]);
            if (nodes == 0) {
                continue;
            }
            const Dollars exact = m_ledger.priceOf(line.site, nodes * m_ledger.termsOf(line.site).fleet.node).total;
            const Dollars beyond = exact - line.opening - nodes * line.each;
            if (scaled(beyond) - (*values)[line.surcharge] > kNotable) {
                answer.missing.push_back({line.site, nodes, beyond});
            }
        }
        return answer;
    }

private:
    struct Choice {
        std::size_t stage = 0;
        Pick pick;
        int variable = 0;
    };

    /// What the model takes a shared pool to cost.
    struct PriceLine {
        std::size_t site = 0;
        int nodes = 0; ///< A variable, as is the next.
        int surcharge = 0;
        Dollars opening;
        Dollars each;
    };

    [[nodiscard]] double scaled(Dollars cost) const { return cost / m_portfolio.scale; }

    /// The choices that have a factor, with it.
    template <typename Factor>
    [[nodiscard]] Terms termsOf(const Factor& factorOf) const {
        Terms terms;
        for (const Choice& choice : m_choices) {
            if (const double factor = factorOf(choice); factor != 0) {
                terms.emplace_back(choice.variable, factor);
            }
        }
        return terms;
    }

    void requireUnder(Terms terms, int variable, double factor = 1) {
        if (!terms.empty()) {
            terms.emplace_back(variable, -factor);
            m_program.requireAtMost(std::move(terms), 0);
        }
    }

    void limit(Limit which, Terms terms) {
        const auto allowed = m_portfolio.limits.find(which);
        if (allowed == m_portfolio.limits.end()) {
            return;
        }
        const double sign = specOf(which).isLeast() ? -1 : 1;
        const auto margin = m_corrections.margins.find(which);
        const double bound = (1 - (margin != m_corrections.margins.end() ? margin->second : 0)) * allowed->second;
        for (auto& term : terms) {
            term.second *= sign / bound;
        }
        if (m_corrections.margins.empty()) {
            if (!m_breaches.contains(which)) {
                m_breaches[which] = m_program.addReal(Ledger::kBreach);
            }
            terms.emplace_back(m_breaches[which], -1);
        }
        m_program.requireAtMost(std::move(terms), sign);
    }

    void addChoices() {
        for (std::size_t stage = 0; stage < m_portfolio.open.size(); ++stage) {
            Terms one;
            for (const Pick& pick : m_portfolio.open[stage]) {
                const Option& option = *pick.option;
                const bool isShared = option.holding == Holding::Shared;
                const double pue = option.cost().fleet.pue;
                const Dollars cost = isShared           ? option.bill + m_ledger.priceOf(pue * option.energy)
                                     : option.isSlice() ? Dollars()
                                                        : m_portfolio.billOf(option);
                const int variable = m_program.addBinary(scaled(cost), m_portfolio.weights[stage]);
                m_choices.push_back({stage, pick, variable});
                one.emplace_back(variable, 1);
                if (m_portfolio.drawsLimitedPower(option) && (!isShared || option.turn == Turn::Serving)) {
                    addPower(variable, option.watts, pue);
                }
                if (option.holding == Holding::Apart && option.cost().racks) {
                    m_racks.emplace_back(variable, option.cost().racks->count);
                }
            }
            m_program.requireEqual(std::move(one), 1);
        }
    }

    void addPower(int variable, const DailyLoads& watts, double pue) {
        for (const std::size_t hour : m_hours) {
            m_system[hour].emplace_back(variable, watts[hour]);
            m_facility[hour].emplace_back(variable, pue * watts[hour]);
        }
    }

    /// The devices that the site's runs of training take turns on.
    int addTurn(std::size_t site, Turn turn, Watts each, double pue) {
        const auto takesTurn = [&](const Choice& choice) {
            return isIn(choice, site) && choice.pick.option->turn == turn;
        };
        const int devices = m_program.addReal(0);
        requireUnder(termsOf([&](const Choice& it) { return takesTurn(it) ? it.pick.option->hourly.front() : 0; }),
                     devices);
        for (std::size_t stage = 0; stage < m_portfolio.open.size(); ++stage) {
            requireUnder(termsOf([&](const Choice& it) {
                             return it.stage == stage && takesTurn(it) ? it.pick.option->devices : 0;
                         }),
                         devices);
        }
        DailyLoads watts{};
        for (std::size_t hour = 0; hour < watts.size(); ++hour) {
            watts[hour] = turn == Turn::Training || isNight(hour) ? each.value : 0;
        }
        addPower(devices, watts, pue);
        return devices;
    }

    static bool isIn(const Choice& choice, std::size_t site) {
        return choice.pick.site == site && choice.pick.option->holding == Holding::Shared;
    }

    /// The largest of those that the pool's size reaches.
    int addSurcharge(std::size_t site, int nodes, double mostNodes) {
        const int largest = m_program.addReal(1);
        for (const Surcharge& surcharge : m_corrections.surcharges) {
            if (surcharge.site == site) {
                const int isReached = m_program.addBinary(0, scaled(surcharge.amount));
                m_program.requireAtMost({{nodes, 1}, {isReached, -mostNodes}}, surcharge.nodes - 1);
                requireUnder({{isReached, scaled(surcharge.amount)}}, largest);
            }
        }
        return largest;
    }

    /// Its price is the line through that of one node, and that of room for all its needs.
    void addSharedPool(std::size_t site, const PoolTerms& terms) {
        const double node = terms.fleet.node;
        const auto held = m_portfolio.held.find(site);
        const double least = held != m_portfolio.held.end() ? held->second.installed / node : 0;
        std::map<std::size_t, double> widest;
        for (const Choice& choice : m_choices) {
            widest[choice.stage] = std::max(widest[choice.stage], isIn(choice, site) ? choice.pick.option->devices : 0);
        }
        double many = 2 + least;
        for (const auto& stage : widest) {
            many += std::ceil(stage.second / node);
        }
        const Dollars first = m_ledger.priceOf(site, node).total;
        const PoolPrice& large = m_ledger.priceOf(site, many * node);
        const Dollars each = (large.total - first) / (many - 1);
        const int nodes =
            m_program.addWhole(scaled(each), least, std::max(least, std::min(many, std::floor(terms.most / node))));
        const Dollars opening = first - each;
        m_lines.push_back({site, nodes, addSurcharge(site, nodes, many), opening, each});
        const int isOpen = m_program.addWhole(scaled(opening), least > 0 ? 1 : 0, 1);
        requireUnder({{isOpen, 1}}, nodes);
        for (const auto& entry : widest) {
            const auto isOwn = [&](const Choice& it) { return it.stage == entry.first && isIn(it, site); };
            requireUnder(termsOf([&](const Choice& it) { return isOwn(it) ? 1 : 0; }), isOpen);
            requireUnder(
                termsOf([&](const Choice& it) { return isOwn(it) ? std::ceil(it.pick.option->devices / node) : 0; }),
                nodes);
        }
        const int always = addTurn(site, Turn::Training, terms.training, large.pue);
        const int atNight = addTurn(site, Turn::NightTraining, terms.training, large.pue);
        for (const std::size_t hour : m_hours) {
            Terms inUse = termsOf([&](const Choice& it) {
                return isIn(it, site) && it.pick.option->turn == Turn::Serving ? it.pick.option->hourly[hour] : 0;
            });
            inUse.insert(inUse.end(), {{always, 1}, {atNight, isNight(hour) ? 1 : 0}});
            requireUnder(std::move(inUse), nodes, node);
        }
        DailyLoads idle{};
        idle.fill(node * terms.fleet.idlePower.value);
        addPower(nodes, idle, large.pue);
        if (m_portfolio.limits.contains(Limit::Racks) && large.racks > 0) {
            constexpr double kManyNodes = 1e5;
            m_racks.emplace_back(m_program.addWhole(0, 0, HUGE_VAL), 1);
            requireUnder({{nodes, 1}}, m_racks.back().first,
                         1.001 * kManyNodes / m_ledger.priceOf(site, kManyNodes * node).racks);
        }
    }

    void addRentedSlices() {
        std::map<std::size_t, Terms> bySite;
        for (const Choice& choice : m_choices) {
            if (const Option& option = *choice.pick.option; option.holding == Holding::Rented && option.isSlice()) {
                bySite[choice.pick.site].emplace_back(choice.variable, option.devices);
            }
        }
        for (const auto& [site, slices] : bySite) {
            requireUnder(slices, m_program.addWhole(scaled(m_ledger.sliceRentOf(site)), 0, HUGE_VAL));
        }
    }

    void addTypes() {
        std::map<std::size_t, std::map<std::size_t, Terms>> bySite;
        for (const Choice& choice : m_choices) {
            bySite[choice.pick.site][choice.stage].emplace_back(choice.variable, 1);
        }
        Terms types;
        for (const auto& [site, byStage] : bySite) {
            const Dollars cost = m_portfolio.portingOf(site) + m_portfolio.furtherTypeCost();
            types.emplace_back(m_program.addWhole(scaled(cost), m_portfolio.held.contains(site) ? 1 : 0, 1), 1);
            for (const auto& stage : byStage) {
                requireUnder(stage.second, types.back().first);
            }
        }
        limit(Limit::DeviceTypes, std::move(types));
    }

    void addSuppliers() {
        if (!m_portfolio.limits.contains(Limit::Suppliers)) {
            return;
        }
        const double share = std::max(m_portfolio.supplierShare(), 1e-12);
        std::map<std::string, Terms> byVendor;
        for (const Choice& choice : m_choices) {
            byVendor[m_portfolio.devices[choice.pick.site]->vendor].emplace_back(
                choice.variable, -std::min(m_portfolio.weights[choice.stage] / share, 1.0));
        }
        // Slivers of many suppliers would pass for a whole one, so which of them count is decided before all else.
        constexpr double kFirst = 1e3;
        Terms counted;
        for (const auto& vendor : byVendor) {
            counted.emplace_back(m_program.addBinary(0, kFirst), 1);
            requireUnder(vendor.second, counted.back().first, -1);
        }
        limit(Limit::Suppliers, std::move(counted));
    }

    void addStages() {
        std::vector<Terms> untilEnd;
        for (std::size_t index = 0; index < m_portfolio.stages.size(); ++index) {
            const std::optional<std::size_t> parent = m_portfolio.stages[index].parent;
            Terms time =
                termsOf([&](const Choice& it) { return it.stage == index ? it.pick.option->latency.value : 0; });
            if (parent) {
                const HandOver& handOver = m_ledger.handOverTo(index);
                const int crosses = m_program.addReal(scaled(handOver.cost));
                std::set<std::size_t> sites;
                std::ranges::transform(m_portfolio.open[index], std::inserter(sites, sites.end()), &Pick::site);
                for (const std::size_t site : sites) {
                    requireUnder(
                        termsOf([&](const Choice& it) {
                            return it.pick.site != site ? 0 : it.stage == index ? 1 : it.stage == parent ? -1 : 0;
                        }),
                        crosses);
                }
                time.emplace_back(crosses, handOver.time.value);
                time.insert(time.end(), untilEnd[*parent].begin(), untilEnd[*parent].end());
            }
            if (m_portfolio.stages[index].isTimed) {
                limit(Limit::Latency, time);
            }
            untilEnd.push_back(std::move(time));
        }
    }

    const Portfolio& m_portfolio;
    Ledger& m_ledger;
    const Corrections& m_corrections;
    std::vector<std::size_t> m_hours;
    Program m_program;
    std::vector<Choice> m_choices; ///< By stage.
    std::vector<PriceLine> m_lines;
    std::map<std::size_t, Terms> m_system;
    std::map<std::size_t, Terms> m_facility;
    Terms m_racks;
    std::map<Limit, int> m_breaches;
};

} // namespace

std::optional<LinearAnswer> linearBest(const Portfolio& portfolio, Ledger& ledger, const Corrections& corrections) {
    return LinearModel(portfolio, ledger, corrections).solve();
}

} // namespace rafter
