#include "tests/cli/support.h"

namespace rafter::cli {
namespace {

const std::string kCameraSearch = "search --workload on-device --model yolov8s --demand 30 --max-power-w 8";

TEST(SearchCommand, GivesEstimatesThatMeetTheTargetsAndAReasonForEveryOtherDevice) {
    const nlohmann::json found = runJson(kCameraSearch + " --where Product --framework PyTorch,onnx --budget 1k");
    ASSERT_FALSE(found["candidates"].empty());
    EXPECT_GT(found["evaluated"], 0);
    EXPECT_EQ(found["candidates"].size() + found["rejected"].size(), runJson("list devices").size());
    const nlohmann::json& best = found["candidates"][0];
    const nlohmann::json again = runJson("estimate --workload on-device --model yolov8s --demand 30 --device",
                                         {best["device"].get<std::string>()});
    EXPECT_EQ(best["devices"], 1);
    EXPECT_EQ(best["metrics"], again["metrics"]);
    EXPECT_EQ(best["cost_usd"]["own"], again["cost_usd"]["own"]);
    EXPECT_LE(best["power_w"]["system"], 8);
}

TEST(SearchCommand, FindingNothingIsAnAnswer) {
    const Answer answer = run(kCameraSearch + " --device nvidia-h100-sxm");
    EXPECT_EQ(answer.status, 0);
    EXPECT_THAT(answer.out, testing::HasSubstr("over the 8 W allowed"));
}

TEST(SearchCommand, NamesWhatIsWrongWithItsInput) {
    expectBadInput(run(kCameraSearch + " --objective price"), "--objective");
    expectBadInput(run(kCameraSearch + " --budget lots"), "--budget");
    expectBadInput(run(kCameraSearch + " --budget 0"), "budget");
    expectBadInput(run(kCameraSearch + " --framework pytorh"), "pytorch");
}

} // namespace
} // namespace rafter::cli
