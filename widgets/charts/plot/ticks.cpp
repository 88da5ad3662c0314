#include "widgets/charts/plot/ticks.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// A duration is round in the unit that it is written in.
double writtenUnit(Unit unit, double value) {
    if (unit == Unit::Seconds) {
        for (const Seconds large : {kYear, kDay, kHour, Seconds(60)}) {
            if (value >= 2 * large.value) {
                return large.value;
            }
        }
    }
    return 1;
}

std::vector<double> evenTicks(ChartSpan range, int count, double smallestStep) {
    const double rough = (range.high - range.low) / count;
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double mantissa = rough / power;
    const double step = std::max(smallestStep, power * (mantissa <= 1   ? 1
                                                        : mantissa <= 2 ? 2
                                                        : mantissa <= 5 ? 5
                                                                        : 10));
    std::vector<double> ticks;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int index = 0; index <= count && first + index <= range.high / step + 1e-9; ++index) {
        ticks.push_back((first + index) * step);
    }
    return ticks;
}

std::vector<double> logTicks(ChartSpan range, int count) {
    const double decades = std::log10(range.high / range.low);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / count)));
    const std::vector<double> multiples = decades <= 2.5 && 3 * decades <= count ? std::vector{1.0, 2.0, 5.0}
                                          : decades < 2                          ? std::vector{1.0, 3.0}
                                                                                 : std::vector{1.0};
    std::vector<double> ticks;
    for (int power = static_cast<int>(std::floor(std::log10(range.low) / stride)) * stride;
         power <= std::log10(range.high) + 1e-9; power += stride) {
        for (const double multiple : multiples) {
            const double tick = multiple * std::pow(10.0, power);
            if (tick >= range.low * (1 - 1e-9) && tick <= range.high * (1 + 1e-9)) {
                ticks.push_back(tick);
            }
        }
    }
    return ticks;
}

} // namespace

std::vector<double> ticksFor(const ChartAxis& axis, ChartSpan range, int count) {
    const double unit = writtenUnit(axis.unit, axis.log ? 10 * range.low : range.high);
    const ChartSpan scaled{range.low / unit, range.high / unit};
    const bool whole = axis.unit == Unit::Count;
    // One tick gives no scale, so a short axis gets more than it asks for.
    constexpr int kSurelyEnough = 6;
    std::vector<double> ticks;
    for (int most = count; ticks.size() < 2 && most <= std::max(count, kSurelyEnough); ++most) {
        ticks = axis.log ? logTicks(scaled, most) : std::vector<double>();
        if (ticks.size() < 2 && (!axis.log || scaled.high < 10 * scaled.low)) {
            ticks = evenTicks(scaled, most, whole ? 1 : 0);
        }
    }
    std::erase_if(ticks, [&](double tick) { return whole && tick != std::round(tick); });
    for (double& tick : ticks) {
        tick *= unit;
    }
    return ticks;
}

} // namespace rafter
