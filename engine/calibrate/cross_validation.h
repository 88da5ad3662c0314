#pragma once

#include "calibrate/fit.h"

namespace rafter {

/// Which rows the profile behind an estimate was not fitted to.
enum class Holdout {
    None,
    Models,
    Devices,
    Organisation,
    AllButOneRun, ///< The organisation's, but one run of the same publisher, runtime and device was entered.
    SetUps,       ///< In the tables that name them.
};
inline constexpr std::size_t kHoldoutCount = 6;
/// "models_left_out"
std::string_view holdoutId(Holdout holdout);

/// What an estimate says of the figures that a row measures.
struct TrialEstimate {
    Band metric;
    PowerDraw power;
    std::optional<Bytes> memory; ///< In use on one device.
};

/// One row with its estimates.
struct Trial {
    Sample sample;
    std::array<bool, kHoldoutCount> tried{};
    std::array<std::optional<TrialEstimate>, kHoldoutCount> predictions; ///< Nothing where it was refused.

    [[nodiscard]] const std::optional<TrialEstimate>& under(Holdout holdout) const {
        return predictions.at(static_cast<std::size_t>(holdout));
    }
    /// What its band is checked on; see Sample::origin().
    [[nodiscard]] Holdout strictest() const {
        return sample.timesHardware() ? Holdout::Devices : Holdout::Organisation;
    }
};

Expected<std::vector<Trial>> makeTrials(std::span<const Measurement> rows, const Catalog& catalog = {});

/// Estimates each trial with these profiles, as Holdout::None.
void predictWith(std::span<Trial> trials, const Profiles& profiles);

/// Where a fit without some rows starts.
enum class Start {
    FullFit, ///< Quick, but the rows left out have helped to choose the place.
    Priors,  ///< Whose widths are then set without those rows too.
};

/// Fits factors and bands to all trials.
Profiles fitAll(std::span<const Trial> trials);
/// The same. It also refits without each of five groups of models, five of devices, five of set-ups, and each
/// organisation, and estimates the rows left out. Uses all cores.
Profiles calibrate(std::span<Trial> trials, Start start = Start::FullFit);

} // namespace rafter
