#include "model/import/config/config.h"
#include "model/transformer.h"
#include "tests/engine/support/reference_table.h"

#include <cmath>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

namespace rafter {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

Expected<Model> configModel(const std::string& text) {
    return modelFromConfig(text, "config.json", "m", "M");
}

std::string configFault(const std::string& text) {
    const auto model = configModel(text);
    return model ? "" : model.error().render();
}

/// Llama 3 8B; null in `changes` takes a key out.
std::string llamaWith(const std::string& changes = "{}") {
    Json config = Json::parse(R"({"model_type": "llama", "hidden_size": 4096, "intermediate_size": 14336,
        "num_hidden_layers": 32, "num_attention_heads": 32, "num_key_value_heads": 8, "vocab_size": 128256,
        "hidden_act": "silu", "tie_word_embeddings": false})");
    config.merge_patch(Json::parse(changes));
    return config.dump(2);
}
constexpr double kLlamaParameters = 8'030'261'248;

Json familyCases() {
    return Json::parse(fileText(RAFTER_SOURCE_DIR "/tests/engine/model/import/config/families.json"));
}

double reported(const Model& model, const std::string& quantity) {
    const ModelSummary summary = summarize(model);
    return std::map<std::string, double>{{"parameters", summary.parameters},
                                         {"active_parameters", summary.activeParameters},
                                         {"kv_bytes_per_token", summary.kvBytesPerToken.value_or(Bytes{-1}).value},
                                         {"macs", summary.macs.value_or(-1)}}
        .at(quantity);
}

void expectReadsBack(const Model& model) {
    const auto again = modelFromText(model.description, "description");
    ASSERT_TRUE(again) << again.error().render() << "\n" << model.description;
    EXPECT_TRUE(*again->graph == *model.graph);
    EXPECT_EQ(again->storedFormat, model.storedFormat);
    EXPECT_EQ(again->maxContext, model.maxContext);
    EXPECT_EQ(again->tokensPerImage, model.tokensPerImage);
    EXPECT_EQ(warningsWithImages(*again).size(), warningsWithImages(model).size());
    EXPECT_EQ(again->visionEncoder != nullptr, model.visionEncoder != nullptr);
}

TEST(ConfigImport, RealFilesAndTheirBuiltInTwinsHaveTheExpectedSizes) {
    auto rows = referenceTable("models/expected.csv");
    if (rows.empty()) {
        GTEST_SKIP();
    }
    for (auto& row : rows) {
        const auto path = std::filesystem::path(RAFTER_SHARED_DIR) / "models" / row["file"];
        if (path.extension() != ".json") {
            continue;
        }
        SCOPED_TRACE(row["file"] + " " + row["quantity"]);
        const auto model = configModel(fileText(path));
        ASSERT_TRUE(model) << model.error().render();
        const double value = std::stod(row["value"]);
        EXPECT_NEAR(reported(*model, row["quantity"]), value, value * std::stod(row["tolerance"]));
        expectReadsBack(*model);

        // Files cut down to a few layers have no twin.
        const auto twin = builtInModel(path.stem().string());
        ASSERT_NE(twin != nullptr, row["file"].find("-layer") != std::string::npos);
        if (twin) {
            EXPECT_NEAR(reported(*twin, row["quantity"]), value, value * std::stod(row["tolerance"]));
            EXPECT_EQ(twin->storedFormat, model->storedFormat);
            EXPECT_EQ(twin->tokensPerImage, model->tokensPerImage);
            EXPECT_TRUE(twin->kind != ModelKind::Language ||
                        std::ranges::is_permutation(twin->graph->blocks, model->graph->blocks));
        }
    }
}

// Parameters are those of the model that Transformers 5.17 builds from the same settings, unless a row has a note.
// Cache sizes are worked out from the layers that keep every token.
TEST(ConfigImport, OtherFamiliesHaveTheSizesThatTransformersGivesThem) {
    for (const Json& row : familyCases()) {
        SCOPED_TRACE(row["name"].get<std::string>());
        const auto model = configModel(row["config"].dump());
        ASSERT_TRUE(model) << model.error().render();
        EXPECT_NEAR(reported(*model, "parameters") / row["parameters"].get<double>(), 1, row.value("tolerance", 0.001));
        if (row.contains("kv_bytes")) {
            EXPECT_EQ(reported(*model, "kv_bytes_per_token"), row["kv_bytes"].get<double>());
        }
        expectReadsBack(*model);
    }
}

TEST(ConfigImport, NoTypeBelongsToTwoFamilies) {
    std::set<std::string> seen;
    for (const std::string& type : knownModelTypes()) {
        EXPECT_TRUE(seen.insert(type).second) << type;
    }
}

TEST(ConfigImport, AnUnknownTypeIsEstimatedWithAWarning) {
    EXPECT_TRUE(configModel(llamaWith())->warnings.empty());
    const Model model = configModel(llamaWith(R"({"model_type": "acme"})")).value();
    EXPECT_EQ(summarize(model).parameters, kLlamaParameters);
    ASSERT_EQ(model.warnings.size(), 1);
    EXPECT_THAT(model.warnings[0].render(), HasSubstr("“acme” is unknown"));
    EXPECT_TRUE(
        configModel(llamaWith(R"({"model_type": null, "architectures": ["LlamaForCausalLM"]})"))->warnings.empty());
    EXPECT_EQ(configModel(llamaWith(R"({"model_type": "acme", "type_vocab_size": 2})"))->kind, ModelKind::Network);
}

TEST(ConfigImport, AnUnknownActivationGivesAWarning) {
    const Model model = configModel(llamaWith(R"({"hidden_act": "wobble", "model_type": "llama"})")).value();
    ASSERT_EQ(model.warnings.size(), 1);
    EXPECT_THAT(model.warnings[0].render(), HasSubstr("hidden_act: “wobble” is unknown"));
}

TEST(ConfigImport, ReadsEachWayToStateQuantisation) {
    const std::vector<std::pair<std::string, std::optional<Format>>> cases{
        {R"({"quant_method": "gptq", "bits": 8})", Format::Int8},
        {R"({"quant_method": "AWQ", "w_bit": 4})", Format::Int4},
        {R"({"quant_method": "bitsandbytes", "load_in_4bit": true, "load_in_8bit": false})", Format::Int4},
        {R"({"quant_method": "modelopt", "quant_algo": "NVFP4"})", Format::Fp4},
        {R"({"config_groups": {"g": {"weights": {"num_bits": 8, "type": "float"}}}})", Format::Fp8},
        {R"({"quant_method": "aqlm"})", std::nullopt},
    };
    for (const auto& row : cases) {
        const Model model = configModel(llamaWith("{\"quantization_config\": " + row.first + "}")).value();
        EXPECT_EQ(model.storedFormat, row.second) << row.first;
        EXPECT_EQ(model.warnings.empty(), row.second.has_value()) << row.first;
        EXPECT_EQ(summarize(model).parameters, kLlamaParameters);
    }
}

TEST(ConfigImport, ABrokenVisionTowerOnlyWarns) {
    const Model model = configModel(llamaWith(R"({"vision_config": {"hidden_size": 64}})")).value();
    EXPECT_EQ(model.visionEncoder, nullptr);
    EXPECT_THAT(model.warnings.at(0).render(), HasSubstr("vision encoder is left out"));
}

TEST(ConfigImport, TakesJsonAsPythonAndWindowsWriteIt) {
    const std::string rest = llamaWith().substr(1);
    for (const std::string start : {"\xEF\xBB\xBF{\r\n", R"({"limit": [0.0, Infinity, -Infinity, NaN],)",
                                    R"({"note": "\" NaN [[[ \\",)", R"({"head_dim": 128.0,)"}) {
        const auto model = configModel(start + rest);
        ASSERT_TRUE(model) << model.error().render();
        EXPECT_EQ(summarize(*model).parameters, kLlamaParameters);
    }
}

TEST(ConfigImport, BadFilesGetTheirCause) {
    const std::string whole = llamaWith();
    for (std::size_t length = 1; length < whole.size(); ++length) {
        EXPECT_THAT(configFault(whole.substr(0, length)), HasSubstr("cut off")) << length;
    }
    EXPECT_EQ(configFault(" \n"), "config.json: the file is empty");
    EXPECT_THAT(configFault("{\n\"a\": True\n}"), HasSubstr("line 2 is not valid JSON, near “\"a\": True”"));
    EXPECT_THAT(configFault(std::string(200'000, '[') + std::string(200'000, ']')), HasSubstr("nested more than 64"));
    EXPECT_THAT(configFault("[1]"), HasSubstr("no model’s config.json"));
    EXPECT_THAT(configFault(R"({"bos_token": "<s>"})"), HasSubstr("no model’s config.json"));
    EXPECT_THAT(configFault(R"({"model_type": "unet"})"), HasSubstr("ONNX"));
    EXPECT_THAT(configFault(R"({"a": 1e999})"), HasSubstr("too large"));
    EXPECT_THAT(configFault(std::string("{\0}\0", 4)), HasSubstr("UTF-8"));
    EXPECT_THAT(configFault(std::string(kMaxConfigBytes + 1, ' ')), HasSubstr("larger than"));
}

TEST(ConfigImport, BadSizesNameTheirKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"hidden_size": null})", "hidden_size: is missing"},
        {R"({"intermediate_size": null})", "intermediate_size: is missing"},
        {R"({"num_attention_heads": 0})", "num_attention_heads: must be above 0"},
        {R"({"vocab_size": -5})", "vocab_size: must be from 0 to 100,000,000, found -5"},
        {R"({"hidden_size": 1e30})", "hidden_size: must be from 0 to"},
        {R"({"hidden_size": "4096"})", "hidden_size: must be a number"},
        {R"({"num_hidden_layers": 1.5})", "num_hidden_layers: must be a whole number"},
        {R"({"num_hidden_layers": 1000000})", "num_hidden_layers: must be at most 2,000"},
        {R"({"num_key_value_heads": 64})", "num_key_value_heads: must be at most 32"},
        {R"({"num_experts": 8, "num_experts_per_tok": 9})", "num_experts_per_tok: must be at most 8"},
    };
    for (const auto& row : cases) {
        EXPECT_THAT(configFault(llamaWith(row.first)), testing::StartsWith("config.json: " + row.second));
    }
}

TEST(ConfigImport, AnyValueGivesAModelThatReadsBackOrAMessage) {
    const Json odd = Json::parse(R"([0, 1, -1, 0.5, 1e8, 1e300, null, true, "x", [], [0], [[]], [null], {}])");
    std::mt19937 random(11);
    for (const Json& row : familyCases()) {
        for (int trial = 0; trial < 6; ++trial) {
            Json config = row["config"];
            *std::next(config.begin(), random() % config.size()) = odd[random() % odd.size()];
            SCOPED_TRACE(config.dump());
            if (const auto model = configModel(config.dump())) {
                EXPECT_TRUE(std::isfinite(summarize(*model).parameters));
                expectReadsBack(*model);
            }
        }
    }
}

} // namespace
} // namespace rafter
