#pragma once

#include "study/edits.h"
#include "study/evaluation.h"
#include "study/ready_made.h"

namespace rafter::test {

/// An example with more cards, up to a full board.
inline Study fullBoard(std::string_view example) {
    Study study = exampleStudy(example).value();
    for (const char* device : {"amd-mi300x", "nvidia-a100-sxm-80gb", "intel-gaudi-3", "nvidia-b200", "nvidia-rtx-4090",
                               "google-tpu-v5e", "nvidia-l40s"}) {
        study = withCard(study, device).value_or(study);
    }
    return study;
}

/// Gives a card a copy of its device under another name.
inline Study withCardRenamed(Study study, std::size_t card, const std::string& name) {
    Device device = *catalogOf(study).device(study.cards.at(card).hardware.device).value();
    device.id = study.cards[card].hardware.device = "own-" + std::to_string(card);
    device.name = device.shortName = name;
    return withDevice(std::move(study), std::make_shared<const Device>(std::move(device)));
}

/// One card with figures that can be checked by hand: 100 TFLOP/s and 1 TB/s, so its ridge is at 100.
/// A decode pass of 10 ms has a product, a norm whose data stays on chip, and a copy.
inline Evaluation handMadeBoard() {
    const OpsPerSecond peak = 100 * kTops;
    const BytesPerSecond bandwidth(1e12);
    Result result{.memory = MemoryUse{.weights = 6 * kGigabyte, .kvCache = 2 * kGigabyte, .capacity = 16 * kGigabyte},
                  .throughput = {100, 80, 125},
                  .losses = {{Loss::Memory, 0.85}, {Loss::Host, 0.07}},
                  .roofs = {{ComputeUnit::Matrix, Format::Bf16, false, peak, bandwidth},
                            {ComputeUnit::Vector, Format::Fp32, false, peak / 10, bandwidth}},
                  .achieved = 8 * kTops,
                  .power = {Watts(100), Watts(160), Watts(200)},
                  .ratedPower = {Watts(200), Watts(250), Watts(400)}};
    result.phases = {
        {.kind = PhaseKind::Decode,
         .operations = Operations(80e9),
         .bytes = 5 * kGigabyte,
         .time = 10 * kMillisecond,
         .share = 1,
         .limit = Bottleneck::Memory,
         .operators = {
             {.name = "norm", .roof = 1, .operations = Operations(8e9), .time = kMillisecond},
             {.name = "product", .operations = Operations(72e9), .bytes = 4 * kGigabyte, .time = 6 * kMillisecond},
             {.name = "copy", .bytes = kGigabyte, .time = 2 * kMillisecond}}}};
    Device device;
    device.memory.bandwidth = bandwidth;
    device.engine.peak = {{Format::Bf16, peak}, {Format::Fp8, 2 * peak}, {Format::Int8, 2 * peak}};
    return {.study = {.current = 1},
            .cards = {{.label = "Chip",
                       .device = std::make_shared<const Device>(device),
                       .outcomes = {{.workload = 1, .result = result}}}}};
}

} // namespace rafter::test
