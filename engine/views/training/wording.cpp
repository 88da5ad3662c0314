#include "views/training/wording.h"

#include "units/list.h"
#include "units/text.h"
#include "views/training/step_parts.h"

#include <algorithm>

namespace rafter {
namespace {

Message explainWaiting(const TrainingDetail& detail) {
    const auto all = enumerators<Exchange, ExchangeTimes::kCount>();
    const Exchange longest =
        *std::ranges::max_element(all, {}, [&](Exchange exchange) { return detail.exposed[exchange]; });
    return Message::tr("Devices wait for each other %1 of the time, mostly for %2.")
        .with(Amount(detail.exposed.total() / detail.step, Unit::Percent), label(longest));
}

Message explainHost(const Result& result, Amount share) {
    const TrainingDetail& detail = *result.training;
    if (detail.awaitingInput / detail.step > share.value / 2) {
        return (detail.storageLimits
                    ? Message::tr("Storage cannot deliver the data fast enough, so the devices wait %1 of the time.")
                    : Message::tr(
                          "The host's cores cannot prepare the input fast enough, so the devices wait %1 of the time."))
            .with(Amount(detail.awaitingInput / detail.step, Unit::Percent));
    }
    if (detail.offloading / detail.step > share.value / 2) {
        return Message::tr("Moving offloaded state to and from the host takes %1 of the time.")
            .with(Amount(detail.offloading / detail.step, Unit::Percent));
    }
    if (result.memory->total() + kMegabyte > result.memory->capacity) {
        return Message::tr("Launching kernels, and freeing buffers in a memory that is full, take %1 of the time.")
            .with(share);
    }
    return Message::tr("The kernels are so short that starting them takes %1 of the time.").with(share);
}

/// The largest part of the step that is not the model's own arithmetic.
Message explainLargestLoss(const Result& result) {
    const TrainingDetail& detail = *result.training;
    const StepShares shares = stepShares(result);
    const auto* largest = std::max_element(shares.begin() + 1, shares.end());
    const Amount share(*largest, Unit::Percent);
    switch (static_cast<StepPart>(largest - shares.begin())) {
    case StepPart::Compute: break;
    case StepPart::Recompute:
        return Message::tr("Recomputing activations that it does not keep takes %1 of the time.").with(share);
    case StepPart::Memory:
        return Message::tr("Norms, activations, the optimiser and other work that waits on memory take %1 of the time.")
            .with(share);
    case StepPart::Communication: return explainWaiting(detail);
    case StepPart::Bubble:
        return (detail.idleShare > share.value / 2
                    ? Message::tr("The global batch is too small for these devices, which stand idle %1 of the time.")
                    : Message::tr("Stages stand idle %1 of the time, while the pipeline fills and drains or waits for "
                                  "its slowest."))
            .with(share);
    case StepPart::Host: return explainHost(result, share);
    }
    return {};
}

} // namespace

Message splitText(const TrainingLayout& layout) {
    Message text;
    const auto add = [&](const Message& way, Count count) {
        if (count > 1) {
            text = text.empty() ? way.with(count) : Message::fromCatalog("%1 · %2").with(text, way.with(count));
        }
    };
    add(Message::tr("TP %1"), layout.tp);
    add(Message::tr("CP %1"), layout.cp);
    add(Message::tr("PP %1"), layout.pp);
    add(Message::tr("DP %1"), layout.copies);
    add(Message::tr("EP %1"), layout.ep);
    return text.empty() ? Message::tr("one device") : text;
}

Message label(Sharding sharding) {
    return sharding == Sharding::None ? Message::tr("none") : Message::tr("ZeRO %1").with(static_cast<int>(sharding));
}

Message label(Recompute recompute) {
    switch (recompute) {
    case Recompute::None: return Message::tr("none");
    case Recompute::Selective: return Message::tr("selective");
    case Recompute::Full: return Message::tr("full");
    }
    return {};
}

Message label(Exchange exchange) {
    switch (exchange) {
    case Exchange::Tensor: return Message::tr("the sums of tensor parallelism");
    case Exchange::Context: return Message::tr("keys and values from the rest of the sequence");
    case Exchange::Experts: return Message::tr("tokens on their way to and from experts");
    case Exchange::Stages: return Message::tr("activations between pipeline stages");
    case Exchange::Copies: return Message::tr("weights and gradients between copies");
    case Exchange::Stragglers: return Message::tr("the slowest device");
    }
    return {};
}

Message explainTraining(const Result& result) {
    const TrainingDetail& detail = *result.training;
    constexpr double kNotableGoodput = 0.98;
    const Goodput& goodput = detail.goodput;
    return sentences(
        {Message::tr("A step takes %1, at %2 of the peak (MFU).").with(detail.step, Amount(detail.mfu, Unit::Percent)),
         explainLargestLoss(result),
         goodput.share < kNotableGoodput ? Message::tr("A failure every %1, and checkpoints, cost %2 of the run.")
                                               .with(goodput.betweenFailures, Amount(1 - goodput.share, Unit::Percent))
                                         : Message()});
}

} // namespace rafter
