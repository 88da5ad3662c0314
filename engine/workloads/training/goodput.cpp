#include "workloads/training/goodput.h"

#include "units/band.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

/// Assumed: the pause for all devices to agree on a checkpoint and copy it out, before its bytes count.
constexpr Seconds kCheckpointPause{10};
/// To notice a failure, find its cause and start again: MegaScale's figure (second-hand, from arXiv 2402.15627).
constexpr Seconds kDiagnosis{600};
/// A cluster that keeps less of its time than this never finishes; the floor keeps the figures finite.
constexpr double kLeastGoodput = 1e-6;

} // namespace

Goodput goodputOf(Seconds betweenFailures, Seconds checkpoint, Seconds restart) {
    // Young's √(2 × checkpoint × time between failures), with Daly's higher terms.
    const double ratio = checkpoint / (2 * betweenFailures);
    const Seconds interval =
        ratio < 1 ? 2 * betweenFailures * std::sqrt(ratio) * (1 + std::sqrt(ratio) / 3 + ratio / 9) - checkpoint
                  : betweenFailures;
    const Seconds spent =
        betweenFailures * std::exp(restart / betweenFailures) * std::expm1((interval + checkpoint) / betweenFailures);
    return {std::max(interval / spent, kLeastGoodput), betweenFailures, checkpoint, interval, restart};
}

Goodput clusterGoodput(const Setup& setup, Bytes state) {
    const auto devices = static_cast<double>(*setup.devices);
    const Seconds transfer = state / (devices * *setup.storage);
    return goodputOf(*setup.timeBetweenFailures / devices, kCheckpointPause + transfer, kDiagnosis + transfer);
}

std::optional<TrainingRun> wholeRun(const Result& result, std::optional<double> usualWork) {
    const Targets& targets = result.inputs.workload.targets;
    if (!result.training || (!targets.trainingTokens && !usualWork)) {
        return std::nullopt;
    }

    const double work = targets.trainingTokens ? *targets.trainingTokens : *usualWork;
    TrainingRun run{Seconds(work / result.throughput.value), Seconds(work / result.throughput.high),
                    Seconds(work / result.throughput.low)};
    run.deviceTime = static_cast<double>(*result.inputs.setup.devices) * run.time;
    // Lost work draws as much as kept work; checkpoints and restarts, a small share, are counted alike.
    run.systemEnergy = result.power.system * run.time;
    run.failures = run.time / result.training->goodput.betweenFailures;

    if (targets.deadline) {
        run.chanceInTime = chanceOfReaching(result.throughput, work / targets.deadline->value);
    }
    return run;
}

} // namespace rafter
