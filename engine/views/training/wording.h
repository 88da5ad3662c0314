#pragma once

#include "workloads/training/training_detail.h"

namespace rafter {

/// "TP 8 · PP 4 · DP 64", with only the ways in which it is split.
Message splitText(const TrainingLayout& layout);
Message label(Sharding sharding);
Message label(Recompute recompute);
Message label(Exchange exchange);

/// What sets the speed of a training result that fits.
Message explainTraining(const Result& result);

} // namespace rafter
