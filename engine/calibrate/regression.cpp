#include "calibrate/regression.h"

#include "calibrate/solver/ridge.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kNoise = 0.1;         ///< The error expected of one well-run measurement.
constexpr double kOutlier = 0.15;      ///< The error of time at which a row's pull is halved.
constexpr double kPowerOutlier = 0.4;  ///< Bad tuning changes power far less than speed, so more of it is believed.
constexpr double kUnlikeSpeed = 2;     ///< The pull of power is halved where the speed is off by this factor.
constexpr double kPowerNuisance = 0.5; ///< A publisher's offset of power, against that of time.
constexpr double kLargestMove = 0.25;
constexpr double kLeastInformation = 0.5; ///< Against a prior of 1.

double pullOf(const FitRow& row, Observed what, double error, double widening) {
    const auto halvedAt = [&](double scale) { return 1 / (1 + error * error / (scale * scale)); };
    if (what == Observed::Time) {
        return halvedAt(widening * kOutlier);
    }
    // A run that was far slower or faster than its estimate kept the chip busy in another way.
    const double gap = row.speedGap() / std::log(kUnlikeSpeed);
    return halvedAt(widening * kPowerOutlier) * std::exp2(-gap * gap);
}

} // namespace

/// In unknowns that are divided by their spreads.
struct Regression::Equations {
    std::vector<RidgeTerm> terms;
    std::vector<double> targets;
};

// A set-up can be far slower than a good one, but not far faster (Aigner et al. 1977, stochastic frontiers). So on that
// side an offset's prior is a Student's t with two degrees of freedom, taken as a normal one that widens with the
// value.
double Regression::Unknown::width() const {
    return oneSided && value > 0 ? std::sqrt(spread * spread + value * value / 2) : spread;
}

void Regression::add(const Sample& sample, const Profile& base, const Terms& terms) {
    Row row{FitRow(sample, base), terms.weight};
    for (const auto& [scope, spread] : terms.scopes) {
        const auto [entry, added] = m_scopes.try_emplace(Scope(scope), m_unknowns.size());
        for (std::size_t index = 0; added && index < kParameterCount; ++index) {
            const double own = spread[static_cast<Parameter>(index)];
            m_unknowns.push_back({.spread = own, .state = own > 0 ? State::Free : State::Dropped});
        }
        row.scopes.push_back(entry->second);
    }
    for (std::size_t what = 0; what < kObservedCount; ++what) {
        for (const Nuisance& nuisance : terms.nuisances) {
            const auto [entry, added] =
                m_nuisances.try_emplace(std::to_string(what) + nuisance.name, m_unknowns.size());
            if (added) {
                m_unknowns.push_back({.spread = what == 0 ? nuisance.spread : kPowerNuisance * nuisance.spread,
                                      .oneSided = nuisance.mayBeUntuned});
            }
            row.nuisances.at(what).push_back(entry->second);
        }
    }
    m_rows.push_back(std::move(row));
}

void Regression::use(const SampleFilter& filter) {
    for (Row& row : m_rows) {
        row.used = filter(row.fit.sample());
    }
}

double Regression::logFactorOf(const Row& row, Parameter parameter) const {
    double sum = 0;
    for (const std::size_t first : row.scopes) {
        sum += m_unknowns[first + static_cast<std::size_t>(parameter)].value;
    }
    return sum;
}

double Regression::errorOf(const Row& row, Observed what) const {
    double error = row.fit.error(what);
    for (const FitRow::Slope& slope : row.fit.slopes(what)) {
        error += slope.value * (logFactorOf(row, slope.parameter) - slope.estimatedAt);
    }
    return error;
}

void Regression::estimate(bool probes) {
    for (Row& row : m_rows) {
        if (row.used) {
            Profile logFactors;
            for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
                logFactors[parameter] = logFactorOf(row, parameter);
            }
            row.fit.moveTo(logFactors, probes);
        }
    }
}

void Regression::addEquation(Equations& equations, const Row& row, Observed what, double widening) const {
    const std::vector<std::size_t>& nuisances = row.nuisances.at(static_cast<std::size_t>(what));
    double error = errorOf(row, what);
    for (const std::size_t index : nuisances) {
        error += m_unknowns[index].value;
    }
    const double scale = std::sqrt(row.weight * pullOf(row.fit, what, error, widening)) / kNoise;
    double target = -error;
    const auto addTerm = [&](std::size_t index, double slope) {
        if (const Unknown& unknown = m_unknowns[index]; unknown.state == State::Free) {
            target += slope * unknown.value;
            equations.terms.push_back(
                {static_cast<int>(equations.targets.size()), static_cast<int>(index), scale * slope * unknown.width()});
        }
    };
    for (const FitRow::Slope& slope : row.fit.slopes(what)) {
        for (const std::size_t first : row.scopes) {
            addTerm(first + static_cast<std::size_t>(slope.parameter), slope.value);
        }
    }
    for (const std::size_t index : nuisances) {
        addTerm(index, 1);
    }
    equations.targets.push_back(scale * target);
}

void Regression::solve(double widening, double damping) {
    Equations equations;
    for (const Row& row : m_rows) {
        for (const Observed what : enumerators<Observed, kObservedCount>()) {
            if (row.used && row.fit.has(what)) {
                addEquation(equations, row, what, widening);
            }
        }
    }
    std::vector<double> information(m_unknowns.size());
    for (const RidgeTerm& term : equations.terms) {
        information[static_cast<std::size_t>(term.column)] += term.value * term.value;
    }
    // An unknown of which the rows say next to nothing stays at its prior, and out of the system.
    std::vector<int> columns(m_unknowns.size(), -1);
    int count = 0;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index] = information[index] > kLeastInformation ? count++ : -1;
    }
    for (RidgeTerm& term : equations.terms) {
        term.column = columns[static_cast<std::size_t>(term.column)];
    }
    std::erase_if(equations.terms, [](const RidgeTerm& term) { return term.column < 0; });
    const std::vector<double> solution = solveRidge(equations.terms, equations.targets, count);
    for (std::size_t index = 0; index < m_unknowns.size(); ++index) {
        if (Unknown& unknown = m_unknowns[index]; unknown.state == State::Free) {
            const double width = unknown.width();
            if (columns[index] < 0) {
                unknown.value = 0;
            } else {
                const double move = solution[static_cast<std::size_t>(columns[index])] * width - unknown.value;
                unknown.value += damping < 1 ? std::clamp(damping * move, -kLargestMove, kLargestMove) : move;
            }
            unknown.information = information[index] * std::pow(unknown.spread / width, 2);
        }
    }
}

void Regression::solveAfresh() {
    for (const double widening : {3.0, 1.5, 1.0}) {
        solve(widening);
    }
}

void Regression::setWidths(const PriorWidths& widths) {
    for (const auto& [scope, first] : m_scopes) {
        const auto layer = static_cast<std::size_t>(scope.kind.empty()      ? Layer::Hardware
                                                    : scope.runtime.empty() ? Layer::Kind
                                                                            : Layer::Runtime);
        for (Unknown& unknown : std::span(m_unknowns).subspan(first, kParameterCount)) {
            unknown.spread *= widths.at(layer) / m_widths.at(layer);
        }
    }
    m_widths = widths;
}

void Regression::keepOnly(std::size_t most) {
    // Others can stand in for a factor, so its loss costs less than its information says, but more than its prior's.
    const auto worth = [](const Unknown* unknown) {
        return std::abs(unknown->value / unknown->spread) * std::sqrt(std::sqrt(1 + unknown->information));
    };
    std::vector<Unknown*> kept;
    for (const auto& [scope, first] : m_scopes) {
        for (Unknown& unknown : std::span(m_unknowns).subspan(first, kParameterCount)) {
            if (unknown.state == State::Free) {
                kept.push_back(&unknown);
            }
        }
    }
    std::ranges::stable_sort(kept, std::ranges::greater(), worth);
    const auto moved = static_cast<std::size_t>(std::ranges::count_if(kept, &Unknown::value));
    // Each round goes a part of the way, so that the rest can take over from those that are dropped.
    for (std::size_t count = std::max(moved, most + 1); count > most;) {
        count = count < most + most / 8 ? most : most + (count - most) * 2 / 5;
        for (; kept.size() > std::min(count, moved); kept.pop_back()) {
            kept.back()->value = 0;
            kept.back()->state = State::Dropped;
        }
        solve();
        std::ranges::stable_sort(kept, std::ranges::greater(), worth);
    }
}

void Regression::freeze() {
    for (Unknown& unknown : m_unknowns) {
        // A factor that stayed at 1 has been measured too.
        const bool settled = unknown.value != 0 || unknown.information > kLeastInformation;
        unknown.state = settled ? State::Frozen : unknown.spread > 0 ? State::Free : State::Dropped;
    }
}

std::size_t Regression::frozenFactors() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        m_unknowns, [](const Unknown& unknown) { return unknown.state == State::Frozen && unknown.value != 0; }));
}

void Regression::thaw() {
    for (Unknown& unknown : m_unknowns) {
        unknown.state = unknown.spread > 0 ? State::Free : State::Dropped;
    }
}

void Regression::leaveOut(const SampleFilter& filter, const std::function<void()>& refit,
                          const std::function<void(const Row&, double error)>& visit) {
    const std::vector<Unknown> fitted = m_unknowns;
    std::vector<Row*> outside;
    for (Row& row : m_rows) {
        if (row.used && !filter(row.fit.sample())) {
            row.used = false;
            outside.push_back(&row);
        }
    }
    refit();
    for (Row* row : outside) {
        row->used = true;
        if (row->fit.has(Observed::Time)) {
            visit(*row, errorOf(*row, Observed::Time));
        }
    }
    m_unknowns = fitted;
}

std::vector<Regression::RowError> Regression::errorsOutside(const SampleFilter& filter) {
    const auto refit = [this] {
        for (Unknown& unknown : m_unknowns) {
            unknown.value = unknown.state == State::Free ? 0 : unknown.value;
        }
        solveAfresh();
    };
    std::vector<RowError> errors;
    leaveOut(filter, refit, [&](const Row& row, double error) { errors.push_back({&row.fit.sample(), error}); });
    return errors;
}

double Regression::lossOutside(const SampleFilter& filter) {
    double loss = 0;
    leaveOut(
        filter, [this] { solve(); },
        [&](const Row& row, double error) {
            loss -= row.weight * std::log(pullOf(row.fit, Observed::Time, error, 1));
        });
    return loss;
}

ByScope<Factors> Regression::factors() const {
    ByScope<Factors> all;
    for (const auto& [scope, first] : m_scopes) {
        for (std::size_t index = 0; index < kParameterCount; ++index) {
            if (const double factor = std::round(1000 * std::exp(m_unknowns[first + index].value)) / 1000;
                factor != 1) {
                all[scope].emplace_back(static_cast<Parameter>(index), std::max(factor, 0.001));
            }
        }
    }
    return all;
}

} // namespace rafter
