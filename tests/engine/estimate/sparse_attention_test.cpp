#include "model/transformer.h"
#include "tests/engine/estimate/scenarios.h"
#include "timing/work.h"

#include <algorithm>
#include <gmock/gmock.h>
#include <map>

namespace rafter {
namespace {

/// Four layers with the attention of DeepSeek-V3.2.
TransformerShape indexedShape() {
    return {.layers = {{.count = 4}},
            .hidden = 7168,
            .vocabulary = 1000,
            .heads = 128,
            .headWidth = 192,
            .valueWidth = 128,
            .queryRank = 1536,
            .kvRank = 512,
            .ropeWidth = 64,
            .indexHeads = 64,
            .indexWidth = 128,
            .indexTopK = 2048,
            .ffn = 2048};
}

Operator layerOperator(const TransformerShape& shape, const std::string& name) {
    const Model model = modelFromTransformer({.id = "m"}, shape).value();
    const auto& operators = model.graph->blocks.at(1).operators;
    return operators.at(std::ranges::find(operators, name, &Operator::name) - operators.begin());
}

Result resultOfShape(const TransformerShape& shape, const std::string& inputs) {
    Catalog catalog;
    catalog.add(std::make_shared<const Model>(modelFromTransformer({.id = "m"}, shape).value()));
    return estimate(scenarioFrom("m", "nvidia-h200-sxm", inputs), catalog).value();
}

TEST(SparseAttention, DecodeScansTheContextAndReadsOnlyTheChosenEntries) {
    const Segment step{1, 1, 99'999};
    const Work attention = attentionWork(layerOperator(indexedShape(), "attention"), step, 0, {});
    EXPECT_EQ(attention.cache, 2048 * 576);
    EXPECT_EQ(attention.usefulMacs, 128 * 2048 * (576 + 512));

    const Operator indexer = layerOperator(indexedShape(), "index scores");
    for (const double tp : {1, 8}) {
        const Work scan = attentionWork(indexer, step, 0, {.tp = tp});
        EXPECT_EQ(scan.cache, 100'000 * 128) << tp;
        EXPECT_EQ(scan.product.macs(), 100'000.0 * 64 * 128) << tp;
    }
}

TEST(SparseAttention, CompressedLayersCountTheSamePairsAsATokenByTokenSum) {
    TransformerShape shape{.layers = {{.compression = 4, .keyIsValue = true}},
                           .hidden = 4096,
                           .vocabulary = 1000,
                           .heads = 64,
                           .kvHeads = 1,
                           .headWidth = 512,
                           .window = 128,
                           .cachesValues = false,
                           .indexHeads = 64,
                           .indexWidth = 128,
                           .indexTopK = 512,
                           .ffn = 2048};
    const Operator attention = layerOperator(shape, "attention");
    double pairs = 0;
    for (int position = 1; position <= 6000; ++position) {
        pairs += std::min(position, 128) + std::min(position / 4, 512);
    }
    // An entry that is still being filled counts in part.
    EXPECT_NEAR(attentionWork(attention, {1, 6000}, 0, {}).usefulMacs / (pairs * 64 * 1024), 1, 0.001);
    EXPECT_EQ(cachedElements(attention, 6000, {.tp = 8}), (128 + 1500) * 512);
    EXPECT_EQ(attentionWork(attention, {1, 1, 5999}, 0, {}).cache, (128 + 512) * 512);
}

TEST(SparseAttention, PaysOffAtLongContextOnly) {
    TransformerShape dense = indexedShape();
    dense.indexHeads = dense.indexWidth = dense.indexTopK = 0;
    const auto speedUp = [&](const std::string& inputs) {
        const Result sparse = resultOfShape(indexedShape(), inputs);
        const Result full = resultOfShape(dense, inputs);
        std::map<PhaseKind, double> ratios;
        for (std::size_t index = 0; index < full.phases.size(); ++index) {
            ratios[full.phases[index].kind] = full.phases[index].time / sparse.phases.at(index).time;
        }
        return ratios;
    };
    const auto longServed = speedUp("concurrency=32 input_tokens=128000");
    EXPECT_GT(longServed.at(PhaseKind::Prefill), 1.5);
    EXPECT_GT(longServed.at(PhaseKind::Decode), 1.5);
    const auto shortServed = speedUp("concurrency=32 input_tokens=512");
    EXPECT_LT(shortServed.at(PhaseKind::Prefill), 1);
    EXPECT_LT(shortServed.at(PhaseKind::Decode), 1);
    EXPECT_GT(speedUp("workload=training sequence=65536 global_batch=1").at(PhaseKind::Forward), 1.2);
}

TEST(RecurrentState, KeepsItsWidthUnderANarrowCache) {
    const TransformerShape shape{.layers = {{.count = 3, .mixer = Mixer::Mamba2}, {}},
                                 .hidden = 1024,
                                 .vocabulary = 1000,
                                 .heads = 8,
                                 .ffn = 2048,
                                 .scanWidth = 2048,
                                 .scanState = 128};
    constexpr double kState = 3 * 2048 * 128 * 4;
    std::vector<double> scanned;
    for (const auto& format : {std::pair("fp16", 2), std::pair("fp8", 1)}) {
        const Result result = resultOfShape(shape, "concurrency=1 input_tokens=990 output_tokens=10 kv_cache=" +
                                                       std::string(format.first));
        EXPECT_EQ(result.memory->kvCache.value, kState + 1000 * 2 * 1024 * format.second);
        const auto& operators = result.phases.back().operators;
        scanned.push_back(std::ranges::find(operators, "scan", &OperatorCost::name)->bytes.value);
    }
    EXPECT_EQ(scanned[0], scanned[1]);
    EXPECT_NEAR(scanned[0] / (2 * kState), 1, 0.02); // Read and written, beside a few activations.
}

} // namespace
} // namespace rafter
