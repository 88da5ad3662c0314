#include "views/choice_text.h"

#include "rafter/format.h"

#include <cmath>
#include <map>

namespace rafter {

Message choiceText(const std::string& word) {
    if (const auto format = parseFormat(word)) {
        return Message::of(formatName(*format));
    }
    static const std::map<std::string, Message> kNames{
        {"training", Message::tr("Training")},
        {"cloud-inference", Message::tr("Cloud inference")},
        {"on-device", Message::tr("On-device")},
        {"static", Message::tr("Static")},
        {"closed", Message::tr("Closed")},
        {"offline", Message::tr("Offline")},
        {"poisson", Message::tr("Poisson")},
        {"none", Message::tr("None")},
        {"selective", Message::tr("Selective")},
        {"full", Message::tr("Full")},
        {"zero1", Message::of("ZeRO 1")},
        {"zero2", Message::of("ZeRO 2")},
        {"zero3", Message::of("ZeRO 3")},
        {"lora", Message::of("LoRA")},
        {"qlora", Message::of("QLoRA")},
        {"yes", Message::tr("Yes")},
        {"no", Message::tr("No")},
        {"experts", Message::tr("Experts")},
        {"own", Message::tr("Own")},
        {"rent", Message::tr("Rent")},
        {"hyperscaler", Message::tr("Hyperscalers")},
        {"neocloud", Message::tr("Neoclouds")},
        {"marketplace", Message::tr("Marketplaces")},
        {"layers", Message::tr("Layers")},
    };
    const auto found = kNames.find(word);
    return found == kNames.end() ? Message::of(word) : found->second;
}

Message settingText(const Field& field, const FieldValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return choiceText(*text);
    }
    const double number = std::get<double>(value);
    if (field.type == FieldType::Flag) {
        return number != 0 ? Message::tr("yes") : Message::tr("no");
    }
    if (field.meaning == FieldMeaning::Share) {
        return Message::of(Amount(number, Unit::Percent));
    }
    if (field.meaning == FieldMeaning::Year) {
        return Message::of(fieldText(value));
    }
    return Message::of(Amount(number, number >= 1e6                  ? Unit::Compact
                                      : number == std::floor(number) ? Unit::Count
                                                                     : Unit::Number));
}

} // namespace rafter
