#include "tests/cli/support.h"
#include "tests/support/model_writers.h"
#include "tests/support/portable.h"

#include <map>

namespace rafter::cli {
namespace {

const std::string kOneMeasurement = "workload,model,device,metric,value\n"
                                    "on-device,resnet50,hailo-8,images_per_s,1000\n";

TEST_F(CommandFiles, NoOutputReplacesATableUnderAnyOfItsNames) {
    const std::string table = write("m.csv", kOneMeasurement);
    linkFile("m.csv", pathOf("soft"));
    std::filesystem::create_hard_link(table, pathOf("hard"));
    for (const std::string& name :
         {table, pathOf("soft"), pathOf("hard"), std::filesystem::proximate(table).string()}) {
        expectBadInput(run("validate --quick", {table, "--rows", name}), "would replace the input");
        expectBadInput(run("calibrate --quick", {name, "--output", table}), "would replace the input");
        expectBadInput(run("calibrate --quick", {table, "--output", pathOf("p.toml"), "--rows", name}),
                       "would replace the input");
    }
    EXPECT_EQ(readTextFile(table, 1000), kOneMeasurement);
    EXPECT_FALSE(std::filesystem::exists(pathOf("p.toml")));
    EXPECT_EQ(run("validate --quick", {table, "--rows", write("rows.csv", "older")}).status, 0);
    EXPECT_THAT(readTextFile(pathOf("rows.csv"), 1000).value(), testing::StartsWith("id,"));
}

TEST_F(CommandFiles, NoOutputReplacesAFileThatARowNamesOrAnotherOutput) {
    const std::map<std::string, std::string> files{
        {"net.onnx", writers::OnnxGraph()
                         .input("x", {1, 4})
                         .weightIn("net.data", "w", {4, 8})
                         .node("MatMul", {"x", "w"}, {"y"})
                         .model()},
        {"net.data", "weights"},
        {"chip.toml", "id = 'chip'\nname = 'Chip'\nclass = 'gpu'\npeak_bf16_tops = 100\nmemory_gb = 24\n"
                      "memory_gb_per_s = 300\ntdp_w = 72\n"},
        {"own.toml", "id = 'own'\n[transformer]\nlayers = [{ count = 2 }]\nhidden = 512\nvocabulary = 1000\n"
                     "heads = 8\nffn = 1024\n"},
        {"checkpoint/config.json", R"({"model_type": "llama", "hidden_size": 512, "intermediate_size": 1024,
                                       "num_hidden_layers": 2, "num_attention_heads": 8, "vocab_size": 1000})"},
        {"checkpoint/quantize_config.json", R"({"bits": 4, "group_size": 128})"}};
    for (const auto& [name, bytes] : files) {
        write("runs/" + name, bytes);
    }
    const std::string named = write("runs/m.csv", kOneMeasurement + ",net.onnx,chip.toml,images_per_s,9\n"
                                                                    ",own.toml,nvidia-l4,output_tokens_per_s,9\n"
                                                                    ",checkpoint,nvidia-l4,output_tokens_per_s,9\n");
    for (const auto& [name, bytes] : files) {
        expectBadInput(run("validate --quick", {named, "--rows", pathOf("runs/" + name)}), "would replace the input");
        EXPECT_EQ(readTextFile(pathOf("runs/" + name), 1000), bytes);
    }
    const nlohmann::json scored = runJson("validate --quick", {named, "--rows", pathOf("runs/rows.csv")})["tables"][0];
    EXPECT_EQ(scored["rows"], 4);
    EXPECT_EQ(scored["refused"], 0);
    expectBadInput(
        run("calibrate --quick", {write("m.csv", kOneMeasurement), "--output", pathOf("a"), "--rows", pathOf("./a")}),
        "name the same file");
}

TEST_F(CommandFiles, AStudyIsNotCopiedOverItselfEvenByForce) {
    const std::string file = pathOf("plan.rafter");
    ASSERT_EQ(run("study new --from example:smart-camera", {file}).status, 0);
    linkFile(file, pathOf("link.rafter"));
    expectBadInput(run("study new --force", {pathOf("link.rafter"), "--from", file}), "would replace the input");
}

} // namespace
} // namespace rafter::cli
