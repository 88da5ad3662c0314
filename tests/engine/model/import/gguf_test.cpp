#include "import_fixture.h"

namespace rafter::writers {
namespace {

using testing::HasSubstr;
using LayerTensors = std::vector<std::pair<std::string, Sizes>>;

class GgufImport : public ImportTest {
protected:
    [[nodiscard]] Model modelOf(const GgufFile& file) const {
        return accepted(importModel(m_folder.write("net.gguf", file.header(), file.dataBytes())));
    }

    /// A model 512 wide with a tied head, and 8 heads of 64.
    static GgufFile start(const std::string& architecture, std::uint32_t layers) {
        GgufFile file(architecture);
        file.key("block_count", layers)
            .key("embedding_length", 512)
            .key("attention.head_count", 8)
            .key("context_length", 32768);
        file.tensor("token_embd.weight", {512, 1000}).tensor("output_norm.weight", {512});
        return file;
    }

    static LayerTensors attention(std::int64_t kvHeads) {
        return {{"attn_norm", {512}},
                {"attn_q", {512, 512}},
                {"attn_k", {512, 64 * kvHeads}},
                {"attn_v", {512, 64 * kvHeads}},
                {"attn_output", {512, 512}}};
    }

    static LayerTensors latent() {
        return {{"attn_norm", {512}},      {"attn_q", {512, 768}},     {"attn_kv_a_mqa", {512, 160}},
                {"attn_kv_a_norm", {128}}, {"attn_kv_b", {128, 1024}}, {"attn_output", {512, 512}}};
    }

    static LayerTensors mlp() {
        return {{"ffn_norm", {512}}, {"ffn_gate", {512, 1024}}, {"ffn_up", {512, 1024}}, {"ffn_down", {1024, 512}}};
    }
};

TEST_F(GgufImport, EveryEntryOfAPerLayerArrayIsRead) {
    const std::vector<std::uint32_t> kvHeads = {0, 0, 8, 0, 0, 8, 0, 0, 8, 0, 8, 0, 8, 0, 8, 0};
    GgufFile file = start("lfm2", 16).perLayer("attention.head_count_kv", kvHeads).key("shortconv.l_cache", 3);
    const LayerTensors convolution = {{"attn_norm", {512}},
                                      {"shortconv.in_proj", {512, 1536}},
                                      {"shortconv.conv", {3, 512}},
                                      {"shortconv.out_proj", {512, 512}}};
    for (int layer = 0; layer < 16; ++layer) {
        file.layer(layer, kvHeads[layer] > 0 ? attention(8) : convolution).layer(layer, mlp());
    }
    const ModelSummary summary = summarize(modelOf(file));
    EXPECT_EQ(summary.kvBytesPerToken, Bytes(12'288));
    EXPECT_EQ(summary.parameters, file.weights());
}

TEST_F(GgufImport, OneGemmaLayerInSixHasAGrowingCache) {
    GgufFile file = start("gemma3", 12).key("attention.head_count_kv", 2).key("attention.sliding_window", 512);
    for (int layer = 0; layer < 12; ++layer) {
        file.layer(layer, attention(2))
            .layer(layer, mlp())
            .layer(layer, {{"post_attention_norm", {512}}, {"post_ffw_norm", {512}}});
    }
    const ModelSummary summary = summarize(modelOf(file));
    EXPECT_EQ(summary.kvBytesPerToken, Bytes(2 * 2 * 2 * 64 * 2));
    EXPECT_EQ(summary.parameters, file.weights());
}

TEST_F(GgufImport, LatentAttentionWithDenseAndExpertLayers) {
    GgufFile file = start("deepseek2", 3)
                        .key("attention.kv_lora_rank", 128)
                        .key("attention.key_length", 160)
                        .key("attention.key_length_mla", 96)
                        .key("attention.value_length", 128)
                        .key("attention.value_length_mla", 64)
                        .key("rope.dimension_count", 32)
                        .key("attention.head_count_kv", 1)
                        .key("expert_count", 16)
                        .key("expert_used_count", 2)
                        .key("leading_dense_block_count", 1);
    const LayerTensors experts = {{"ffn_norm", {512}},
                                  {"ffn_gate_inp", {512, 16}},
                                  {"ffn_gate_exps", {512, 256, 16}},
                                  {"ffn_up_exps", {512, 256, 16}},
                                  {"ffn_down_exps", {256, 512, 16}},
                                  {"ffn_gate_shexp", {512, 256}},
                                  {"ffn_up_shexp", {512, 256}},
                                  {"ffn_down_shexp", {256, 512}}};
    for (int layer = 0; layer < 3; ++layer) {
        file.layer(layer, {{"attn_norm", {512}},
                           {"attn_q", {512, 768}},
                           {"attn_kv_a_mqa", {512, 160}},
                           {"attn_kv_a_norm", {128}},
                           {"attn_k_b", {64, 128, 8}},
                           {"attn_v_b", {128, 64, 8}},
                           {"attn_output", {512, 512}}});
        file.layer(layer, layer == 0 ? mlp() : experts, GgufFile::kQ4K);
    }
    const Model model = modelOf(file);
    const ModelSummary summary = summarize(model);
    EXPECT_EQ(summary.kvBytesPerToken, Bytes(3 * 160 * 2));
    EXPECT_EQ(summary.parameters, file.weights());
    EXPECT_EQ(summary.activeParameters, file.weights() - 2 * 14 * 3 * 512 * 256);
    EXPECT_EQ(model.storedFormat, Format::Q4KM);
    EXPECT_EQ(model.storedBytes, Bytes(static_cast<double>(file.dataBytes())));
}

// The tensors and caches below are those of llama.cpp's deepseek2.cpp, kimi-linear.cpp and deepseek4.cpp.
TEST_F(GgufImport, LatentAttentionFromBeforeTheMlaKeysCachesEveryHead) {
    GgufFile file = start("deepseek2", 1)
                        .key("attention.kv_lora_rank", 128)
                        .key("attention.key_length", 96)
                        .key("attention.value_length", 64)
                        .key("rope.dimension_count", 32)
                        .key("attention.head_count_kv", 8);
    file.layer(0, latent()).layer(0, mlp());
    const Model model = modelOf(file);
    EXPECT_EQ(summarize(model).kvBytesPerToken, Bytes(8 * (96 + 64) * 2));
    EXPECT_EQ(summarize(model).parameters, file.weights());
    EXPECT_THAT(warningsOf(model), HasSubstr("key_length_mla"));
}

TEST_F(GgufImport, KimiLinearCachesOnlyItsLatentLayers) {
    GgufFile file = start("kimi-linear", 4)
                        .perLayer("attention.head_count_kv", {0, 0, 0, 1})
                        .key("attention.kv_lora_rank", 128)
                        .key("attention.key_length", 160)
                        .key("attention.key_length_mla", 96)
                        .key("attention.value_length_mla", 64)
                        .key("rope.dimension_count", 32)
                        .key("ssm.conv_kernel", 4)
                        .key("kda.head_dim", 64);
    const LayerTensors delta = {{"attn_norm", {512}},
                                {"attn_q", {512, 512}},
                                {"attn_k", {512, 512}},
                                {"attn_v", {512, 512}},
                                {"ssm_conv1d_q", {4, 1, 512}},
                                {"ssm_conv1d_k", {4, 1, 512}},
                                {"ssm_conv1d_v", {4, 1, 512}},
                                {"ssm_f_a", {512, 64}},
                                {"ssm_f_b", {64, 512}},
                                {"ssm_g_a", {512, 64}},
                                {"ssm_g_b", {64, 512}},
                                {"ssm_beta", {512, 8}},
                                {"ssm_dt", {512}},
                                {"attn_output", {512, 512}}};
    for (int layer = 0; layer < 4; ++layer) {
        file.layer(layer, layer < 3 ? delta : latent()).layer(layer, mlp());
    }
    const Model model = modelOf(file);
    EXPECT_EQ(summarize(model).kvBytesPerToken, Bytes(160 * 2));
    EXPECT_NEAR(summarize(model).parameters / file.weights(), 1, 0.002); // The graph has two scalars a head, not one.
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(GgufImport, CompressedAndIndexedLayersHaveTheirOwnCaches) {
    GgufFile file = start("deepseek4", 3)
                        .key("attention.head_count_kv", 1)
                        .key("attention.key_length", 128)
                        .key("attention.value_length", 128)
                        .key("attention.q_lora_rank", 64)
                        .key("attention.output_lora_rank", 32)
                        .key("attention.output_group_count", 2)
                        .key("attention.sliding_window", 16)
                        .perLayer("attention.compress_ratios", {0, 4, 128})
                        .key("attention.indexer.head_count", 4)
                        .key("attention.indexer.key_length", 32)
                        .key("attention.indexer.top_k", 8)
                        .key("hyper_connection.count", 4)
                        .key("hyper_connection.sinkhorn_iterations", 20);
    for (int layer = 0; layer < 3; ++layer) {
        file.layer(layer, mlp())
            .layer(layer, {{"attn_norm", {512}},
                           {"attn_q_a", {512, 64}},
                           {"attn_q_a_norm", {64}},
                           {"attn_q_b", {64, 1024}},
                           {"attn_kv", {512, 128}},
                           {"attn_output_a", {512, 64}},
                           {"attn_output_b", {64, 512}},
                           {"hc_attn_fn", {2048, 24}},
                           {"hc_attn_base", {24}},
                           {"hc_ffn_fn", {2048, 24}},
                           {"hc_ffn_base", {24}}});
    }
    const auto compressor = [](const std::string& name, std::int64_t width, std::int64_t overlap, std::int64_t ratio) {
        return LayerTensors{{name + "_kv", {512, overlap * width}},
                            {name + "_gate", {512, overlap * width}},
                            {name + "_ape", {overlap * width, ratio}},
                            {name + "_norm", {width}}};
    };
    file.layer(1, compressor("attn_compressor", 128, 2, 4))
        .layer(1, compressor("indexer_compressor", 32, 2, 4))
        .layer(1, {{"indexer.proj", {512, 4}}, {"indexer.attn_q_b", {64, 128}}})
        .layer(2, compressor("attn_compressor", 128, 1, 128));
    const Model model = modelOf(file);
    EXPECT_EQ(summarize(model).kvBytesPerToken, Bytes((128 + 32) * 2 / 4.0 + 128 * 2 / 128.0));
    EXPECT_EQ(summarize(model).parameters, file.weights());
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(GgufImport, WindowsLieWhereLlamaCppPutsThem) {
    const auto globalLayers = [&](GgufFile file) {
        file.key("attention.sliding_window", 512);
        for (int layer = 0; layer < 6; ++layer) {
            file.layer(layer, attention(8)).layer(layer, mlp());
        }
        const Model model = modelOf(file);
        EXPECT_EQ(warningsOf(model), "");
        return summarize(model).kvBytesPerToken.value() / Bytes(2 * 512 * 2);
    };
    constexpr const char* kPattern = "attention.sliding_window_pattern";
    EXPECT_EQ(globalLayers(start("cohere2", 6)), 1) << "the last of four";
    EXPECT_EQ(globalLayers(start("smallthinker", 6)), 2) << "the first of four";
    EXPECT_EQ(globalLayers(start("smallthinker", 6).key(kPattern, 2)), 3);
    EXPECT_EQ(globalLayers(start("phi3", 6)), 6) << "its window is switched off";
    EXPECT_EQ(globalLayers(start("exaone4", 6)), 6) << "only the model of 64 layers has windows";
    EXPECT_EQ(globalLayers(start("exaone-moe", 6)), 1);
    EXPECT_EQ(globalLayers(start("novel", 6).perLayer(kPattern, {1, 0, 0, 1, 0, 0})), 4);
    EXPECT_EQ(globalLayers(start("novel", 6).key(kPattern, 0)), 0);
}

TEST_F(GgufImport, AnEmbedderOnADecodersDesignIsANetwork) {
    for (GgufFile file : {start("qwen3", 1).key("pooling_type", 3), start("gemma-embedding", 1)}) {
        EXPECT_EQ(modelOf(file.layer(0, attention(8)).layer(0, mlp())).kind, ModelKind::Network);
    }
}

TEST_F(GgufImport, AnUnreadSizeIsNamed) {
    GgufFile file = start("llama", 1).key("rope.freq_base", 10000).key("expert_group_count", 8);
    EXPECT_EQ(warningsOf(modelOf(file.layer(0, attention(8)).layer(0, mlp()))), "");
    EXPECT_THAT(warningsOf(modelOf(file.key("attention.memory_length", 64))), HasSubstr(": attention.memory_length."));
}

TEST_F(GgufImport, MambaLayersKeepNoCache) {
    GgufFile file = start("granitehybrid", 2)
                        .perLayer("attention.head_count_kv", {0, 4})
                        .key("ssm.inner_size", 1024)
                        .key("ssm.state_size", 16)
                        .key("ssm.group_count", 1)
                        .key("ssm.conv_kernel", 4)
                        .key("ssm.time_step_rank", 16);
    file.layer(0, {{"attn_norm", {512}},
                   {"ssm_in", {512, 2096}},
                   {"ssm_conv1d", {4, 1056}},
                   {"ssm_norm", {1024}},
                   {"ssm_out", {1024, 512}}});
    file.layer(1, attention(4)).layer(1, mlp());
    const ModelSummary summary = summarize(modelOf(file));
    EXPECT_EQ(summary.kvBytesPerToken, Bytes(2 * 4 * 64 * 2));
    EXPECT_NEAR(summary.parameters, file.weights(), 1200); // The graph also has the biases and scalars left out above.
}

TEST_F(GgufImport, AnEncoderIsANetwork) {
    GgufFile file = start("bert", 1).key("attention.causal", 0).tensor("position_embd.weight", {512, 512});
    file.layer(0, {{"attn_qkv", {512, 1536}},
                   {"attn_output", {512, 512}},
                   {"attn_output_norm", {512}},
                   {"ffn_up", {512, 2048}},
                   {"ffn_down", {2048, 512}},
                   {"layer_output_norm", {512}}});
    const Model model = modelOf(file);
    EXPECT_EQ(model.kind, ModelKind::Network);
    EXPECT_EQ(summarize(model).parameters, file.weights());
}

TEST_F(GgufImport, WhatIsNotUnderstoodIsSaid) {
    const Model model =
        modelOf(start("novel", 1).layer(0, attention(8)).layer(0, mlp()).layer(0, {{"mystery", {512, 512}}}, {99, 3}));
    EXPECT_THAT(warningsOf(model), HasSubstr("unknown type"));
    EXPECT_THAT(warningsOf(model), HasSubstr("“novel” architecture is only approximated"));
}

TEST_F(GgufImport, BadHeadersNameTheCause) {
    const GgufFile file = start("llama", 1).layer(0, attention(8));
    const auto patched = [&](std::size_t at, char byte) {
        std::string header = file.header();
        header[at] = byte;
        return refusal(importModel(m_folder.write("net.gguf", header, file.dataBytes())));
    };
    EXPECT_THAT(patched(4, 9), HasSubstr("version 9"));
    EXPECT_THAT(patched(14, 1), HasSubstr("tensors, more than a file"));
    EXPECT_THAT(patched(22, 1), HasSubstr("keys, more than a file"));
    EXPECT_THAT(patched(30, 1), HasSubstr("runs past the end"));
    EXPECT_THAT(refusal(importBytes(file.header())), HasSubstr("cut off: its tensors need"));
    EXPECT_THAT(refusal(importBytes(GgufFile("flux").tensor("w", {0}).header())), HasSubstr("flux.block_count"));
}

} // namespace
} // namespace rafter::writers
