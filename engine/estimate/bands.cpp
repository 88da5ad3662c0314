#include "estimate/bands.h"

#include <algorithm>

namespace rafter {
namespace {

/// Assumed, for a metric that no table measures.
constexpr Spread kUncalibratedSpread{0.5, 2};

/// How many times faster the phases behind a metric would run on their roofline.
double rooflineHeadroom(const Result& result, Metric metric) {
    const Roof& roof = result.roofs.front();
    double spent = 0;
    double least = 0;
    for (const Phase& phase : result.phases) {
        const bool promptOnly =
            metric == Metric::PrefillTokensPerS || metric == Metric::TtftMs || metric == Metric::TtftP99Ms;
        const bool skipped = phase.kind == PhaseKind::Decode ? promptOnly : metric == Metric::DecodeTokensPerS;
        if (!skipped) {
            spent += phase.share;
            least += phase.share * std::max(phase.operations / roof.peak, phase.bytes / roof.bandwidth) / phase.time;
        }
    }
    return least > 0 ? std::max(spent / least, 1.0) : 1e9;
}

} // namespace

bool isRate(Metric metric) {
    return !metricId(metric).ends_with("_ms");
}

std::string spreadKey(Metric metric, bool measured) {
    return std::string(metricId(metric == Metric::TtftP99Ms ? Metric::TtftMs : metric)) +
           (measured ? "" : "_unmeasured");
}

Spread spreadOf(const Fitted& fitted, Metric metric, bool measured) {
    const auto found = fitted.spreads.find(spreadKey(metric, measured));
    return found == fitted.spreads.end() ? kUncalibratedSpread : found->second;
}

Band bandOf(const Result& result, Metric metric, Spread spread) {
    const double value = result.metrics.at(metric).value;
    const double headroom = rooflineHeadroom(result, metric);
    return isRate(metric) ? Band{value, value * spread.low, value * std::min(spread.high, headroom)}
                          : Band{value, value * std::max(spread.low, 1 / headroom), value * spread.high};
}

void addBands(Result& result, const Fitted& fitted, bool measured) {
    for (auto& [metric, band] : result.metrics) {
        band = bandOf(result, metric, spreadOf(fitted, metric, measured));
    }
    // The first rate is the one that the throughput is made of.
    const auto main = std::ranges::find_if(result.metrics, [](const auto& entry) { return isRate(entry.first); });
    const double scale = result.throughput.value / main->second.value;
    result.throughput.low = scale * main->second.low;
    result.throughput.high = scale * main->second.high;
}

} // namespace rafter
