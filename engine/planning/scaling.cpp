#include "planning/scaling.h"

#include "cost/fleet.h"
#include "estimate/remedies.h"
#include "hardware/device.h"
#include "rafter/estimate.h"
#include "workloads/training/training_detail.h"

#include <algorithm>
#include <set>

namespace rafter {
namespace {

/// The curve reaches this many times below and above the run's own count.
constexpr Count kCurveReach = 16;

std::optional<Result> copyOf(const Result* result) {
    return result != nullptr ? std::optional(*result) : std::nullopt;
}

} // namespace

Scenario withLayoutSearched(Scenario scenario, Count devices) {
    scenario = withDeviceCount(std::move(scenario), devices);
    scenario.setup.microBatch.reset();
    scenario.setup.sharding.reset();
    scenario.setup.recompute.reset();
    return scenario;
}

TrainingScaling::TrainingScaling(Scenario scenario, const Result& result, Catalog catalog,
                                 std::function<bool()> cancelled)
    : m_scenario(std::move(scenario)), m_catalog(std::move(catalog)), m_cancelled(std::move(cancelled)),
      m_devices(result.inputs.setup.devices.value_or(1)) {
    m_scenario.workload.globalBatch = result.inputs.workload.globalBatch;
    const auto device = m_catalog.device(result.inputs.hardware.device).value();
    m_counts.node = static_cast<Count>(device->links.devicesPerNode);
    m_counts.most = std::max(device->mostDevices.value_or(kLargestCluster), m_devices);
}

const Result* TrainingScaling::on(Count devices) {
    const auto [entry, isNew] = m_results.try_emplace(devices);
    if (isNew && !(m_cancelled && m_cancelled())) {
        auto result = estimate(withLayoutSearched(m_scenario, devices), m_catalog,
                               devices == m_devices ? Detail::Full : Detail::Figures);
        if (result && result->fits()) {
            entry->second = std::move(*result);
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

std::vector<Result> TrainingScaling::curve() {
    std::set<Count> counts{m_devices};
    for (Count count = 1; count <= std::min(m_counts.most, kCurveReach * std::max(m_devices, m_counts.node));
         count *= 2) {
        if (count * kCurveReach >= m_devices) {
            counts.insert(count);
        }
    }
    std::vector<Result> results;
    for (const Count count : counts) {
        if (const Result* result = on(count)) {
            results.push_back(*result);
        }
    }
    return results;
}

const Result* TrainingScaling::fewestInTime(bool isSafe, const Result*& fastest) {
    const Targets& targets = m_scenario.workload.targets;
    const Seconds deadline = targets.runsPerYear ? timeAllowed(targets) : *targets.deadline;
    const std::optional<Count> fewest = fewestDevices(m_counts, [&](Count count) {
        const Result* result = on(count);
        if (result == nullptr) {
            return CountTrial{};
        }
        fastest = fastest == nullptr || result->throughput.value > fastest->throughput.value ? result : fastest;
        const TrainingRun run = *wholeRun(*result);
        // The late end of the 80% band is what nine runs in ten stay within.
        return CountTrial{result, (isSafe ? run.latest : run.time) / deadline};
    });
    return fewest ? on(*fewest) : nullptr;
}

DeadlineAnswer TrainingScaling::forDeadline() {
    const Targets& targets = m_scenario.workload.targets;
    if (!targets.deadline || !targets.trainingTokens) {
        return {};
    }
    const Result* fastest = nullptr;
    const Result* likely = fewestInTime(false, fastest);
    const Result* safe = fewestInTime(true, fastest);
    return {copyOf(likely), copyOf(safe), copyOf(fastest)};
}

} // namespace rafter
