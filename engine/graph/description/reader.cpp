#include "graph/description/reader.h"

#include <cmath>
#include <fmt/format.h>

namespace rafter {

void rejectChoice(const TomlValue& value, std::span<const std::string_view> choices) {
    value.reject(Message::tr("must be one of %1, found “%2”")
                     .with(fmt::format("{}", fmt::join(choices, ", ")), excerpt(value.text())));
}

OperatorKind readOperatorKind(const TomlValue& value) {
    const auto kind = parseOperatorKind(lowerCase(trimmed(value.text())));
    if (!kind) {
        std::vector<std::string_view> choices;
        for (const OperatorKind known : allOperatorKinds()) {
            choices.push_back(operatorKindId(known));
        }
        rejectChoice(value, choices);
    }
    return *kind;
}

double readAmount(const TomlValue& value, double least, double most) {
    const double amount = value.number();
    if (amount < least || amount > most) {
        value.reject(Message::tr("must be from %1 to %2, found %3").with(least, most, amount));
    }
    return amount;
}

double readWhole(const TomlValue& value, double least, double most) {
    const double amount = readAmount(value, least, most);
    if (amount != std::floor(amount)) {
        value.reject(Message::tr("must be a whole number, found %1").with(amount));
    }
    return amount;
}

} // namespace rafter
