#include "timing/collective.h"
#include "workloads/reinforcement/kind.h"
#include "workloads/schedule.h"
#include "workloads/serving/kind.h"
#include "workloads/serving/serving_detail.h"
#include "workloads/staged/staged_detail.h"
#include "workloads/training/kind.h"
#include "workloads/training/training_detail.h"

#include <algorithm>
#include <cmath>

// A step of GRPO or PPO: rollouts, scoring, the update, and the new weights' way back (Sheng et al. 2024, HybridFlow).
namespace rafter {
namespace {

/// All assumed, as docs/reinforcement.md says.
void fillReinforcementDefaults(Workload& workload) {
    workload.globalBatch = workload.globalBatch.value_or(256);
    workload.rollouts = workload.rollouts.value_or(8);
    workload.inputTokens = workload.inputTokens.value_or(512);
    workload.outputTokens = std::max<Count>(workload.outputTokens.value_or(2048), 2);
    workload.maxOutputTokens = workload.maxOutputTokens.value_or(4 * *workload.outputTokens);
    workload.scoringPasses = workload.scoringPasses.value_or(2);
}

Count sequencesOf(const Workload& workload) {
    return *workload.globalBatch * *workload.rollouts;
}

Expected<Scheduled> updateOn(Case job, Count devices) {
    Workload& workload = job.inputs.workload;
    workload.sequence = *workload.inputTokens + *workload.outputTokens;
    workload.globalBatch = sequencesOf(workload);
    job.inputs.setup.devices = devices;
    return scheduleTraining(job);
}

struct Rollouts {
    Scheduled bulk;
    Seconds time;
    Seconds tail; ///< In which only the longest are still being written.
};

/// The rollouts of a prompt share its prefill.
Expected<Rollouts> rolloutsOn(const Case& job, Count devices) {
    const Workload& asked = job.inputs.workload;
    Case served = *job.companion;
    served.clock = job.clock;
    served.logsOperators = job.logsOperators;
    served.inputs.setup.devices = devices;
    served.inputs.setup.pp = job.device->links.scaleUpDomain > 1 && devices <= job.device->links.scaleUpDomain
                                 ? std::optional<Count>(1)
                                 : std::nullopt;
    Workload& workload = served.inputs.workload;
    workload.inputTokens = asked.inputTokens;
    workload.outputTokens = asked.outputTokens;
    workload.prefixHitRate = 1 - 1 / static_cast<double>(*asked.rollouts);
    workload.load = Load::Closed;
    workload.concurrency = sequencesOf(asked);
    auto bulk = scheduleServing(served);
    if (!bulk || !bulk->result.fits()) {
        return bulk.map([](const Scheduled& refused) { return Rollouts{refused}; });
    }
    const Seconds time(static_cast<double>(sequencesOf(asked) * *asked.outputTokens) / bulk->result.throughput.value);

    served.logsOperators = false;
    served.inputs.setup = bulk->result.inputs.setup;
    workload.concurrency = 1;
    workload.inputTokens = *asked.inputTokens + *asked.outputTokens;
    workload.outputTokens = std::max<Count>(*asked.maxOutputTokens - *asked.outputTokens, 2);
    const auto last = scheduleServing(served);
    if (!last || !last->result.fits()) {
        return last.map([](const Scheduled& refused) { return Rollouts{refused}; });
    }
    const Seconds each = last->result.metrics.at(Metric::TpotMs).value * kMillisecond;
    return Rollouts{std::move(*bulk), time, static_cast<double>(*asked.maxOutputTokens - *asked.outputTokens) * each};
}

/// Every device of the rollouts gathers its part of the new weights, or of the adapter's.
Seconds weightTransfer(const Case& job, const Result& rollouts, Count devices) {
    // Assumed: an adapter's share of the weights, and the pause to drain, wake and reshard the two programs.
    constexpr double kAdapterShare = 0.01;
    constexpr Seconds kSwitching{2};
    const bool isAdapter = job.inputs.workload.adapter.value_or(Adapter::None) != Adapter::None;
    const Bytes weights = (isAdapter ? kAdapterShare : 1) *
                          static_cast<double>(rollouts.serving->pools.front().layout.sharing()) *
                          rollouts.memory->weights;
    return kSwitching + collectiveTime(Collective::AllGather, weights, {static_cast<double>(devices)},
                                       job.device->links, job.profile);
}

/// Gives each phase its share of the work, and its operators their places among the roofs.
void joinPhases(Result& result, const Result& rollouts, double rolloutShare) {
    for (Phase& phase : result.phases) {
        phase.share *= 1 - rolloutShare;
    }
    for (Phase phase : rollouts.phases) {
        phase.share *= rolloutShare;
        for (OperatorCost& op : phase.operators) {
            const Roof& roof = rollouts.roofs.at(op.roof);
            const auto same = std::ranges::find_if(result.roofs, [&](const Roof& other) {
                return other.unit == roof.unit && other.format == roof.format;
            });
            op.roof = static_cast<std::size_t>(same - result.roofs.begin());
            if (same == result.roofs.end()) {
                result.roofs.push_back(roof);
            }
        }
        result.phases.push_back(std::move(phase));
    }
}

Scheduled refusedFor(const Message& part, const Scenario& inputs, const Result& refused) {
    return {{.inputs = inputs,
             .refusal = Refusal{refused.refusal->code, part.with(refused.refusal->reason)},
             .memory = refused.memory}};
}

Scheduled wholeStep(const Case& job, Scheduled update, const Rollouts& rollouts, Count writing) {
    const Workload& workload = job.inputs.workload;
    const Count devices = *job.inputs.setup.devices;
    const bool isShared = writing == devices;
    Result& result = update.result;
    const Seconds learning = result.training->step;
    const Seconds scoring = static_cast<double>(*workload.scoringPasses) * result.phases.front().share * learning;
    const Seconds transfer = weightTransfer(job, rollouts.bulk.result, devices);
    const Seconds writingTime = rollouts.time + rollouts.tail;
    StagedDetail detail{
        .round = transfer + (isShared ? writingTime + scoring + learning : std::max(writingTime, scoring + learning)),
        .work = 1,
        .goodput = result.training->goodput.share};
    if (isShared || writingTime > scoring + learning) {
        detail.stages = {{Message::tr("rollouts"), rollouts.time}, {Message::tr("longest rollouts"), rollouts.tail}};
    }
    if (isShared || writingTime <= scoring + learning) {
        detail.stages.insert(detail.stages.end(),
                             {{Message::tr("scoring"), scoring}, {Message::tr("update"), learning}});
    }
    detail.stages.push_back({Message::tr("weight transfer"), transfer});
    detail.facts = {
        {Message::tr("Devices for rollouts"), isShared ? Message::tr("all, in turn") : Message::of(writing)},
        {Message::tr("Rollouts take"), Message::of(writingTime)},
        {Message::tr("Scoring and update take"), Message::of(scoring + learning)}};

    const double ofWriters = static_cast<double>(writing) / static_cast<double>(devices);
    Tally device;
    device.add(rollouts.bulk.device, ofWriters * (rollouts.time / rollouts.bulk.device.time));
    const Seconds written = device.time;
    device.add(update.device, (isShared ? 1 : 1 - ofWriters) * ((scoring + learning) / update.device.time));
    joinPhases(result, rollouts.bulk.result, written / device.time);
    device.wait(transfer, Cause::Network, Loss::Network);
    device.wait(std::max(detail.round - device.time, Seconds()), Cause::Idle, Loss::Idle);

    result.inputs.workload = workload;
    result.inputs.setup.devices = devices;
    const auto tokens = static_cast<double>(sequencesOf(workload) * (*workload.inputTokens + *workload.outputTokens));
    result.metrics = {{Metric::StepsPerS, {1 / detail.round.value}},
                      {Metric::LatencyS, {detail.round.value}},
                      {Metric::TokensPerSPerDevice, {tokens / detail.round.value / static_cast<double>(devices)}}};
    result.throughput.value = detail.goodput / detail.round.value;
    result.training.reset();
    result.staged = std::make_shared<const StagedDetail>(std::move(detail));
    return {std::move(result), device};
}

} // namespace

Expected<Scheduled> scheduleReinforcement(const Case& given) {
    Case job = given;
    Workload& workload = job.inputs.workload;
    fillReinforcementDefaults(workload);
    if (workload.maxOutputTokens < workload.outputTokens) {
        return fail(Message::tr("max_output_tokens: %1 is less than the mean of %2")
                        .with(*workload.maxOutputTokens, *workload.outputTokens));
    }
    Setup& setup = job.inputs.setup;
    const double share = setup.rolloutShare.value_or(0);
    const Count devices = *(setup.devices = setup.devices.value_or(share > 0 ? 2 : 1));
    if (share > 0 && devices < 2) {
        return Scheduled{
            {.inputs = job.inputs,
             .refusal = Refusal{RefusalCode::DoesNotFit, Message::tr("Separate pools take at least two devices.")}}};
    }
    // Large pools are of whole nodes.
    const auto node = static_cast<Count>(job.device->links.devicesPerNode);
    const Count step = devices % node == 0 && devices >= 2 * node ? node : 1;
    const Count writing =
        share > 0
            ? std::clamp<Count>(step * std::llround(share * static_cast<double>(devices) / static_cast<double>(step)),
                                step, devices - step)
            : devices;

    auto update = updateOn(job, share > 0 ? devices - writing : devices);
    if (!update || !update->result.fits()) {
        return update.map([&](const Scheduled& refused) {
            return refusedFor(Message::tr("In the update: %1"), job.inputs, refused.result);
        });
    }
    return rolloutsOn(job, writing).map([&](const Rollouts& rollouts) {
        return rollouts.bulk.result.fits()
                   ? wholeStep(job, std::move(*update), rollouts, writing)
                   : refusedFor(Message::tr("In the rollouts: %1"), job.inputs, rollouts.bulk.result);
    });
}

} // namespace rafter
