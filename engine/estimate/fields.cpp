#include "estimate/fields.h"

#include "units/text.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace rafter {
namespace {

Expected<void> checkFieldNumber(const Field& field, double number) {
    if (!std::isfinite(number)) {
        return fail(Message::tr("must be a number, found %1").with(fieldText(number)));
    }
    if (number <= 0 && field.min > 0) {
        return fail(Message::tr("must be above 0, found %1").with(fieldText(number)));
    }
    if (number < field.min) {
        return fail(Message::tr("must be at least %1, found %2").with(fieldText(field.min), fieldText(number)));
    }
    if (number > field.max) {
        return fail(Message::tr("must be at most %1, found %2").with(fieldText(field.max), fieldText(number)));
    }
    if (field.type != FieldType::Real && number != std::floor(number)) {
        return fail(Message::tr("must be a whole number, found %1").with(fieldText(number)));
    }
    return {};
}

Expected<FieldValue> parseFlag(const std::string& word) {
    for (const auto& [no, yes] : {std::pair{"0", "1"}, {"false", "true"}, {"no", "yes"}, {"off", "on"}}) {
        if (word == no || word == yes) {
            return word == yes ? 1.0 : 0.0;
        }
    }
    return fail(Message::tr("must be yes or no, found “%1”").with(excerpt(word)));
}

/// "Cloud inference" and "ZeRO-3" are choices too. A text that is none comes back as it is.
std::string choiceMeant(const Field& field, std::string_view text) {
    if (std::ranges::find(field.choices, text) != field.choices.end()) {
        return std::string(text);
    }
    const auto letters = [](std::string_view word) {
        std::string lower = lowerCase(word);
        std::erase_if(lower, [](char c) { return c == ' ' || c == '-' || c == '_'; });
        return lower;
    };
    const auto choice = std::ranges::find(field.choices, letters(text), letters);
    return choice == field.choices.end() ? std::string(text) : *choice;
}

Message underKey(std::string_view key, const Message& cause) {
    return Message::tr("%1: %2").with(key, cause);
}

} // namespace

const Field* findField(std::string_view key) {
    std::string plain = lowerCase(trimmed(key));
    std::ranges::replace_if(
        plain, [](char c) { return c == '-' || c == ' '; }, '_');
    const auto fields = scenarioFields();
    const auto field = std::ranges::find(fields, plain, &Field::key);
    return field == fields.end() ? nullptr : &*field;
}

Expected<void> checkField(const Field& field, const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return checkFieldNumber(field, *number);
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && field.checkText != nullptr) {
        return field.checkText(*text);
    }
    if (text != nullptr && field.type == FieldType::Choice &&
        std::ranges::find(field.choices, *text) == field.choices.end()) {
        return fail(Message::tr("must be one of %1, found “%2”")
                        .with(fmt::format("{}", fmt::join(field.choices, ", ")), excerpt(*text)));
    }
    return {};
}

Expected<FieldValue> parseField(const Field& field, std::string_view text, char decimalPoint) {
    constexpr std::string_view kAuto = "auto";
    text = trimmed(text);
    const bool isFree = field.type == FieldType::Text && field.checkText == nullptr;
    if (text.empty() || (!isFree && text.size() == kAuto.size() && lowerCase(text) == kAuto)) {
        return FieldValue{};
    }
    FieldValue value;
    switch (field.type) {
    case FieldType::Text: value = isFree ? std::string(text) : lowerCase(text); break;
    case FieldType::Flag: return parseFlag(lowerCase(text));
    case FieldType::Choice: {
        const auto flag = field.takesFlag() ? parseFlag(lowerCase(text)).value_or(FieldValue()) : FieldValue();
        value = flag == FieldValue(1.0) ? "yes" : flag == FieldValue(0.0) ? "no" : choiceMeant(field, text);
        break;
    }
    case FieldType::Whole:
    case FieldType::Real: {
        const auto number = parseNumber(text, decimalPoint);
        if (!number) {
            return fail(number.error());
        }
        value = *number;
    }
    }
    return checkField(field, value).map([&] { return std::move(value); });
}

std::string fieldText(const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{}", *number);
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::string();
}

Expected<void> setField(Scenario& scenario, std::string_view key, std::string_view text, char decimalPoint) {
    const Field* field = findField(key);
    if (field == nullptr) {
        std::vector<std::string> keys;
        for (const Field& known : scenarioFields()) {
            keys.emplace_back(known.key);
        }
        return fail(Message::tr("unknown input “%1”; did you mean “%2”?").with(excerpt(key), nearestWord(key, keys)));
    }
    const auto value = parseField(*field, text, decimalPoint);
    if (!value) {
        return fail(underKey(field->key, value.error()));
    }
    field->set(scenario, *value);
    return {};
}

const Field* missingInput(const Scenario& scenario) {
    const Kind& kind = kindOf(scenario.workload, nullptr);
    const auto fields = scenarioFields();
    const auto missing = std::ranges::find_if(fields, [&](const Field& field) {
        return field.namesScenario && !field.isSet(scenario) && field.useIn(kind) != nullptr;
    });
    return missing == fields.end() ? nullptr : &*missing;
}

bool hasBattery(const Workload& workload) {
    return workload.kind == WorkloadKind::OnDevice &&
           findField("battery_wh")->useIn(kindOf(workload, nullptr)) != nullptr;
}

GivenFields givenFields(const Scenario& scenario) {
    constexpr std::size_t kUsuallyEnough = 32;
    GivenFields given;
    given.reserve(kUsuallyEnough);
    for (const Field& field : scenarioFields()) {
        if (field.isSet(scenario)) {
            given.push_back(&field);
        }
    }
    return given;
}

Expected<void> checkScenario(const Scenario& scenario, const GivenFields& given) {
    for (const Field* field : given) {
        // The member of a choice or a flag can hold nothing wrong.
        if (field->type != FieldType::Whole && field->type != FieldType::Real && field->checkText == nullptr) {
            continue;
        }
        if (const auto checked = checkField(*field, field->get(scenario)); !checked) {
            return fail(underKey(field->key, checked.error()));
        }
    }
    return {};
}

Expected<void> checkScenario(const Scenario& scenario) {
    return checkScenario(scenario, givenFields(scenario));
}

} // namespace rafter
