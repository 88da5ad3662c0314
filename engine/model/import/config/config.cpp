#include "model/import/config/config.h"

#include "model/description/writer.h"
#include "model/import/config/json_text.h"
#include "model/import/config/shape.h"
#include "model/import/diffusers/diffusers.h"
#include "model/import/key_names.h"
#include "model/import/quantisation/checkpoint.h"
#include "model/transformer_fields.h"
#include "units/text.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace rafter {
namespace {

/// A table of the file, with the family that it is read as.
struct Part {
    ConfigSettings settings;
    std::string type;
    const ModelFamily* family;
    bool known;
};

/// "LlamaForCausalLM" stands in for a missing "llama".
std::string typeOf(const nlohmann::json& table) {
    const ConfigSettings plain(table, nullptr, families().front());
    std::string type = plain.word("type");
    if (type.empty()) {
        type = plain.word("architecture");
        type.resize(std::min({type.size(), type.rfind("for"), type.find("lmhead"), type.rfind("model")}));
    }
    return type;
}

/// The first of the types that is known decides.
Part partOf(const nlohmann::json& table, const nlohmann::json* outer, std::initializer_list<std::string> types,
            const ModelFamily& otherwise) {
    for (const std::string& type : types) {
        if (const ModelFamily* family = familyOfType(type)) {
            return {{table, outer, *family}, type, family, true};
        }
    }
    return {{table, outer, otherwise}, *types.begin(), &otherwise, false};
}

Part languagePart(const nlohmann::json& file) {
    const nlohmann::json* nested = ConfigSettings(file, nullptr, families().front()).raw("text_table");
    if (!nested || !nested->is_object()) {
        return partOf(file, nullptr, {typeOf(file)}, nearestFamily(file));
    }
    return partOf(*nested, &file, {typeOf(*nested), typeOf(file) + "_text", typeOf(file)}, nearestFamily(*nested));
}

void warnOfAssumptions(const Part& part, ConfigWarnings& warnings) {
    const ConfigSettings& settings = part.settings;
    if (!part.known) {
        warnings.add(
            part.type.empty()
                ? Message::tr("The file names no model_type; it is estimated from its keys, as a “%1” model.")
                      .with(part.family->name)
                : Message::tr("The model_type “%1” is unknown; it is estimated from its keys, as a “%2” model.")
                      .with(excerpt(part.type), part.family->name));
    }
    if (settings.flag("approximate")) {
        warnings.add(Message::tr("Approximate sizes: some parts of a “%1” model are left out or simplified.")
                         .with(part.family->name));
    }
    std::vector<std::string> taken;
    for (const char* name : {"layers", "hidden", "heads", "kv_heads", "head_width", "ffn", "vocabulary", "window"}) {
        if (settings.isDefault(name)) {
            taken.push_back(fmt::format("{} = {}", settings.keyOf(name), settings.size(name)));
        }
    }
    if (!taken.empty()) {
        warnings.add(Message::tr("Sizes that the file leaves out are the Transformers library’s defaults: %1.")
                         .with(fmt::format("{}", fmt::join(taken, ", "))));
    }
}

/// Joins a vision tower to its language model, and returns the tokens that an image becomes.
double projectImages(const ConfigSettings& settings, TransformerShape& tower, double hidden) {
    const double shrink = settings.ratio("merge_share");
    const double side = shrink > 0 ? std::round(1 / shrink) : settings.size("merge_side", 1);
    tower.merge = std::max(side * side, 1.0);
    tower.projection = hidden;
    tower.pooler = false;
    tower.attentionPool = false;
    tower.classes = 0;
    const double patches = std::pow(std::floor(tower.inputSize / tower.patch), 2);
    return settings.size("image_tokens", std::ceil(patches / tower.merge));
}

/// A language model is still of use without its tower, so a fault here only warns.
std::optional<TransformerShape> readVision(const nlohmann::json& file, const TransformerShape& text, Model& model,
                                           ConfigWarnings& warnings, std::vector<std::string>& unread) {
    const ConfigSettings outer(file, nullptr, families().front());
    const nlohmann::json* table = outer.raw("vision_table");
    if (!table || !table->is_object()) {
        return std::nullopt;
    }
    const ModelFamily& plain = *familyOfType("vision_tower");
    Part part = partOf(*table, &file, {typeOf(file) + "_vision", typeOf(*table) + "_vision", typeOf(*table)}, plain);
    if (part.settings.word("input") != "pixels" || part.settings.has("stages")) {
        part.settings = {*table, &file, plain};
    }
    try {
        TransformerShape tower = readShape(part.settings, warnings);
        const double tokens = text.decoder ? projectImages(part.settings, tower, text.hidden) : 0;
        if (const Message fault = faultOf(tower); !fault.empty()) {
            throw ConfigError{fault};
        }
        if (part.settings.isDefault("image_size")) {
            const Message assumed = Message::tr("Images are taken to be %1 pixels a side.").with(tower.inputSize);
            if (text.decoder) {
                model.visionEncoder = std::make_shared<const Model>(Model{.warnings = {assumed}});
            } else {
                warnings.add(assumed);
            }
        }
        model.tokensPerImage = tokens;
        findUnreadKeys(part.settings, *table, outer.keyOf("vision_table") + ".", unread);
        return tower;
    } catch (const ConfigError& error) {
        warnings.add(Message::tr("Its vision encoder is left out (%1).").with(error.message));
        return std::nullopt;
    }
}

std::vector<std::string> unreadLanguageKeys(const nlohmann::json& file, const ConfigSettings& settings) {
    std::vector<std::string> unread;
    if (settings.isNested()) {
        const ConfigSettings outer(file, nullptr, settings.family());
        findUnreadKeys(settings, settings.table(), outer.keyOf("text_table") + ".", unread);
    }
    findUnreadKeys(settings, file, {}, unread);
    return unread;
}

std::vector<Message> allWarnings(const ConfigWarnings& warnings, const std::vector<std::string>& unread) {
    std::vector<Message> all = warnings.all();
    if (!unread.empty()) {
        all.push_back(unreadKeysWarning(unread));
    }
    return all;
}

void readQuantisation(const nlohmann::json& file, const nlohmann::json& sidecar, const TransformerShape* shape,
                      Model& model, ConfigWarnings& warnings) {
    const nlohmann::json* nested = ConfigSettings(file, nullptr, families().front()).raw("text_table");
    for (const Message& warning :
         quantisation::readCheckpoint({file, nested ? *nested : file, sidecar}, shape, model)) {
        warnings.add(warning);
    }
}

Expected<Model> readConfig(const nlohmann::json& file, const nlohmann::json& sidecar, Model model) {
    const Part part = languagePart(file);
    const ConfigSettings& settings = part.settings;
    if (!part.known && !settings.has("hidden")) {
        return fail(part.type.empty()
                        ? Message::tr("this JSON is no model’s config.json: it has neither model_type nor hidden_size")
                        : Message::tr("the model_type “%1” is unknown, and the file has no hidden_size to estimate it "
                                      "from; export the model as ONNX and import that")
                              .with(excerpt(part.type)));
    }
    ConfigWarnings warnings;
    warnOfAssumptions(part, warnings);
    std::vector<std::string> unread = unreadLanguageKeys(file, settings);
    if (settings.has("stages")) {
        readQuantisation(file, sidecar, nullptr, model, warnings);
        model.warnings = allWarnings(warnings, unread);
        return modelFromText(headerText(model) + stagedNetworkText(settings), model.id).map([&](Model network) {
            network.warnings = model.warnings;
            return network;
        });
    }

    TransformerShape shape = readShape(settings, warnings);
    readQuantisation(file, sidecar, &shape, model, warnings);
    auto vision = readVision(file, shape, model, warnings, unread);
    if (const double context = settings.size("context"); context > 0) {
        model.maxContext = std::llround(context);
    }
    model.task = shape.decoder && shape.input == InputUnit::Frames ? Task::Speech : Task::Plain;
    model.hasDraftLayer = settings.size("draft_layers") > 0;
    if (!shape.decoder && shape.input == InputUnit::Tokens) {
        warnings.add(Message::tr("Its operations are counted for a text of %1 tokens.").with(shape.inputSize));
    }
    model.warnings = allWarnings(warnings, unread);
    return modelFromTransformer(std::move(model), std::move(shape), std::move(vision));
}

Expected<Model> modelFromJsonText(std::string_view text, std::optional<std::string_view> quantisation, Model about) {
    if (text.size() > kMaxConfigBytes) {
        return fail(Message::tr("it is larger than the %1 that a config.json may be").with(Bytes{kMaxConfigBytes}));
    }
    const auto file = parsePythonJson(text);
    if (!file) {
        return fail(file.error());
    }
    if (!file->is_object()) {
        return fail(Message::tr("this JSON is no model’s config.json: it does not start with “{”"));
    }
    const auto sidecar = parsePythonJson(quantisation.value_or("{}"));
    if (!sidecar) {
        return fail(Message::tr("the quantisation file beside it: %1").with(sidecar.error()));
    }
    try {
        return isDenoiserConfig(*file)      ? readDenoiser(*file, std::move(about))
               : isRecommenderConfig(*file) ? readRecommender(*file, about)
                                            : readConfig(*file, *sidecar, std::move(about));
    } catch (const ImportFailure& failure) {
        return fail(failure.cause);
    } catch (const ConfigError& error) {
        return fail(error.message);
    }
}

} // namespace

std::vector<std::string> knownModelTypes() {
    std::vector<std::string> types;
    for (const ModelFamily& family : families()) {
        types.insert(types.end(), family.types.begin(), family.types.end());
    }
    return types;
}

Expected<Model> modelFromConfig(std::string_view text, std::string_view origin, std::string id, std::string name,
                                std::optional<std::string_view> quantisation) {
    return modelFromJsonText(
               text, quantisation,
               {.id = std::move(id), .name = std::move(name), .provenance = {Basis::Read, std::string(origin)}})
        .map_error([&](const Message& cause) { return Message::tr("%1: %2").with(origin, cause); });
}

} // namespace rafter
