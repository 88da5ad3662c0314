#include "planning/system/system.h"
#include "tests/benchmarks/twenty_workloads.h"

#include <benchmark/benchmark.h>

namespace rafter {
namespace {

SystemRequest twentyWorkloads() {
    SystemRequest request{.settings = twentyWorkloadSettings()};
    for (const StudyWorkload& own : twentyServerWorkloads()) {
        request.needs.push_back(
            {static_cast<int>(request.needs.size()), own.name, {.workload = own.workload, .setup = own.start}});
    }
    return request;
}

void planTwentyWorkloads(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["cost"] = planSystem(twentyWorkloads(), {}).value()->plans.at(0).plan->cost.value;
    }
}

void moveOneOfTwenty(benchmark::State& state) {
    SystemRequest request = twentyWorkloads();
    const auto earlier = planSystem(request, {}).value();
    const SystemPlan& plan = *earlier->shown();
    for (const PlannedNeed& need : plan.needs) {
        request.settings.placements[need.key] = plan.pools[need.pool].site.id;
    }
    request.settings.placements[0] = "nvidia-l40s";
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["cost"] = planSystem(request, {}, {earlier.get()}).value()->byHand->cost.value;
    }
}

BENCHMARK(planTwentyWorkloads)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(moveOneOfTwenty)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace rafter
