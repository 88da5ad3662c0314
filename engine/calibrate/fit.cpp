#include "calibrate/fit.h"

#include "calibrate/prior_widths.h"
#include "calibrate/spreads.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr std::size_t kMostKernelFactors = 70;

Profile spreadIn(Layer layer, std::span<const std::string_view> families, std::size_t depth) {
    constexpr std::size_t kVendor = 2;
    const Priors& assumed = priors();
    const std::string_view deviceClass = depth > 0 ? families[1] : "";
    Profile spread = assumed.spread.at(static_cast<std::size_t>(layer));
    if (const auto own = assumed.softwareOnly.find(deviceClass);
        own != assumed.softwareOnly.end() && layer != Layer::Runtime) {
        for (const Parameter parameter : own->second) {
            spread[parameter] = layer == Layer::Hardware ? 0 : assumed.spread.front()[parameter];
        }
    }
    const auto wider = assumed.vendorSoftware.find(depth == kVendor && layer != Layer::Hardware ? deviceClass : "");
    const double freedom = assumed.freedom.at(static_cast<std::size_t>(layer))[depth] *
                           (wider != assumed.vendorSoftware.end() ? wider->second : 1);
    for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
        spread[parameter] *= freedom;
    }
    return spread;
}

/// A kernel's runtime is the library that it came from; all that kernels have in common is hardware.
std::vector<std::pair<ScopeView, Profile>> scopesAround(const Sample& sample) {
    const ScopeView own = scopeOf(sample.job);
    const std::vector<std::string_view> families = familyAncestry(own.family);
    std::vector<std::pair<ScopeView, Profile>> scopes;
    for (const Layer layer : enumerators<Layer, kLayerCount>()) {
        const std::size_t depths = sample.timesHardware() && layer != Layer::Hardware
                                       ? 1
                                       : priors().freedom.at(static_cast<std::size_t>(layer)).size();
        for (std::size_t depth = 0; depth < std::min(families.size(), depths); ++depth) {
            scopes.emplace_back(ScopeView{layer == Layer::Hardware ? "" : own.kind,
                                          layer == Layer::Runtime ? own.runtime : "", families[depth]},
                                spreadIn(layer, families, depth));
        }
    }
    return scopes;
}

/// A publisher runs pools and speculation as it runs plain serving.
std::string harnessOf(const Measurement& row) {
    return row.table == "disaggregated" || row.table == "speculative" ? "serving" : row.table;
}

/// A publisher's runs share its set-up and its mistakes, the more so on one model or one device. The spreads are
/// assumed.
std::vector<Regression::Nuisance> nuisancesOf(const Sample& sample) {
    const std::string publisher = sample.row->publisher + " " + harnessOf(*sample.row);
    if (sample.timesHardware()) {
        return {};
    }
    // A maker does not publish a badly set-up run of its own chip.
    const bool mayBeUntuned = !lowerCase(sample.job.device->vendor).starts_with(sample.organisation);
    return {{publisher, 0.1, mayBeUntuned},
            {publisher + " running " + sample.job.model->id, 0.06},
            {publisher + " on " + sample.job.device->id, 0.05, mayBeUntuned},
            {publisher + " as " + std::string(metricId(sample.row->metric)), 0.05, mayBeUntuned}};
}

/// Damped Gauss-Newton steps. The loss starts out wide, since at first every row is far off.
void converge(Regression& regression) {
    constexpr int kSteps = 12;
    constexpr double kDamping = 0.6;
    for (int step = 0; step < kSteps; ++step) {
        regression.estimate(step < 2 || step % 3 == 0);
        regression.solve(std::max(4.0 - step / 2.0, 1.0), kDamping);
    }
    regression.estimate(true);
}

} // namespace

Calibration::Calibration(std::span<const Sample* const> samples, Widths widths)
    : m_samples(samples.begin(), samples.end()), m_widths(widths) {
    const std::vector<double> weights = publisherWeights(samples);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = *samples[index];
        m_nearOptimum.regression.add(sample, priors().valueFor(sample.job.kind->id),
                                     {scopesAround(sample), nuisancesOf(sample), weights[index]});
    }
    Regression& regression = m_nearOptimum.regression;
    regression.use(&Sample::timesHardware);
    converge(regression);
    regression.freeze();
    regression.use(std::not_fn(&Sample::timesHardware));
    converge(regression);
    regression.thaw();
    m_onAllKernels = step(m_nearOptimum, true, [](const Sample&) { return true; });
}

Calibration::Progress Calibration::step(Progress progress, bool ofHardware, const SampleFilter& filter) const {
    constexpr double kDamping = 0.7;
    const auto counts = [&](const Sample& sample) { return sample.timesHardware() == ofHardware && filter(sample); };
    std::vector<const Sample*> used;
    std::ranges::copy_if(m_samples, std::back_inserter(used), [&](const Sample* sample) { return counts(*sample); });
    if (used.empty()) {
        return progress;
    }
    Regression& regression = progress.regression;
    regression.use(counts);
    regression.setWidths(kAssumedWidths);
    regression.solveAfresh();
    if (m_widths == Widths::FromTheSamples) {
        regression.setWidths(bestWidths(regression, used));
        regression.solve();
    }
    regression.keepOnly(ofHardware ? kMostKernelFactors : kMostFactors - regression.frozenFactors());
    for (int round = 0; round < 2; ++round) {
        regression.estimate(false);
        regression.solve(1, kDamping);
    }
    progress.spreads.merge(fitSpreads(regression, used));
    regression.freeze();
    return progress;
}

Profiles Calibration::fit(const SampleFilter& filter) const {
    const bool hasAllKernels = std::ranges::all_of(
        m_samples, [&](const Sample* sample) { return !sample->timesHardware() || filter(*sample); });
    Progress done = step(hasAllKernels ? m_onAllKernels : step(m_nearOptimum, true, filter), false, filter);
    return {done.regression.factors(), countPublishers(m_samples, filter), std::move(done.spreads)};
}

Profiles refitProfiles(std::span<const Sample* const> samples, const Profiles& base) {
    // A user's own run is the very set-up that they ask about, so it weighs as many published ones. Whatever could
    // differ by chip, workload or runtime may explain it, so a slow prefill says little of decoding.
    constexpr double kOwnWeight = 8;
    constexpr double kOwnSlowdown = 0.12;
    Profile spread;
    for (const Profile& layer : priors().spread) {
        for (const Parameter parameter : enumerators<Parameter, kParameterCount>()) {
            spread[parameter] = std::hypot(spread[parameter], layer[parameter]);
        }
    }
    spread[Parameter::Slowdown] = kOwnSlowdown;
    Regression regression;
    Profiles adjusted = base;
    for (const Sample* sample : samples) {
        const ScopeView own = scopeOf(sample->job);
        regression.add(*sample, profileOf(base, own), {.scopes = {{own, spread}}, .weight = kOwnWeight});
        adjusted.recalibrated.emplace_back(own);
        if (sample->row->timed() && sample->estimateUnder(profileOf(base, own))) {
            adjusted.timedByUser.emplace_back(own);
        }
    }
    converge(regression);
    regression.solve();
    for (const auto& [scope, factors] : regression.factors()) {
        Factors& all = adjusted.factors[scope];
        all.insert(all.end(), factors.begin(), factors.end());
    }
    return adjusted;
}

} // namespace rafter
