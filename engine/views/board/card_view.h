#pragma once

#include "study/evaluation.h"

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

/// What a card says about one workload.
struct OutcomeView {
    Key workload = 0;
    CardState state = CardState::Idle;
    Count devices = 1;
    Message name;
    Message title;    ///< "Chat assistant · BF16"
    Message headline; ///< "4,100" or "Does not fit"
    Message unit;
    Message range;   ///< "likely 3,300–5,100"
    Message runtime; ///< "TensorRT": cards with different software differ by more than their chips.
    Message status;  ///< The bottleneck, or the first missed target.
    Message plan;    ///< "Needs 3 · $287k · pinned"
    Message reason;  ///< For a refusal; else what falls back, if anything does.
    std::vector<Remedy> remedies;
    std::vector<Message> warnings;
    std::vector<MemoryPart> memory;
    bool overfull = false;
    Message memoryText;           ///< "29 of 85.5 GB"
    std::optional<double> change; ///< In throughput for each device, against the baseline.
};

struct CardView {
    Key key = 0;
    int style = 0;
    std::string name;
    std::string shortName;
    Message deviceClass;
    Message specs; ///< "989 TFLOP/s · 80 GB · 700 W"
    bool whatIf = false;
    OutcomeView current;
    std::vector<OutcomeView> others;
};

CardView cardView(const Evaluation& evaluation, const CardEvaluation& card);
/// With nothing that tells how its workloads fare, not even whether they run.
CardView withoutResults(CardView view);

/// Peak, memory and power in a line. The peak is for `format` if the device has it, else for its usual one.
Message deviceSpecs(const Device& device, std::optional<Format> format = {});
/// "Misses 50 ms a token"
Message missedTargetText(const MissedTarget& missed);
/// "3,300–5,100"
Message rangeText(const Band& band);

} // namespace rafter
