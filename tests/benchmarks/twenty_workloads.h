#pragma once

#include "study/ready_made.h"

namespace rafter {

/// The first twenty of the palette that run on servers, but for the largest runs of training.
inline std::vector<StudyWorkload> twentyServerWorkloads() {
    constexpr std::size_t kCount = 20;
    std::vector<StudyWorkload> workloads;
    for (const ReadyWorkload& ready : readyWorkloads()) {
        if (ready.workload.workload.kind != WorkloadKind::OnDevice && !ready.id.starts_with("pretrain") &&
            workloads.size() < kCount) {
            workloads.push_back(ready.workload);
        }
    }
    return workloads;
}

inline SystemSettings twentyWorkloadSettings() {
    return {.limits = {{Limit::FacilityPower, 10e6}, {Limit::Suppliers, 2}}, .searchesCatalog = true};
}

} // namespace rafter
