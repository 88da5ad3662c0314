#include "planning/missed.h"

namespace rafter {

Message describe(const MissedTarget& missed) {
    const auto filled = [&](const Message& pattern) { return pattern.with(missed.estimate, missed.limit); };
    switch (missed.kind) {
    case TargetKind::Ttft: return filled(Message::tr("The first token takes %1, over the %2 allowed."));
    case TargetKind::Tpot: return filled(Message::tr("Each token takes %1, over the %2 allowed."));
    case TargetKind::Latency: return filled(Message::tr("An answer takes %1, over the %2 allowed."));
    case TargetKind::Power: return filled(Message::tr("It draws %1 at the system, over the %2 allowed."));
    case TargetKind::FacilityPower: return filled(Message::tr("It draws %1 at the facility, over the %2 allowed."));
    case TargetKind::Demand: return filled(Message::tr("Too slow: it does %1 a second, of the %2 needed."));
    case TargetKind::Deadline: break;
    }
    return filled(Message::tr("The run takes %1, over the %2 allowed."));
}

bool isOfLatency(const MissedTarget& missed) {
    return missed.kind == TargetKind::Ttft || missed.kind == TargetKind::Tpot || missed.kind == TargetKind::Latency;
}

} // namespace rafter
