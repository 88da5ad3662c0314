#pragma once

#include "hardware/runtime.h"
#include "model/model.h"
#include "timing/kernel.h"
#include "timing/work.h"
#include "workloads/kind.h"

namespace rafter {

class PassMemo;
struct SimulationRun;
struct Trace;

/// What spares a planner's estimates some of their work.
struct Shortcuts {
    PassMemo* passes = nullptr;
    bool isOneReplica = false; ///< Of the layouts of serving, only those without copies are tried, if there are any.
};

/// A checked scenario with all that it names looked up.
struct Case {
    Scenario inputs;
    std::shared_ptr<const Device> device; ///< With the what-if figures.
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Graph> graph; ///< At the input size.
    const Runtime* runtime = nullptr;
    const Kind* kind = nullptr;
    Profile profile;
    double clock = 1;              ///< Below 1 under a power limit.
    bool logsOperators = false;    ///< And keeps the runners-up to its layout.
    std::vector<Message> warnings; ///< Of its model and its device.

    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Case> prefill;       ///< The same on the prefill pool's device, if that is another.
    std::shared_ptr<const Case> companion;     ///< See Kind::companion.
    const SimulationRun* simulation = nullptr; ///< With it, serving is simulated whatever the inputs.
    Shortcuts shortcuts;
};

/// What a schedule works out. It fills the result's inputs, refusal, warnings, memory, metrics (their values),
/// throughput (its value), phases, roofs, fallback operators and its own detail.
/// The estimate adds the work unit, bands, causes, losses, power and missed targets.
struct Scheduled {
    Result result;
    Tally device;                       ///< The mean device, over any whole number of steps.
    std::optional<Tally> prefillDevice; ///< Where the prefill pool has other chips, `device` leaves those out.
};

/// What the host holds for each device: as typed, or else as is usual for the device's platform.
Bytes usualHostMemory(const Case& job);

/// What the runtime, and on shared memory the operating system, keep from the model.
Bytes reservedMemory(const Device& device, const Runtime& runtime);
/// The same, once the user has raised their limits as far as they go.
Bytes leastReservedMemory(const Device& device, const Runtime& runtime);
/// Says which of those limits keeps a model that needs more than it allows from loading.
Message memoryLimitOf(const Device& device, const Runtime& runtime);
/// Whether the setup lets what does not fit stay in the host's memory.
bool offloads(const Setup& setup);
/// The stored weights of one device, before pipeline stages share them out.
Bytes weightBytes(const Graph& graph, const Precision& precision, const Shard& shard);
/// The refusal for a need that exceeds the capacity.
Refusal doesNotFit(const MemoryUse& need);

} // namespace rafter
