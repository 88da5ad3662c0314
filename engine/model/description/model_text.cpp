#include "hardware/provenance.h"
#include "model/description/reader.h"
#include "model/description/writer.h"
#include "model/diffusion/diffusion.h"
#include "model/transformer_fields.h"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <fmt/format.h>

namespace rafter {
namespace {

constexpr double kLongestContext = 1e12;
constexpr double kMostCameras = 64;
constexpr double kMostStoredBytes = 1e18;

std::string textEntry(std::string_view key, const std::string& text) {
    return text.empty() ? "" : fmt::format("{} = {}\n", key, quotedName(text));
}

std::vector<Message> readWarnings(const TomlValue& file, std::string_view key) {
    std::vector<Message> warnings;
    for (const TomlValue& warning : file.listAt(key)) {
        warnings.push_back(Message::of(warning.text()));
    }
    return warnings;
}

std::string warningsEntry(std::string_view key, const std::vector<Message>& warnings) {
    std::string lines;
    for (const Message& warning : warnings) {
        lines += fmt::format("    {},\n", quotedName(warning.render()));
    }
    return lines.empty() ? "" : fmt::format("{} = [\n{}]\n", key, lines);
}

Model readHeader(const TomlValue& file) {
    Model model{.id = std::string(trimmed(file.at("id").text())), .inPalette = file.flagOr("in_palette", true)};
    model.name = file.textOr("name", model.id);
    model.provenance = file.find("basis") ? readProvenance(file, file) : Provenance{.basis = Basis::User};
    model.task = readChoice(file, "task", std::vector<std::string_view>(kTaskIds.begin(), kTaskIds.end()), Task::Plain);
    if (const TomlValue* cameras = file.find("cameras")) {
        model.cameras = std::llround(readWhole(*cameras, 1, kMostCameras));
    }
    model.detector = file.flagOr("detector", false);
    model.blockScales = file.flagOr("block_scales", false);
    model.hasDraftLayer = file.flagOr("draft_layer", false);
    model.warnings = readWarnings(file, "warnings");
    if (const TomlValue* context = file.find("max_context")) {
        model.maxContext = std::llround(readWhole(*context, 1, kLongestContext));
    }
    if (const TomlValue* tokens = file.find("tokens_per_image")) {
        model.tokensPerImage = readWhole(*tokens, 1, kLargestModelSize);
    }
    if (const TomlValue* bytes = file.find("stored_bytes")) {
        model.storedBytes = Bytes{readAmount(*bytes, 0, kMostStoredBytes)};
    }
    if (const TomlValue* format = file.find("stored_format")) {
        model.storedFormat = readFormat(*format);
    }
    if (const TomlValue* recipe = file.find("recipe")) {
        model.recipe = readRecipe(*recipe);
    }
    return model;
}

void readPolicy(const TomlValue& table, Model& model) {
    constexpr double kMostActions = 10'000;
    table.allowOnly({"actions", "steps", "expert"});
    model.actions = std::llround(readWhole(table.at("actions"), 1, kMostActions));
    model.actionSteps = std::llround(readWhole(table.at("steps"), 1, kMostActions));
    TransformerShape expert = readTransformer(table.at("expert"));
    expert.decoder = true;
    model.actionExpert = std::make_shared<const Model>(valueOrReject(modelFromTransformer({}, expert), table));
}

Model readModel(const TomlValue& file) {
    file.allowOnly({"id",           "name",          "in_palette",   "basis",       "source",
                    "note",         "warnings",      "detector",     "max_context", "tokens_per_image",
                    "stored_bytes", "stored_format", "block_scales", "draft_layer", "recipe",
                    "transformer",  "vision",        "network",      "blocks",      "task",
                    "cameras",      "fusion",        "diffusion",    "policy",      "vision_warnings"});
    Model model = readHeader(file);
    if (const TomlValue* blocks = file.find("blocks")) {
        model.kind = ModelKind::Network;
        model.graph = std::make_shared<const Graph>(readGraph(*blocks));
        return model;
    }
    if (const TomlValue* network = file.find("network")) {
        readNetwork(*network, model);
        if (const TomlValue* fusion = file.find("fusion")) {
            readFusion(*fusion, model);
        } else {
            model.cameras = 0;
        }
        return model;
    }
    if (const TomlValue* diffusion = file.find("diffusion")) {
        return valueOrReject(modelFromDiffusion(std::move(model), readDiffusion(*diffusion)), *diffusion);
    }
    if (const TomlValue* policy = file.find("policy")) {
        std::ignore = file.at("vision");
        readPolicy(*policy, model);
    }
    const TomlValue& transformer = file.at("transformer");
    const TomlValue* vision = file.find("vision");
    const TransformerShape shape = readTransformer(transformer);
    if (vision != nullptr && shape.decoder) {
        model.visionEncoder = std::make_shared<const Model>(Model{.warnings = readWarnings(file, "vision_warnings")});
    }
    return valueOrReject(
        modelFromTransformer(std::move(model), shape, vision ? std::optional(readTransformer(*vision)) : std::nullopt),
        transformer);
}

} // namespace

std::string quotedName(std::string_view text) {
    const auto quoted = [](std::string_view part) {
        return tomlQuoted(boost::locale::conv::utf_to_utf<char>(part.data(), part.data() + part.size()));
    };
    // Leaves room for the rest of the line; an escaped byte takes six.
    constexpr std::size_t kRoom = kMaxTomlLineBytes / 2;
    const std::string whole = quoted(text);
    return whole.size() <= kRoom ? whole : quoted(text.substr(0, kRoom / 6));
}

std::string headerText(const Model& model) {
    std::string text = fmt::format("id = {}\n", quotedName(model.id)) + textEntry("name", model.name);
    text += fmt::format("basis = \"{}\"\n", basisId(model.provenance.basis));
    text += textEntry("source", model.provenance.source) + textEntry("note", model.provenance.note);
    text += model.inPalette ? "" : "in_palette = false\n";
    if (model.task != Task::Plain) {
        text += fmt::format("task = \"{}\"\n", kTaskIds.at(static_cast<std::size_t>(model.task)));
    }
    text += model.cameras > 0 ? fmt::format("cameras = {}\n", model.cameras) : "";
    text += model.detector ? "detector = true\n" : "";
    if (model.maxContext) {
        text += fmt::format("max_context = {}\n", *model.maxContext);
    }
    if (model.tokensPerImage > 0) {
        text += fmt::format("tokens_per_image = {}\n", model.tokensPerImage);
    }
    if (model.storedFormat) {
        text += fmt::format("stored_format = \"{}\"\n", formatId(*model.storedFormat));
    }
    text += model.blockScales ? "block_scales = true\n" : "";
    text += model.hasDraftLayer ? "draft_layer = true\n" : "";
    if (model.storedBytes) {
        text += fmt::format("stored_bytes = {}\n", model.storedBytes->value);
    }
    text += model.recipe ? recipeText(*model.recipe) : "";
    text += warningsEntry("warnings", model.warnings);
    text += model.visionEncoder ? warningsEntry("vision_warnings", model.visionEncoder->warnings) : "";
    return text;
}

Expected<Model> modelFromText(std::string_view text, std::string_view origin) {
    return readToml(text, origin, [&](const TomlValue& file) {
        Model model = readModel(file);
        if (model.storedBytes && model.storedFormat && !model.recipe) {
            // Only the total is known, so the format's usual recipe shares it out.
            const WeightRecipe usual = usualRecipe(model, *model.storedFormat, true);
            model.recipe = scaledBy(usual, *model.storedBytes / std::max(bytesOf(*model.graph, usual), Bytes(1)));
        }
        model.description = text;
        return model;
    });
}

std::optional<TransformerShape> transformerShapeOf(const Model& model) {
    const auto shape = readToml(model.description, model.id,
                                [](const TomlValue& file) { return readTransformer(file.at("transformer")); });
    return shape ? std::optional(*shape) : std::nullopt;
}

Model modelFromGraph(Model about, Graph graph) {
    about.kind = ModelKind::Network;
    about.description = headerText(about) + graphText(graph);
    about.graph = std::make_shared<const Graph>(std::move(graph));
    return about;
}

Model modelFromGraph(std::string id, std::string name, Graph graph, std::vector<Message> warnings) {
    return modelFromGraph({.id = std::move(id),
                           .name = std::move(name),
                           .provenance = {.basis = Basis::User},
                           .warnings = std::move(warnings)},
                          std::move(graph));
}

} // namespace rafter
