#pragma once

#include "timing/pass_time.h"
#include "timing/training_kernels.h"
#include "workloads/schedule.h"
#include "workloads/training/training_detail.h"

namespace rafter {

/// What is the same for every layout of one training job.
struct Trainer {
    const Case& job;
    const Device& device;
    const Runtime& runtime;
    const Profile& profile;
    Scenario inputs; ///< With the defaults of all but the layout.

    Machine machine;
    TrainingPass pass; ///< What all its passes share. A network's sequence is 1.

    bool language = true;
    double globalBatch = 1;
    Bytes optimizerBytes; ///< For each trained parameter.
    Bytes reserved;

    double layers = 1; ///< For a network without any, the segments that recomputation cuts it into.
    Count heads = 1;
    Count experts = 1;

    /// Whether the norms and residual sums between a tensor group's products are split along the sequence.
    [[nodiscard]] bool splitsSequence(Recompute recompute) const;
};

void fillTrainingDefaults(Scenario& inputs, const Model& model, const Device& device);
OptimizerState usualOptimizerState(const Runtime& runtime, const Precision& precision);
/// `inputs` has been given its defaults.
Trainer makeTrainer(const Case& job, const Scenario& inputs, const Precision& precision);

} // namespace rafter
