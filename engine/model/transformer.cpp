#include "model/transformer.h"

#include "model/description/writer.h"
#include "model/layer.h"
#include "model/transformer_fields.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

std::vector<LayerGroup> foldedLayers(const std::vector<LayerGroup>& listed) {
    std::vector<LayerGroup> folded;
    for (const LayerGroup& layers : listed) {
        const auto same = std::ranges::find_if(folded, [&](LayerGroup other) {
            other.count = layers.count;
            return other == layers;
        });
        if (same == folded.end()) {
            folded.push_back(layers);
        } else {
            same->count += layers.count;
        }
    }
    return folded;
}

Expected<Model> asNetwork(Model model, const TransformerShape& shape, const std::optional<TransformerShape>& beside) {
    model.kind = ModelKind::Network;
    model.inputUnit = shape.input;
    model.inputSize = std::llround(shape.inputSize);
    model.graphAt = [shape, beside](Count size) {
        auto graph = encoderGraph(shape, size);
        if (!graph || !beside) {
            return graph;
        }
        return encoderGraph(*beside, std::llround(beside->inputSize)).map([&](Graph second) {
            for (Block& block : second.blocks) {
                block.name.insert(0, "text ");
                graph->blocks.push_back(std::move(block));
            }
            return std::move(*graph);
        });
    };
    return model.graphAt(model.inputSize).map([&](Graph graph) {
        model.graph = std::make_shared<const Graph>(std::move(graph));
        return std::move(model);
    });
}

Expected<Model> asLanguageModel(Model model, const TransformerShape& shape,
                                const std::optional<TransformerShape>& vision) {
    model.kind = ModelKind::Language;
    model.graph = std::make_shared<const Graph>(languageGraph(shape));
    if (shape.input == InputUnit::Frames) {
        model.encoderTokens = std::llround(shape.inputSize / kFramesPerAudioToken);
    }
    if (vision) {
        auto tower = modelFromTransformer(
            {.id = model.id + "-vision",
             .name = model.name,
             .inPalette = false,
             .provenance = model.provenance,
             .warnings = model.visionEncoder ? model.visionEncoder->warnings : std::vector<Message>()},
            *vision);
        if (!tower) {
            return tower;
        }
        model.visionEncoder = std::make_shared<const Model>(std::move(*tower));
    }
    return model;
}

} // namespace

std::vector<Message> warningsWithImages(const Model& model) {
    std::vector<Message> warnings = model.warnings;
    if (model.visionEncoder) {
        std::ranges::copy(model.visionEncoder->warnings, std::back_inserter(warnings));
    }
    return warnings;
}

Expected<Model> modelFromTransformer(Model about, TransformerShape shape, std::optional<TransformerShape> vision) {
    if (const Message fault = faultOf(shape); !fault.empty()) {
        return fail(fault);
    }
    shape.layers = foldedLayers(shape.layers);
    about.hidden = shape.hidden;
    about.description = headerText(about) + transformerText("transformer", shape);
    if (vision) {
        vision->decoder = false;
        if (const Message fault = faultOf(*vision); !fault.empty()) {
            return fail(Message::tr("vision encoder: %1").with(fault));
        }
        vision->layers = foldedLayers(vision->layers);
        about.description += transformerText("vision", *vision);
    }
    if (shape.decoder) {
        return asLanguageModel(std::move(about), shape, vision);
    }
    return vision ? asNetwork(std::move(about), *vision, shape) : asNetwork(std::move(about), shape, std::nullopt);
}

} // namespace rafter
