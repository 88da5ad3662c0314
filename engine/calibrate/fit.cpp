#include "calibrate/fit.h"

#include "calibrate/solver/ridge.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// A maximum a posteriori fit by Gauss-Newton steps. The unknowns are the logarithms of each scope's factors, with
// normal priors around 0. The errors are logarithms too, under a Cauchy loss, so that untuned runs pull little.
namespace rafter {
namespace {

constexpr int kSteps = 9;
constexpr double kNoise = 0.07;      ///< The error expected of one well-run measurement.
constexpr double kOutlier = 0.12;    ///< The error at which a row's pull is halved.
constexpr double kNegligible = 0.05; ///< Factors nearer to 1 than this are dropped, and the rest refitted.
constexpr double kLargestMove = 0.8;
constexpr double kProbe = 0.05;
constexpr double kOwnRunFreedom = 1.5;

enum Observed : std::size_t { Speed, ChipPower, SystemPower, ObservedCount };
using Errors = std::array<std::optional<double>, ObservedCount>;

bool isPowerParameter(Parameter parameter) {
    return parameter >= Parameter::BusyPower;
}

Errors errorsOf(const Measurement& row, const std::optional<Result>& result) {
    Errors errors;
    if (result && row.timed()) {
        errors[Speed] = std::log(result->metrics.at(row.metric).value / *row.measured.value);
    }
    if (result && row.measured.power) {
        errors[ChipPower] = std::log(result->power.chip / *row.measured.power);
    }
    if (result && row.measured.systemPower) {
        errors[SystemPower] = std::log(result->power.system / *row.measured.systemPower);
    }
    return errors;
}

struct Unknown {
    double spread = 0; ///< 0 once it is dropped.
    double logFactor = 0;
};

struct FitRow {
    const Sample* sample = nullptr;
    double weight = 1;
    Profile base;
    std::vector<std::size_t> scopes;
    Errors errors;
    std::array<Profile, ObservedCount> slopes; ///< Of each error, by the logarithm of a parameter's factor.
    bool probed = false;
};

class ProfileFit {
public:
    ProfileFit(std::span<const Sample* const> samples, const Fitted* base)
        : m_priors(priors(samples.front()->job.activity)) {
        std::vector<const Measurement*> rows;
        std::ranges::transform(samples, std::back_inserter(rows), &Sample::row);
        const std::vector<double> weights = publisherWeights(rows);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const Sample& sample = *samples[index];
            // A user's own run is the very set-up that they ask about.
            FitRow row{&sample, base != nullptr ? 16 : weights[index],
                       sample.profileUnder(base != nullptr ? *base : Fitted())};
            const std::string& runtime = sample.job.runtime->profile;
            if (base != nullptr) {
                row.scopes.push_back(scopeIndex({runtime, sample.job.device->family}, kOwnRunFreedom));
            } else {
                addAncestry(row, "", m_priors.familyFreedom);
                addAncestry(row, runtime, m_priors.runtimeFreedom);
            }
            m_rows.push_back(std::move(row));
        }
    }

    Fitted run() {
        for (int step = 0; step < kSteps; ++step) {
            for (FitRow& row : m_rows) {
                linearize(row, step % 2 == 0 || step == 1);
            }
            if (step >= kSteps - 3) {
                dropNegligible();
            }
            // The loss starts out wide, since at first every row is far off.
            move(kOutlier * std::max(1.0, 4.0 - step));
        }
        return fitted();
    }

private:
    std::size_t scopeIndex(const Scope& scope, double freedom) {
        const auto [entry, added] = m_scopes.try_emplace(scope, m_scopes.size());
        for (std::size_t index = 0; added && index < kParameterCount; ++index) {
            m_unknowns.push_back({freedom * m_priors.spread[static_cast<Parameter>(index)]});
        }
        return entry->second;
    }

    void addAncestry(FitRow& row, const std::string& runtime, const std::vector<double>& freedom) {
        const std::vector<std::string> families = familyAncestry(row.sample->job.device->family);
        for (std::size_t depth = 0; depth < std::min(families.size(), freedom.size()); ++depth) {
            row.scopes.push_back(scopeIndex({runtime, families[depth]}, freedom[depth]));
        }
    }

    static std::size_t columnOf(std::size_t scope, Parameter parameter) {
        return scope * kParameterCount + static_cast<std::size_t>(parameter);
    }

    [[nodiscard]] double logFactorOf(const FitRow& row, Parameter parameter) const {
        return std::accumulate(row.scopes.begin(), row.scopes.end(), 0.0, [&](double sum, std::size_t scope) {
            return sum + m_unknowns[columnOf(scope, parameter)].logFactor;
        });
    }

    void linearize(FitRow& row, bool withSlopes) const {
        Profile profile;
        for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
            profile[parameter] = scaled(parameter, row.base[parameter], std::exp(logFactorOf(row, parameter)));
        }
        const Measurement& measurement = *row.sample->row;
        const auto result = row.sample->estimateUnder(profile);
        row.errors = errorsOf(measurement, result);
        if (!result || !withSlopes) {
            return;
        }
        // Probes keep the layout that was just found, which spares its search.
        Sample settled = *row.sample;
        settled.job.inputs = result->inputs;
        for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
            const bool power = isPowerParameter(parameter);
            const bool observed =
                power ? row.errors[ChipPower] || row.errors[SystemPower] : row.errors[Speed].has_value();
            const bool inert = row.probed && !power && row.slopes[Speed][parameter] == 0;
            if (m_priors.spread[parameter] == 0 || !observed || inert) {
                continue;
            }
            Profile probe = profile;
            probe[parameter] = scaled(parameter, probe[parameter], std::exp(kProbe));
            const Errors moved = errorsOf(measurement, settled.estimateUnder(probe));
            for (const Observed what : {Speed, ChipPower, SystemPower}) {
                if (power == (what != Speed) && moved[what] && row.errors[what]) {
                    row.slopes[what][parameter] = (*moved[what] - *row.errors[what]) / kProbe;
                }
            }
        }
        row.probed = true;
    }

    /// Adds one error's equation, in unknowns that are scaled by their spreads.
    void addEquation(const FitRow& row, Observed what, double outlier, std::vector<RidgeTerm>& terms,
                     std::vector<double>& targets) const {
        const double error = *row.errors[what];
        const double scale = std::sqrt(row.weight / (1 + error * error / (outlier * outlier))) / kNoise;
        double target = -error;
        for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
            const double slope = row.slopes[what][parameter];
            target += slope * logFactorOf(row, parameter);
            for (const std::size_t scope : row.scopes) {
                const std::size_t column = columnOf(scope, parameter);
                if (slope != 0 && m_unknowns[column].spread > 0) {
                    terms.push_back({static_cast<int>(targets.size()), static_cast<int>(column),
                                     scale * slope * m_unknowns[column].spread});
                }
            }
        }
        targets.push_back(scale * target);
    }

    void move(double outlier) {
        std::vector<RidgeTerm> terms;
        std::vector<double> targets;
        for (const FitRow& row : m_rows) {
            for (const Observed what : {Speed, ChipPower, SystemPower}) {
                if (row.errors[what]) {
                    addEquation(row, what, outlier, terms, targets);
                }
            }
        }
        std::vector<double> start;
        std::ranges::transform(m_unknowns, std::back_inserter(start), [](const Unknown& unknown) {
            return unknown.spread > 0 ? unknown.logFactor / unknown.spread : 0;
        });
        const std::vector<double> solution = solveRidge(terms, targets, start);
        for (std::size_t column = 0; column < m_unknowns.size(); ++column) {
            Unknown& unknown = m_unknowns[column];
            const double wanted = solution[column] * unknown.spread - unknown.logFactor;
            unknown.logFactor += unknown.spread > 0 ? kLargestMove * std::tanh(0.8 * wanted / kLargestMove) : wanted;
        }
    }

    void dropNegligible() {
        for (Unknown& unknown : m_unknowns) {
            unknown.spread = std::abs(unknown.logFactor) < kNegligible ? 0 : unknown.spread;
        }
    }

    [[nodiscard]] Fitted fitted() const {
        Fitted result;
        for (const auto& [scope, index] : m_scopes) {
            Factors& factors = result.factors[scope];
            for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
                const double factor =
                    std::round(1000 * std::exp(m_unknowns[columnOf(index, parameter)].logFactor)) / 1000;
                if (factor != 1) {
                    factors.emplace_back(parameter, std::max(factor, 0.001));
                }
            }
        }
        return result;
    }

    const Priors& m_priors;
    std::map<Scope, std::size_t> m_scopes;
    std::vector<Unknown> m_unknowns; ///< For each scope, one for each parameter.
    std::vector<FitRow> m_rows;
};

} // namespace

Fitted fitProfiles(std::span<const Sample* const> samples) {
    return samples.empty() ? Fitted() : ProfileFit(samples, nullptr).run();
}

Fitted refitProfiles(std::span<const Sample* const> samples, const Fitted& base) {
    Fitted adjusted = base;
    if (!samples.empty()) {
        const Fitted own = ProfileFit(samples, &base).run();
        for (const auto& [scope, factors] : own.factors) {
            adjusted.recalibrated.push_back(scope);
            Factors& all = adjusted.factors[scope];
            all.insert(all.end(), factors.begin(), factors.end());
        }
    }
    return adjusted;
}

} // namespace rafter
