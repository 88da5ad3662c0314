#pragma once

#include "study/evaluation.h"
#include "views/board/edit_effect.h"

namespace rafter {

enum class CardState {
    Idle,         ///< It does not hold the current workload.
    Refused,      ///< It does not fit or cannot run, or the inputs contradict each other.
    MissesTarget, ///< Or cannot be had.
    Runs,
};

struct MemoryPart {
    Message label; ///< "weights 16 GB"
    double share = 0;
    int kind = 0; ///< The same for the same part on every card.
};

struct PoolView {
    Message role;
    Count devices = 0;
    Count workers = 0;
    Message text; ///< "32 × H200: 4 workers of 8 (tp 8)"
};

/// What a card says about one workload.
struct OutcomeView {
    Key workload = 0;
    CardState state = CardState::Idle;
    Count devices = 1;       ///< Of the card's own chip.
    std::string prefillChip; ///< Where it is another.
    Count prefillDevices = 0;
    Message name;
    Message title;    ///< "Chat assistant · BF16"
    Message format;   ///< "BF16"
    Message headline; ///< "4,100" or "Does not fit"
    Message unit;
    Message range;               ///< "likely 3,300–5,100"
    Message runtime;             ///< "TensorRT": cards with different software differ by more than their chips.
    Message status;              ///< The bottleneck, or the first missed target.
    Message plan;                ///< "Needs 3 devices · $287k"
    std::vector<PoolView> pools; ///< Of the whole fleet, where they are separate.
    bool isPinned = false;
    Message cause; ///< "47% of its time goes to prefill"
    EditEffect effect;
    Message reason; ///< For a refusal; else what falls back, if anything does.
    std::vector<Remedy> remedies;
    std::vector<Message> warnings;
    std::vector<MemoryPart> memory;
    bool overfull = false;
    Message memoryText;           ///< "memory 34% full"
    std::optional<double> change; ///< In throughput for each device, against the baseline.
};

struct CardView {
    Key key = 0;
    int style = 0;
    std::string name;
    std::string shortName;
    Message deviceClass;
    Message specs;  ///< "989 TFLOP/s · 80 GB · 700 W"
    Message whatIf; ///< "what-if: 5 TB/s"; empty for the real device.
    OutcomeView current;
    std::vector<OutcomeView> others;
};

/// `before` is the evaluation before the last edit, and may be null.
CardView cardView(const Evaluation& evaluation, const CardEvaluation& card, const Evaluation* before = nullptr);
/// With nothing that tells how its workloads fare, not even whether they run.
CardView withoutResults(CardView view);

/// `wanted` if the device has a peak for it, else the one that its class is quoted in.
Format usualFormat(const Device& device, std::optional<Format> wanted);
/// Peak, memory and power in a line, in that format.
Message deviceSpecs(const Device& device, std::optional<Format> format = {});
/// "Misses 50 ms a token"
Message missedTargetText(const MissedTarget& missed);
/// "3,300–5,100"
Message rangeText(const Band& band);

} // namespace rafter
