#include "study/edits.h"
#include "study/ready_made.h"
#include "tests/engine/estimate/scenarios.h"
#include "views/accuracy/measured.h"
#include "views/choice_text.h"
#include "views/efficiency.h"
#include "views/help/working.h"
#include "views/roofline.h"

#include <algorithm>
#include <gmock/gmock.h>

namespace rafter {
namespace {

/// The chat example's first card with other work.
std::shared_ptr<const Evaluation> oneCardRunning(const std::string& model, const std::string& inputs) {
    Study study = exampleStudy("chat-service").value();
    study.cards.resize(1);
    const Card& card = study.cards.front();
    return evaluate(withScenario(study, card.key, *study.current, scenarioFrom(model, card.hardware.device, inputs)));
}

} // namespace

TEST(KernelViews, NameEveryChoiceInWords) {
    for (const char* key : {"kernel", "format", "routing"}) {
        for (const std::string& id : findField(key)->choices) {
            EXPECT_NE(choiceText(id).render(), id);
        }
    }
}

TEST(KernelViews, CallAKernelAKernelAndOpenItsOwnTable) {
    const auto evaluation = oneCardRunning("", "kernel=gemm");
    const CardEvaluation* card = &evaluation->cards.front();
    EXPECT_THAT(rooflineChart(*evaluation, card, {}).finding.render(), testing::HasSubstr("kernel is limited"));
    EXPECT_EQ(tableNearest(*evaluation, card), "kernels");
}

TEST(KernelViews, SayThatACollectiveHasNoArithmeticToChart) {
    const auto evaluation = oneCardRunning("", "kernel=all-reduce devices=8");
    for (const Chart& chart :
         {rooflineChart(*evaluation, &evaluation->cards.front(), {}), topsPerWattChart(*evaluation)}) {
        EXPECT_TRUE(chart.empty());
        EXPECT_THAT(chart.notes.at(0).render(), testing::HasSubstr("no arithmetic"));
    }
}

TEST(OffloadViews, NameTheHostAndWorkFromItsBandwidth) {
    const auto evaluation = oneCardRunning(
        "llama-3-70b",
        "runtime=llama.cpp weights=fp16 offload=layers host_memory_gb_per_s=100 load=static concurrency=1");
    const Outcome& outcome = evaluation->cards.front().outcomes.front();
    EXPECT_GT(outcome.result->causes.at(Cause::Offload), 0.8);
    EXPECT_FALSE(outcome.result->causes.contains(Cause::Fallback));

    const std::vector<WorkingStep> steps = workingOf(outcome).front().steps;
    const auto host = std::ranges::find(steps, "Least time for the host's memory traffic",
                                        [](const WorkingStep& step) { return step.name.render(); });
    ASSERT_NE(host, steps.end());
    // One request reads each offloaded weight once in a step.
    const double least = outcome.result->memory->offloaded.value / 100e9;
    EXPECT_NEAR(host->result.value, least, 0.02 * least);
}

} // namespace rafter
