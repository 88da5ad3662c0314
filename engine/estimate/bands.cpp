#include "estimate/bands.h"

#include "units/recent.h"
#include "workloads/serving/limits.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Assumed, for a metric that no table measures.
constexpr Spread kUncalibratedSpread{0.5, 2};

/// What is not known of the vendor, the family and the runtime shrinks with each publisher who measured them.
double unknownVariance(const Profiles& profiles, const ScopeView& own) {
    constexpr std::array kUnmeasured{2.0, 0.6, 0.15};
    const auto scopes = evidenceScopes(own);
    double variance = 0;
    for (std::size_t level = 0; level < scopes.size(); ++level) {
        const auto found = profiles.publishers.find(scopes.at(level));
        variance += kUnmeasured.at(level) / (1 + (found == profiles.publishers.end() ? 0 : found->second));
    }
    return variance;
}

Spread spreadOf(const Profiles& profiles, std::string_view band, double uncertainty) {
    const auto found = profiles.spreads.find(band);
    const bool isMeasured = found != profiles.spreads.end();
    const Spread usual = isMeasured ? found->second : kUncalibratedSpread;
    const double width = isMeasured ? uncertainty : std::max(uncertainty, 1.0);
    return {std::pow(usual.low, width), std::pow(usual.high, width)};
}

/// Where requests arrive whatever the speed, a slower replica holds more of them and so gets slower still. Its times
/// go as 1 ÷ (1 − load), until it is full.
double magnificationOf(const Result& result) {
    constexpr double kMostMagnified = 2;
    return result.serving && result.inputs.workload.load == Load::Poisson && !result.serving->simulated
               ? 1 / std::max(1 - result.serving->pools.back().busy, 1 / kMostMagnified)
               : 1;
}

Band bandOf(const Result& result, Metric metric, double value, Spread spread) {
    const double fastest = std::min(spread.high, rooflineHeadroom(result, metric));
    const double power = isRate(metric) ? 1 : magnificationOf(result);
    return isRate(metric) ? Band{value, value * spread.low, value * fastest}
           : power == 1   ? Band{value, value / fastest, value / spread.low}
                          : Band{value, value / std::pow(fastest, power), value / std::pow(spread.low, power)};
}

} // namespace

bool isOfPrompt(Metric metric) {
    return metric == Metric::PrefillTokensPerS || std::ranges::count(kTtftMetrics, metric) > 0;
}

double rooflineHeadroom(const Result& result, Metric metric) {
    const Roof& roof = result.roofs.front();
    double spent = 0;
    double least = 0;
    for (const Phase& phase : result.phases) {
        const bool skipped = phase.kind == PhaseKind::Decode ? isOfPrompt(metric) : metric == Metric::DecodeTokensPerS;
        if (!skipped) {
            spent += phase.share;
            least += phase.share * std::max(phase.operations / roof.peak, phase.bytes / roof.bandwidth) / phase.time;
        }
    }
    return least > 0 ? std::max(spent / least, 1.0) : 1e9;
}

bool isRate(Metric metric) {
    using enum Metric;
    switch (metric) {
    case OutputTokensPerS:
    case PrefillTokensPerS:
    case DecodeTokensPerS:
    case TokensPerSPerDevice:
    case StepsPerS:
    case InputTokensPerS:
    case AudioSPerS:
    case VideoSPerS:
    case ActionsPerS:
    case ImagesPerS: return true;
    case TtftMs:
    case TpotMs:
    case TtftP50Ms:
    case TtftP90Ms:
    case TtftP99Ms:
    case TpotP50Ms:
    case TpotP90Ms:
    case TpotP99Ms:
    case LatencyMs:
    case LatencyS:
    case EncoderMs:
    case LatencyUs: break;
    }
    return false;
}

// A publisher's own set-up adds a variance that no fit can remove. The weights are assumed.
double uncertaintyOf(const Profiles& profiles, const Case& job) {
    constexpr double kOwnVariance = 0.15;
    constexpr double kAssumedVariance = 0.15;
    constexpr double kAnnouncedVariance = 2;
    constexpr double kLeftAfterOwnRuns = 0.3;
    const ScopeView own = scopeOf(job);
    static Recent<Scope, double> builtIn;
    const auto unknown = [&] { return unknownVariance(profiles, own); };
    const double variance = kOwnVariance + kAssumedVariance * job.device->assumedShare +
                            (job.device->supply.isAnnounced ? kAnnouncedVariance : 0) +
                            (&profiles == &builtInProfiles() ? builtIn.get(own, unknown) : unknown());
    return std::sqrt(isTimedByUser(profiles, own) ? kLeftAfterOwnRuns * std::min(variance, 1.0) : variance);
}

std::string bandName(const Kind& kind, const Scenario& used, Metric metric) {
    std::string name(kind.id);
    name.append(kind.bandSuffix != nullptr ? kind.bandSuffix(used) : "").append(isOfPrompt(metric) ? "-prompt" : "");
    return name;
}

bool isMeasuredKind(const Kind& kind, const Result& result) {
    return kind.bandSuffix == nullptr || result.serving ||
           builtInProfiles().spreads.contains(bandName(kind, result.inputs, Metric::LatencyMs));
}

void addBands(Result& result, const Profiles& profiles, const Case& job) {
    const double uncertainty = uncertaintyOf(profiles, job);
    std::array<std::optional<Spread>, 2> spreads;
    for (auto& [metric, band] : result.metrics) {
        std::optional<Spread>& spread = spreads.at(isOfPrompt(metric) ? 1 : 0);
        spread = spread ? spread : spreadOf(profiles, bandName(*job.kind, result.inputs, metric), uncertainty);
        band = bandOf(result, metric, band.value, *spread);
    }
    // The throughput is made of the first rate, or else of the only time.
    const auto rate = std::ranges::find_if(result.metrics, [](const auto& entry) { return isRate(entry.first); });
    const Band& main = (rate != result.metrics.end() ? rate : result.metrics.begin())->second;
    Band& throughput = result.throughput;
    throughput.low = throughput.value * (rate != result.metrics.end() ? main.low / main.value : main.value / main.high);
    throughput.high =
        throughput.value * (rate != result.metrics.end() ? main.high / main.value : main.value / main.low);
}

} // namespace rafter
