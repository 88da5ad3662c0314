#include "commands/scenario_options.h"

#include "units/text.h"

#include <algorithm>
#include <fmt/format.h>

namespace rafter::cli {
namespace {

const char* helpGroup(const Field& field) {
    switch (field.owner) {
    case FieldOwner::Workload: return "Workload";
    case FieldOwner::Target: return "Targets";
    case FieldOwner::Hardware: return "Hardware and what-ifs";
    case FieldOwner::Setup: return "Setup";
    }
    return "";
}

const char* valueName(const Field& field) {
    switch (field.type) {
    case FieldType::Text: return field.owner == FieldOwner::Setup ? "ID" : "ID|FILE";
    case FieldType::Choice: return "WORD";
    case FieldType::Flag: return "[yes|no]";
    case FieldType::Whole: return "N";
    case FieldType::Real: return "X";
    }
    return "";
}

std::string helpText(const Field& field) {
    const std::string help = field.help.render();
    return field.choices.empty() ? help : fmt::format("{}\nOne of: {}", help, fmt::join(field.choices, ", "));
}

std::string textGiven(const CLI::Option& option, const Field& field) {
    if (option.empty()) {
        return {};
    }
    const std::string& text = option.results().back();
    return text.empty() && field.type == FieldType::Flag ? "yes" : text;
}

} // namespace

std::string optionName(std::string_view key) {
    std::string name = fmt::format("--{}", key);
    std::ranges::replace(name, '_', '-');
    return name;
}

ScenarioOptions::ScenarioOptions(CLI::App& command) {
    for (const Field& field : scenarioFields()) {
        CLI::Option* option = command.add_option(optionName(field.key))->description(helpText(field));
        option->group(helpGroup(field))->type_name(valueName(field));
        if (field.type == FieldType::Flag) {
            option->expected(0, 1);
        }
        m_options.emplace_back(&field, option);
    }
    command.add_option("--runtime-version")
        ->description("As in measurement tables; it does not change the estimate, which --year does.")
        ->group("Setup")
        ->type_name("TEXT");
}

std::string ScenarioOptions::anyGiven() const {
    const auto given = std::ranges::find_if(m_options, [](const auto& entry) { return !entry.second->empty(); });
    return given == m_options.end() ? std::string() : optionName(given->first->key);
}

LoadedScenario ScenarioOptions::load(std::initializer_list<std::string_view> requiredKeys) const {
    Scenario scenario;
    for (const auto& [field, option] : m_options) {
        const auto value = parseField(*field, textGiven(*option, *field));
        if (!value) {
            throw Failure{Message::tr("%1: %2").with(optionName(field->key), value.error())};
        }
        if (std::holds_alternative<std::monostate>(*value) && std::ranges::count(requiredKeys, field->key) > 0) {
            throw Failure{Message::tr("%1 is required").with(optionName(field->key))};
        }
        field->set(scenario, *value);
    }
    return required(ScenarioFiles().load(scenario).map_error(inOptionTerms));
}

Message inOptionTerms(const Message& message) {
    const std::string text = message.render();
    const std::size_t colon = text.find(": ");
    const Field* field = colon == std::string::npos ? nullptr : findField(text.substr(0, colon));
    return field == nullptr ? message : Message::of(optionName(field->key) + text.substr(colon));
}

} // namespace rafter::cli
