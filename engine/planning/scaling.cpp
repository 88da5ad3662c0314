#include "planning/scaling.h"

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

bool isInTime(const Result* result, double chance) {
    return result != nullptr && wholeRun(*result)->chanceInTime >= chance;
}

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
    m_node = static_cast<Count>(device->links.devicesPerNode);
    m_most = std::max(device->platform == Platform::Datacenter ? kLargestCluster : m_node, m_devices);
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
    for (Count count = 1; count <= std::min(m_most, kCurveReach * std::max(m_devices, m_node)); count *= 2) {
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

const Result* TrainingScaling::fewestWithChance(double chance, const Result*& fastest) {
    for (Count count = 1; count <= m_most; count *= 2) {
        const Result* result = on(count);
        if (result != nullptr && (fastest == nullptr || result->throughput.value > fastest->throughput.value)) {
            fastest = result;
        }
        if (!isInTime(result, chance)) {
            continue;
        }
        for (const Count eighths : {5, 6, 7}) {
            const Count fewer = count * eighths / 8;
            if (count >= 4 && (fewer <= m_node || fewer % m_node == 0) && isInTime(on(fewer), chance)) {
                return on(fewer);
            }
        }
        return result;
    }
    return nullptr;
}

DeadlineAnswer TrainingScaling::forDeadline() {
    const Targets& targets = m_scenario.workload.targets;
    if (!targets.deadline || !targets.trainingTokens) {
        return {};
    }
    const Result* fastest = nullptr;
    const Result* likely = fewestWithChance(0.5, fastest);
    const Result* safe = fewestWithChance(kSafeChance, fastest);
    return {copyOf(likely), copyOf(safe), copyOf(fastest)};
}

} // namespace rafter
