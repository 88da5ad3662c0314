#pragma once

#include "calibrate/fit_row.h"

namespace rafter {

/// By layer.
using PriorWidths = std::array<double, kLayerCount>;
inline constexpr PriorWidths kAssumedWidths{1, 1, 1};

/// A maximum a posteriori regression of measurements on the logarithms of each scope's factors, with normal priors
/// around 0. The errors are logarithms too, under a Cauchy loss, so that untuned runs pull little.
class Regression {
public:
    /// An offset that some rows share: fitted with the factors, and left out of every prediction.
    struct Nuisance {
        std::string name;
        double spread = 0;
        bool mayBeUntuned = true; ///< It may be far slower than its spread says.
    };
    /// What one row depends on.
    struct Terms {
        std::vector<std::pair<ScopeView, Profile>> scopes; ///< Each with how far its factors may move.
        std::vector<Nuisance> nuisances;
        double weight = 1;
    };
    struct RowError {
        const Sample* sample = nullptr;
        double value = 0; ///< The logarithm of measured ÷ estimated speed.
    };

    void add(const Sample& sample, const Profile& base, const Terms& terms);
    /// From now on only these rows count.
    void use(const SampleFilter& filter);

    /// Estimates the rows in use under the present factors, and with `probes` their slopes too.
    void estimate(bool probes);
    /// One step of reweighted least squares along the slopes. `widening` makes the loss more tolerant, and `damping`
    /// below 1 goes only a part of the way, since slopes hold only nearby.
    void solve(double widening = 1, double damping = 1);
    /// Several, from a loss so wide that it matters little where the factors stood.
    void solveAfresh();
    /// The priors of each layer's factors are from now on so many times as wide as their terms said.
    void setWidths(const PriorWidths& widths);
    /// Drops the factors that the rows in use need least, until so many are left.
    void keepOnly(std::size_t most);
    /// Whatever the rows in use have settled stays as it is.
    void freeze();
    void thaw();
    /// For the timed rows in use that do not pass the filter, after solving afresh along the slopes without them.
    [[nodiscard]] std::vector<RowError> errorsOutside(const SampleFilter& filter);
    /// The loss of those rows after one step without them: rougher, and quick enough to compare priors by.
    [[nodiscard]] double lossOutside(const SampleFilter& filter);

    [[nodiscard]] std::size_t frozenFactors() const;
    [[nodiscard]] ByScope<Factors> factors() const;

private:
    enum class State { Free, Dropped, Frozen };
    struct Unknown {
        double spread = 0;
        double value = 0;
        double information = 0; ///< What the rows say of it, against its prior.
        State state = State::Free;
        bool oneSided = false;

        [[nodiscard]] double width() const;
    };
    struct Row {
        FitRow fit;
        double weight = 1;
        std::vector<std::size_t> scopes; ///< Each is the index of its first unknown.
        std::array<std::vector<std::size_t>, kObservedCount> nuisances;
        bool used = true;
    };
    struct Equations;

    /// Runs `refit` without the rows in use that fail the filter, shows `visit` the timed ones among them, and undoes
    /// it.
    void leaveOut(const SampleFilter& filter, const std::function<void()>& refit,
                  const std::function<void(const Row&, double error)>& visit);
    [[nodiscard]] double logFactorOf(const Row& row, Parameter parameter) const;
    [[nodiscard]] double errorOf(const Row& row, Observed what) const;
    void addEquation(Equations& equations, const Row& row, Observed what, double widening) const;

    ByScope<std::size_t> m_scopes;
    std::map<std::string, std::size_t> m_nuisances;
    std::vector<Unknown> m_unknowns;
    std::vector<Row> m_rows;
    PriorWidths m_widths = kAssumedWidths;
};

} // namespace rafter
