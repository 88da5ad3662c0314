#include "tests/cli/support.h"

#include "study/ready_made.h"
#include "study/store.h"

namespace rafter::cli {
namespace {

using testing::HasSubstr;

TEST(CommandLine, ListsGiveIdsAndNames) {
    for (const std::string what : {"devices", "models", "workloads", "runtimes", "examples"}) {
        const auto items = runJson("list " + what);
        ASSERT_GE(items.size(), 4U) << what;
        std::set<std::string> ids;
        for (const auto& item : items) {
            EXPECT_TRUE(ids.insert(item.at("id").get<std::string>()).second) << item;
            EXPECT_NE(item.at("name"), "");
            EXPECT_EQ(item.contains("class"), what == "devices");
        }
        EXPECT_THAT(run("list " + what).out, HasSubstr(*ids.begin()));
    }
    EXPECT_TRUE(runJson("list lessons").is_array());
}

TEST(CommandLine, InspectGivesThePublishedSizesAndNullForTheRest) {
    const auto llama = runJson("inspect LLAMA-3-8B");
    EXPECT_EQ(llama.at("parameters"), 8'030'261'248);
    EXPECT_EQ(llama.at("kv_bytes_per_token"), 131'072);
    EXPECT_EQ(llama.at("operators").at("attention"), 32);
    EXPECT_TRUE(llama.at("macs").is_null());
    EXPECT_NEAR(runJson("inspect resnet50").at("macs").get<double>(), 4.089e9, 1e6);
    EXPECT_THAT(run("inspect llama-3-8b").out, HasSubstr("8,030,261,248"));
}

TEST(CommandLine, AnAxisSizesAnOnnxGraph) {
    expectBadInput(run("inspect a.onnx --axis height"), "--axis: must be a name and a size");
    const std::string file = RAFTER_SHARED_DIR "/models/onnx/mobilenet-v2-0.5-dynamic-batch.onnx";
    if (!std::filesystem::exists(file)) {
        GTEST_SKIP();
    }
    EXPECT_EQ(runJson("inspect", {file}).at("macs"), 18'153'504);
    expectBadInput(run("inspect --axis depth=3 --axis width=4", {file}), "no axis “depth”");
}

TEST(CommandLine, HelpAndVersionAreAnswers) {
    EXPECT_THAT(run("--help").out, HasSubstr("estimate"));
    EXPECT_THAT(run("estimate --help").out, HasSubstr("--input-tokens"));
    EXPECT_THAT(run("--version").out, HasSubstr("Rafter "));
    EXPECT_EQ(run("study new --help").status, 0);
}

TEST(CommandLine, AWrongWordGetsOneMessageWithTheNearestRightOne) {
    expectBadInput(run(""), "name a command");
    expectBadInput(run("estimat"), "did you mean “estimate”");
    expectBadInput(run("study shw x"), "did you mean “show”");
    expectBadInput(run("list device"), "must be one of devices, models");
    expectBadInput(run("inspect"), "MODEL is required");
    expectBadInput(run("inspect gpt2 extra"), "unexpected argument “extra”");
    expectBadInput(run("inspect lama-3-8b"), "did you mean “llama-3-8b”");
    expectBadInput(run("inspect absent.onnx"), "absent.onnx");
    expectBadInput(run("estimate --input_tokens=5"), "did you mean “--input-tokens”");
}

TEST(CommandLine, OutputThatCannotBeWrittenIsStatus1) {
    std::ostream broken(nullptr);
    std::ostringstream err;
    EXPECT_EQ(runCommandLine({"list", "examples"}, broken, err), 1);
    EXPECT_THAT(err.str(), HasSubstr("could not be written"));
}

TEST_F(CommandFiles, ACopyOfAStudyShowsWhatTheOriginalDoes) {
    const std::string file = pathOf("copy.rafter");
    ASSERT_EQ(run("study new --from example:chat-service", {file}).status, 0);
    const auto shown = runJson("study show", {file});
    EXPECT_EQ(shown, runJson("study show example:chat-service"));
    const auto& planned = shown.at("cards").at(0).at("results").at(0);
    EXPECT_EQ(planned.at("metrics"),
              runJson("estimate --workload cloud-inference --model llama-3-8b --device nvidia-h100-sxm "
                      "--input-tokens 1000 --output-tokens 250 --load closed --concurrency " +
                      planned.at("inputs").at("concurrency").dump() + " --runtime " +
                      planned.at("inputs").at("runtime").get<std::string>())
                  .at("metrics"));
    EXPECT_THAT(run("study show", {file}).out, HasSubstr("Chat assistant on H100"));
}

TEST_F(CommandFiles, ATrainingRunsEnergyFollowsTheStudysAssumptions) {
    const auto energyAt = [&](double pue) {
        Study study = exampleStudy("pretraining").value();
        study.cards.resize(1);
        study.assumptions["pue"] = pue;
        EXPECT_TRUE(saveStudy(study, pathOf("run.rafter")));
        const auto shown = runJson("study show", {pathOf("run.rafter")});
        return shown.at("cards").at(0).at("results").at(0).at("training").at("energy_mwh").get<double>();
    };
    EXPECT_NEAR(energyAt(1.8) / energyAt(1.2), 1.5, 1e-9);
}

TEST_F(CommandFiles, StudyNewReplacesAFileOnlyWhenForced) {
    const std::string file = write("mine.rafter", "precious");
    expectBadInput(run("study new --from example:smart-camera", {file}), "--force");
    expectBadInput(run("study new --force --from example:camera", {file}), "“smart-camera”");
    expectBadInput(run("study show", {file}), "is not a Rafter study");
    EXPECT_EQ(readTextFile(file, 100).value(), "precious");
    EXPECT_EQ(run("study new --force --from example:smart-camera", {file}).status, 0);
    EXPECT_EQ(runJson("study show", {file}).at("title"), "Smart camera");
    EXPECT_EQ(run("study new --from example:smart-camera", {pathOf("absent/a.rafter")}).status, 1);
}

} // namespace
} // namespace rafter::cli
