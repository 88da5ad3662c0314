#include "rafter/estimate.h"
#include "study/ready_made.h"

#include <gtest/gtest.h>

namespace rafter {
namespace {

TEST(ReadyWorkloads, EachRunsOnCommonHardwareOfItsKind) {
    for (const ReadyWorkload& ready : readyWorkloads()) {
        const Workload& workload = ready.workload.workload;
        const char* device = workload.kind == WorkloadKind::OnDevice ? "qualcomm-8-gen-3-npu" : "nvidia-h100-sxm";
        const auto result = estimate({workload, {device}, ready.workload.start}, {}, Detail::Figures);
        ASSERT_TRUE(result) << ready.id << ": " << result.error().render();
        EXPECT_TRUE(result->fits()) << ready.id << ": " << result->refusal->reason.render();
    }
}

TEST(Examples, RunOnEveryCardButTheOneThatShowsRemedies) {
    for (const ExampleInfo& example : examples()) {
        const Study study = exampleStudy(example.id).value();
        for (const Card& card : study.cards) {
            for (const Assignment& assignment : card.assignments) {
                SCOPED_TRACE(example.id + " on " + card.hardware.device);
                const auto result = estimate(scenarioOf(study, card.key, assignment.workload).value());
                ASSERT_TRUE(result) << result.error().render();
                EXPECT_EQ(result->fits(), card.hardware.device != "nvidia-t4");
                EXPECT_TRUE(result->fits() || !result->refusal->remedies.empty());
            }
        }
    }
}

} // namespace
} // namespace rafter
