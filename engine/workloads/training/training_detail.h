#pragma once

#include "rafter/result.h"
#include "timing/exchange_times.h"

namespace rafter {

/// How a training step is shared out. Devices = tp × cp × pp × copies; the experts lie on `ep` of a stage's devices.
struct TrainingLayout {
    Count tp = 1;
    Count cp = 1;
    Count pp = 1;
    Count ep = 1;
    Count copies = 1;
    Count microBatch = 1;
    Count virtualStages = 1;
    Sharding sharding = Sharding::None;
    Recompute recompute = Recompute::None;

    [[nodiscard]] Count devices() const { return tp * cp * pp * copies; }
    bool operator==(const TrainingLayout&) const = default;
};

/// The setup with every choice of the layout named.
Setup withLayout(Setup setup, const TrainingLayout& layout);

struct RankedLayout {
    TrainingLayout layout;
    Seconds step;
    Bytes memory;
};

/// What failures and checkpoints leave of a cluster's time.
struct Goodput {
    double share = 1;
    Seconds betweenFailures; ///< Of the whole cluster.
    Seconds checkpoint;      ///< The pause to write one.
    Seconds interval;        ///< Of training, between two.
    Seconds restart;
};

/// The working of a training estimate. Times are those of the mean device in one step.
struct TrainingDetail {
    TrainingLayout layout;
    std::vector<RankedLayout> runnersUp; ///< Fastest first; each differs in how it splits the model.
    Count plansTried = 0;

    Seconds step;
    double microBatches = 1; ///< That each copy runs in a step.
    double mfu = 0;          ///< The model's own operations ÷ the peak, without failures.
    double recomputed = 0;   ///< Share of the layers' products that run again; above 1 with nested checkpoints.
    Seconds recomputing;
    ExchangeTimes exposed;
    Seconds awaitingInput;
    bool storageLimits = false; ///< The input comes slower from storage than the host's cores prepare it.
    Seconds offloading;
    double idleShare = 0;          ///< Of the places in the micro-batches, those that the global batch leaves empty.
    bool chunksLossInVain = false; ///< The step and the memory would be the same with the loss in one piece.

    Goodput goodput; ///< Result::throughput includes it; the metrics do not.
};

/// All of a run's tokens or samples, failures included.
struct TrainingRun {
    Seconds time;
    Seconds soonest; ///< The bounds of the 80% band.
    Seconds latest;
    Seconds deviceTime;
    Joules systemEnergy;
    double failures = 0;
    std::optional<double> chanceInTime; ///< Where there is a deadline.
};

/// Nothing unless the result is of training that fits and names its size, or is given one.
std::optional<TrainingRun> wholeRun(const Result& result, std::optional<double> usualWork = {});

} // namespace rafter
