#include "commands/output.h"
#include "commands/scenario_options.h"
#include "model/model.h"
#include "model/transformer.h"

namespace rafter::cli {
namespace {

Json bytesJson(std::optional<Bytes> bytes) {
    return bytes ? jsonNumber(bytes->value) : Json();
}

Json modelJson(const Model& model, const ModelSummary& summary) {
    Json operators = Json::object();
    for (const auto& [kind, count] : summary.operators) {
        operators[std::string(operatorKindId(kind))] = jsonNumber(count);
    }
    Json parts = Json::object();
    for (const auto& [name, parameters] : summary.parts) {
        parts[name.render()] = jsonNumber(parameters);
    }
    return {{"id", model.id},
            {"name", model.name},
            {"parameters", jsonNumber(summary.parameters)},
            {"active_parameters", jsonNumber(summary.activeParameters)},
            {"kv_bytes_per_token", bytesJson(summary.kvBytesPerToken)},
            {"macs", jsonNumber(summary.macs)},
            {"weight_bytes", bytesJson(summary.weightBytes)},
            {"stored_format", model.storedFormat ? Json(formatId(*model.storedFormat)) : Json()},
            {"parts", parts},
            {"operators", operators},
            {"warnings", jsonTexts(warningsWithImages(model))}};
}

std::string exactAndShort(double count, Unit unit) {
    return formatAmount({count, Unit::Count}) + " (" + formatAmount({count, unit}) + ")";
}

TextRows modelRows(const Model& model, const ModelSummary& summary) {
    TextRows rows{{"Model", model.name},
                  {"Parameters", exactAndShort(summary.parameters, Unit::Compact)},
                  {"Active parameters", exactAndShort(summary.activeParameters, Unit::Compact)}};
    for (const auto& [name, parameters] : summary.parts) {
        rows.push_back({"Beside it: " + name.render(), exactAndShort(parameters, Unit::Compact)});
    }
    if (summary.kvBytesPerToken) {
        rows.push_back({"16-bit KV cache, bytes a token", exactAndShort(summary.kvBytesPerToken->value, Unit::Bytes)});
    }
    if (summary.macs) {
        rows.push_back({"Multiply-adds at batch 1", exactAndShort(*summary.macs, Unit::Compact)});
    }
    if (summary.weightBytes) {
        rows.push_back({"Bytes of weights", exactAndShort(summary.weightBytes->value, Unit::Bytes)});
    }
    if (model.storedFormat) {
        rows.push_back({"Stored as", std::string(formatName(*model.storedFormat))});
    }
    rows.push_back({"Operators"});
    for (const auto& [kind, count] : summary.operators) {
        rows.push_back({"  " + std::string(operatorKindId(kind)), formatAmount({count, Unit::Count})});
    }
    for (const Message& warning : warningsWithImages(model)) {
        rows.push_back({"Warning", warning.render()});
    }
    return rows;
}

} // namespace

Action defineInspect(CLI::App& command) {
    const CLI::Option* name =
        command.add_option("MODEL")
            ->description("An id; a config.json, ONNX, GGUF, safetensors or TFLite file; or a model's folder")
            ->required();
    return [name, axes = addAxisOption(command)](const Console& console) {
        const auto model = required(ScenarioFiles({}, givenAxes(*axes)).model(name->as<std::string>()));
        const ModelSummary summary = summarize(*model);
        if (console.json) {
            printJson(console.out, modelJson(*model, summary));
        } else {
            printRows(console.out, modelRows(*model, summary));
        }
    };
}

} // namespace rafter::cli
