#include "model/import/config/config.h"
#include "model/transformer.h"
#include "rafter/estimate.h"
#include "tests/engine/support/reference_table.h"
#include "views/import_view/import_view.h"

#include <cmath>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace rafter {
namespace {

/// Eight layers, 1,024 wide, with 8 heads of 128 and 2 KV heads; null in `changes` takes a key out.
Model smallModelWith(const std::string& changes) {
    auto config = nlohmann::json::parse(R"({"model_type": "mistral", "hidden_size": 1024, "intermediate_size": 2048,
        "num_hidden_layers": 8, "num_attention_heads": 8, "num_key_value_heads": 2, "vocab_size": 1000})");
    config.merge_patch(nlohmann::json::parse(changes));
    const auto model = modelFromConfig(config.dump(), "config.json", "m", "M");
    if (!model) {
        throw std::invalid_argument(model.error().render());
    }
    return *model;
}

double cacheGrowthWith(const std::string& changes) {
    return summarize(smallModelWith(changes)).kvBytesPerToken.value().value;
}

/// Empty if no warning lists any.
std::string unreadKeysOf(const Model& model) {
    for (const Message& warning : model.warnings) {
        if (const std::string text = warning.render(); text.find("were not read") != std::string::npos) {
            return text.substr(text.find(": ") + 2);
        }
    }
    return {};
}

Expected<Model> recentModel(const std::string& file) {
    const auto path = std::filesystem::path(RAFTER_SHARED_DIR) / "more/models" / file;
    return modelFromConfig(fileText(is_directory(path) ? path / "config.json" : path), file, "m", "M");
}

TEST(RecentDesigns, RealFilesHaveTheExpectedSizesAndReadBack) {
    auto rows = referenceTable("more/models/expected.csv");
    if (rows.empty()) {
        GTEST_SKIP();
    }
    int checked = 0;
    for (auto& row : rows) {
        const std::string& quantity = row["quantity"];
        if (quantity == "stored_format" || quantity == "weight_bytes") {
            continue;
        }
        SCOPED_TRACE(row["file"] + " " + quantity);
        const auto model = recentModel(row["file"]);
        ASSERT_TRUE(model) << model.error().render();
        const ModelSummary summary = summarize(*model);
        const double found = quantity == "parameters"          ? summary.parameters
                             : quantity == "active_parameters" ? summary.activeParameters
                                                               : summary.kvBytesPerToken.value_or(Bytes(-1)).value;
        const double value = row["value"] == "null" ? -1 : std::stod(row["value"]);
        EXPECT_NEAR(found, value, std::abs(value) * std::stod(row["tolerance"]));
        EXPECT_TRUE(*modelFromText(model->description, "description").value().graph == *model->graph);
        ++checked;
    }
    EXPECT_GE(checked, 90);
}

TEST(RecentDesigns, AT5IsGatedByItsFlagAlone) {
    const auto parameters = [](const std::string& more) {
        return summarize(
                   modelFromConfig(
                       R"({"model_type": "t5", "d_model": 64, "d_kv": 8, "num_heads": 8, "d_ff": 100, "num_layers": 1, "vocab_size": 10)" +
                           more + "}",
                       "f", "m", "M")
                       .value())
            .parameters;
    };
    EXPECT_EQ(parameters(R"(, "is_gated_act": true)") - parameters(""), 2 * 64 * 100);
}

TEST(RecentDesigns, WellUnderstoodFilesNameNoKey) {
    if (referenceTable("more/models/expected.csv").empty()) {
        GTEST_SKIP();
    }
    for (const char* name : {"deepseek-v3.2", "deepseek-v4-flash", "glm-5", "kimi-k2", "embeddinggemma-300m",
                             "lfm2.5-encoder-230m", "minimax-m2.5", "nemotron-3-super-120b-a12b-fp8", "granite-4-8b",
                             "qwen3.5-397b-a17b", "llama-3.3-nemotron-super-49b-v1", "bge-large", "gemma-4-26b-a4b",
                             "qwen2.5-vl-7b", "t5-xxl-encoder", "whisper-large-v3-turbo"}) {
        EXPECT_EQ(unreadKeysOf(recentModel("configs/" + std::string(name) + ".json").value()), "") << name;
    }
    EXPECT_THAT(unreadKeysOf(recentModel("configs/kimi-k3.json").value()), testing::HasSubstr("attn_res_block_size"));
}

TEST(RecentDesigns, AnUnreadSizeOrStructureIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"memory_dim": 64, "num_loops": 4})", "memory_dim, num_loops."},
        {R"({"rope_head_dim": 64, "rope_window_scale": 2})", "rope_head_dim."},
        {R"({"use_cla": true})", "use_cla."},
        {R"({"mixer_pattern": "AAB"})", "mixer_pattern."},
        {R"({"engram_layer_ids": [1, 5]})", "engram_layer_ids."},
        {R"({"audio_config": {"d_model": 64, "encoder_layers": 2}})", "audio_config."},
        {R"({"attn_config": {"kv_n_heads": 2, "lookback_size": 9}})", "attn_config.lookback_size."},
        {R"({"block_configs": [{"attention": {"window_length": 9}}]})", "block_configs.attention.window_length."},
        {R"({"mamba_d_state": 16})", "mamba_d_state."},
        {R"({"memory_dim": 0, "use_cla": false, "num_loops": null})", ""},
        {R"({"image_token_index": 9, "attn_pdrop": 0.1, "rope_scaling": {"original_max_position_embeddings": 8},
             "num_beams": 4, "top_k": 50, "num_nextn_predict_layers": 1, "router_aux_loss_coef": 0.001})",
         ""},
    };
    for (const auto& row : cases) {
        EXPECT_EQ(unreadKeysOf(smallModelWith(row.first)), row.second) << row.first;
    }
}

TEST(RecentDesigns, OnlyLayersWithTheirOwnIndexerCacheItsKeys) {
    const auto indexers = [](const std::string& more) {
        const std::string indexer = R"({"index_n_heads": 4, "index_head_dim": 64, "index_topk": 256)";
        return (cacheGrowthWith(indexer + more + "}") - cacheGrowthWith("{}")) / (64 * 2);
    };
    EXPECT_EQ(indexers(""), 8);
    EXPECT_EQ(indexers(R"(, "indexer_types": ["full", "shared"])"), 4);
    EXPECT_EQ(indexers(R"(, "index_topk_pattern": "FFSSSFSS")"), 3);
    EXPECT_EQ(indexers(R"(, "index_topk_freq": 4, "index_skip_topk_offset": 3)"), 4) << "layers 0, 1, 2 and 6";
    EXPECT_EQ(indexers(R"(, "layer_types": ["full_attention", "deepseek_sparse_attention"])"), 4);
    EXPECT_EQ(cacheGrowthWith(R"({"sparse_attention_config": {"sparse_num_index_heads": 2, "sparse_index_dim": 64,
        "sparse_topk_blocks": 16, "sparse_block_size": 128, "sparse_attention_freq": [0, 0, 0, 1, 1, 1, 1, 1]}})"),
              (8 * 2 * 2 * 128 + 5 * 64) * 2);
}

TEST(RecentDesigns, BothSpellingsOfCompressionGiveOneModel) {
    const std::string common = R"({"num_key_value_heads": 1, "sliding_window": 128, "index_n_heads": 4,
        "index_head_dim": 64, "index_topk": 256, "num_hidden_layers": 3, )";
    const Model listed = smallModelWith(common + R"("compress_ratios": [0, 4, 128, 0]})");
    const Model named = smallModelWith(common + R"(
        "layer_types": ["sliding_attention", "compressed_sparse_attention", "heavily_compressed_attention"],
        "compress_rates": {"compressed_sparse_attention": 4, "heavily_compressed_attention": 128}})");
    EXPECT_TRUE(*listed.graph == *named.graph);
    EXPECT_EQ(summarize(named).kvBytesPerToken, Bytes((128 + 64) * 2 / 4.0 + 128 * 2 / 128.0));
}

TEST(RecentDesigns, AVisionTowerAttendsWithinItsWindows) {
    const auto macs = [](const std::string& more) {
        const Model model = smallModelWith(R"({"model_type": "qwen2_5_vl", "vision_config": {"depth": 4,
            "hidden_size": 128, "num_heads": 2, "intermediate_size": 256, "patch_size": 14)" +
                                           more + "}}");
        return summarize(*model.visionEncoder).macs.value();
    };
    // 448 pixels a side are 1,024 patches, of which three layers see 64.
    EXPECT_EQ(macs("") - macs(R"(, "window_size": 112, "fullatt_block_indexes": [3])"),
              3 * 2 * 1024 * (1024 - 64) * 128);
}

TEST(RecentDesigns, AnAssumedImageSizeIsToldOnlyWhereImagesAreSent) {
    Catalog catalog;
    const Model model = smallModelWith(R"({"model_type": "qwen2_5_vl", "vision_config": {"depth": 4,
        "hidden_size": 128, "num_heads": 2, "intermediate_size": 256, "patch_size": 14}})");
    EXPECT_EQ(warningsWithImages(model).size(), model.warnings.size() + 1);
    catalog.add(std::make_shared<const Model>(modelFromText(model.description, "stored").value()));
    for (const Count images : {0, 1}) {
        const Result result = estimate({{.model = model.id, .images = images}, {"nvidia-h100-sxm"}}, catalog).value();
        EXPECT_EQ(std::ranges::count_if(
                      result.warnings,
                      [](const Message& warning) { return warning.render().starts_with("Images are taken"); }),
                  images);
    }
}

TEST(RecentDesigns, AreOfferedWhereTheirKindUsuallyRuns) {
    for (const char* id : {"llama-3-8b", "flux.1-dev", "bge-large", "dlrm-dcnv2"}) {
        EXPECT_EQ(importView(*builtInModel(id)).usualWorkload, WorkloadKind::CloudInference) << id;
    }
    EXPECT_EQ(importView(*builtInModel("yolov8s")).usualWorkload, WorkloadKind::OnDevice);
}

TEST(RecentDesigns, ADecodersConfigCanDescribeAnEncoder) {
    const double withoutHead = summarize(smallModelWith("{}")).parameters - 1000 * 1024;
    for (const char* changes :
         {R"({"use_bidirectional_attention": true})", R"({"is_causal": false})",
          R"({"architectures": ["MistralModel"]})", R"({"architectures": ["MistralBidirectionalForMaskedLM"]})"}) {
        const Model model = smallModelWith(changes);
        EXPECT_EQ(model.kind, ModelKind::Network) << changes;
        EXPECT_EQ(summarize(model).parameters, withoutHead) << changes;
    }
    const Model scorer = smallModelWith(R"({"architectures": ["MistralForSequenceClassification"], "num_labels": 1})");
    EXPECT_EQ(summarize(scorer).parameters, withoutHead + 1025);
    for (const char* changes :
         {R"({"use_bidirectional_attention": "vision"})",
          R"({"model_type": "chatglm", "architectures": ["ChatGLMModel"], "ffn_hidden_size": 64})"}) {
        EXPECT_EQ(smallModelWith(changes).kind, ModelKind::Language) << changes;
    }
}

} // namespace
} // namespace rafter
