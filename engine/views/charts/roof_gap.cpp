#include "views/charts/roof_gap.h"

#include <algorithm>

namespace rafter {
namespace {

enum class GapCause { Bandwidth, Arithmetic, OtherOperators, VectorWork, Fallback, Network, Host, Power };

Message gapCauseText(GapCause cause, bool onSlope) {
    switch (cause) {
    case GapCause::Bandwidth: return Message::tr("kernels reach only part of the bandwidth");
    case GapCause::Arithmetic: return Message::tr("padding and software leave units idle");
    case GapCause::OtherOperators:
        return onSlope ? Message::tr("some operators wait on compute instead")
                       : Message::tr("some operators wait on memory instead");
    case GapCause::VectorWork: return Message::tr("some work runs on the slower vector units");
    case GapCause::Fallback: return Message::tr("some work runs on another processor");
    case GapCause::Network: return Message::tr("the devices wait for each other");
    case GapCause::Host: return Message::tr("the chip waits for the host");
    case GapCause::Power: return Message::tr("the power limit lowers the clock");
    }
    return {};
}

GapCause causeOfLimit(Bottleneck limit, bool onSlope) {
    switch (limit) {
    case Bottleneck::Network: return GapCause::Network;
    case Bottleneck::Host: return GapCause::Host;
    case Bottleneck::Power: return GapCause::Power;
    case Bottleneck::Memory: return onSlope ? GapCause::Bandwidth : GapCause::OtherOperators;
    case Bottleneck::Compute: break;
    }
    return onSlope ? GapCause::OtherOperators : GapCause::Arithmetic;
}

GapCause causeOfOperator(const Result& result, const OperatorCost& cost, bool onSlope) {
    const ComputeUnit unit = result.roofs[cost.roof].unit;
    return unit == ComputeUnit::Fallback || unit == ComputeUnit::Host         ? GapCause::Fallback
           : unit == ComputeUnit::Vector && cost.limit == Bottleneck::Compute ? GapCause::VectorWork
                                                                              : causeOfLimit(cost.limit, onSlope);
}

/// Work under one roof.
struct RoofedWork {
    const Roof& roof;
    Operations operations;
    Bytes bytes;

    [[nodiscard]] bool isOnSlope() const { return bytes / roof.bandwidth > operations / roof.peak; }
    [[nodiscard]] Seconds timeOn(bool slope) const { return slope ? bytes / roof.bandwidth : operations / roof.peak; }
    [[nodiscard]] ChartGap gap(Seconds time, GapCause cause) const {
        const Seconds least = timeOn(isOnSlope());
        const Amount share(least / time, Unit::Percent);
        return {operations / least / kTops,
                share.value > 0.95 ? Message::tr("At its roof")
                                   : Message::tr("%1 of its roof: %2").with(share, gapCauseText(cause, isOnSlope()))};
    }
};

} // namespace

ChartGap gapOf(const Result& result, const Phase& phase) {
    const RoofedWork work{result.roofs.front(), phase.operations, phase.bytes};
    const bool onSlope = work.isOnSlope();
    std::map<GapCause, Seconds> lost;
    Seconds outside = phase.time;
    for (const OperatorCost& cost : phase.operators) {
        lost[causeOfOperator(result, cost, onSlope)] +=
            cost.time - RoofedWork{work.roof, cost.operations, cost.bytes}.timeOn(onSlope);
        outside -= cost.time;
    }
    lost[result.training && phase.limit != Bottleneck::Host ? GapCause::Network : GapCause::Host] += outside;
    const GapCause largest = std::ranges::max_element(lost, {}, [](const auto& each) { return each.second; })->first;
    return work.gap(phase.time, result.bottleneck == Bottleneck::Power ? GapCause::Power : largest);
}

ChartGap gapOf(const Result& result, const OperatorCost& cost) {
    const RoofedWork work{result.roofs[cost.roof], cost.operations, cost.bytes};
    // One operator has no others to blame: what holds it back is its own limit.
    return work.gap(cost.time, causeOfLimit(cost.limit, cost.limit == Bottleneck::Memory));
}

} // namespace rafter
