#include "compare/load.h"

#include <algorithm>
#include <cmath>

namespace rafter {

bool meetsLatency(const Result& result) {
    return result.fits() && std::ranges::all_of(result.missedTargets, [](const MissedTarget& target) {
               return target.kind == TargetKind::Power || target.kind == TargetKind::Deadline;
           });
}

Scenario withLoad(Scenario scenario, bool isServing, Count load) {
    if (isServing) {
        scenario.workload.load = Load::Closed;
        scenario.workload.arrivalRate.reset();
        scenario.workload.concurrency = load;
    } else {
        scenario.workload.batchSize = load;
    }
    return scenario;
}

std::optional<Result> heaviestLoad(const Scenario& scenario, bool isServing, Count step, Count most,
                                   const Catalog& catalog) {
    std::optional<Result> best;
    const auto meets = [&](Count steps) {
        auto result = estimate(withLoad(scenario, isServing, steps * step), catalog, Detail::Figures);
        if (!result || !meetsLatency(*result)) {
            return false;
        }
        best = std::move(*result);
        return true;
    };
    // Latency only grows with the load, so bisect, on a logarithmic scale.
    Count good = 1;
    Count bad = most / step + 1;
    if (!meets(good)) {
        return std::nullopt;
    }
    while (bad - good > std::max<Count>(1, good / 8)) {
        const auto middle = std::clamp(static_cast<Count>(std::sqrt(1.0 * good * bad)), good + 1, bad - 1);
        (meets(middle) ? good : bad) = middle;
    }
    return best;
}

std::optional<Result> lightenedToMeetLatency(const Result& result, const Catalog& catalog) {
    if (meetsLatency(result)) {
        return std::nullopt;
    }
    const Workload& workload = result.inputs.workload;
    const Setup& setup = result.inputs.setup;
    if (result.workUnit != WorkUnit::Token) {
        return heaviestLoad(result.inputs, false, 1, workload.batchSize.value_or(1), catalog);
    }
    constexpr Count kMostPerReplica = 4096;
    const Count replicas = std::max<Count>(1, setup.devices.value_or(1) / setup.tp.value_or(1) / setup.pp.value_or(1));
    return heaviestLoad(result.inputs, true, replicas, workload.concurrency.value_or(replicas * kMostPerReplica),
                        catalog);
}

} // namespace rafter
