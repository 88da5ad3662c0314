#include "model/diffusion/diffusion.h"
#include "model/model.h"

#include <cmath>

namespace rafter {
namespace {

constexpr Bytes kCacheElement{2};

double parametersOf(const Graph& graph) {
    double parameters = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            parameters += op.tied ? 0 : block.repeats * op.weights;
        }
    }
    return parameters;
}

double growingCache(const Operator& op) {
    if (!op.attention || op.attention->window || op.attention->cross || op.attention->sharesCache ||
        op.extent != Extent::Token) {
        return 0;
    }
    return op.attention->cachePerToken();
}

} // namespace

double macsOf(const Graph& graph) {
    double macs = 0;
    for (const Block& block : graph.blocks) {
        for (const Operator& op : block.operators) {
            macs += block.repeats * op.product.macs() * (op.routing ? op.routing->active : 1);
        }
    }
    return macs;
}

ModelSummary summarize(const Model& model) {
    ModelSummary summary{.parameters = parametersOf(*model.graph)};
    double cache = 0;
    for (const Block& block : model.graph->blocks) {
        for (const Operator& op : block.operators) {
            const double stored = op.tied ? 0 : block.repeats * op.weights;
            summary.activeParameters += op.routing ? stored / op.routing->experts * op.routing->active : stored;
            summary.operators[op.kind] += block.repeats;
            cache += block.repeats * growingCache(op);
        }
    }
    if (model.kind == ModelKind::Language) {
        summary.kvBytesPerToken = cache * kCacheElement;
    } else {
        summary.macs = macsOf(*model.graph);
    }
    if (const auto& shape = model.diffusion) {
        summary.parts = {{Message::tr("text encoders"), parametersOf(textEncodersGraph(*shape))},
                         {Message::tr("decoder"), parametersOf(decoderGraph(*shape, shape->usualClip()))}};
    } else if (model.actionExpert) {
        summary.parts = {{Message::tr("vision encoder"), parametersOf(*model.visionEncoder->graph)},
                         {Message::tr("action expert"), parametersOf(*model.actionExpert->graph)}};
    }
    summary.weightBytes = model.storedBytes;
    if (!model.storedBytes && model.storedFormat) {
        const WeightRecipe recipe = model.recipe.value_or(usualRecipe(model, *model.storedFormat, false));
        summary.weightBytes = Bytes(std::round(bytesOf(*model.graph, recipe).value));
    }
    return summary;
}

} // namespace rafter
