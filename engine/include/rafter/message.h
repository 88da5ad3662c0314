#pragma once

#include "rafter/units.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

// Tells lupdate that a class has a tr() function.
#define RAFTER_TRANSLATABLE(context)

namespace rafter {

enum class Unit {
    Number,  ///< Three significant digits: 4,120 or 0.56.
    Count,   ///< Exact, whole and grouped: 16,384.
    Compact, ///< 8.03B, 15T, 1.2k.
    Percent, ///< A share: 0.61 is 61%.
    Change,  ///< A signed share: 0.45 is +45%.
    Bytes,
    BytesPerSecond,
    Seconds,
    Operations,
    Tops,  ///< Operations a second in an integer format.
    Flops, ///< Operations a second in a floating-point format.
    Watts,
    Joules,
    Dollars,
};

/// A number that knows how to be written. The value is in base units.
struct Amount {
    double value = 0;
    Unit unit = Unit::Number;

    Amount() = default;
    Amount(double amount, Unit as = Unit::Number) : value(amount), unit(as) {}
    template <std::integral T>
    Amount(T count) : Amount(static_cast<double>(count), Unit::Count) {}
    Amount(Bytes bytes) : Amount(bytes.value, Unit::Bytes) {}
    Amount(BytesPerSecond rate) : Amount(rate.value, Unit::BytesPerSecond) {}
    Amount(Seconds time) : Amount(time.value, Unit::Seconds) {}
    Amount(Operations operations) : Amount(operations.value, Unit::Operations) {}
    Amount(OpsPerSecond rate) : Amount(rate.value, Unit::Tops) {}
    Amount(Watts power) : Amount(power.value, Unit::Watts) {}
    Amount(Joules energy) : Amount(energy.value, Unit::Joules) {}
    Amount(Dollars money) : Amount(money.value, Unit::Dollars) {}
    bool operator==(const Amount&) const = default;
};

/// How a front end words messages. The default is English.
struct Wording {
    std::function<std::string(const std::string& english)> translate;
    std::string decimalPoint = ".";
    std::string groupSeparator = ",";
};

/// An English template with typed arguments: Message::tr("Needs %1 of %2").with(needed, capacity).
class Message {
    RAFTER_TRANSLATABLE(rafter::Message)

public:
    Message() = default;
    /// The template must be a literal, so that lupdate finds it.
    static Message tr(const char* english);
    /// English from a built-in catalog, such as a ready workload's name; translated like a template.
    static Message fromCatalog(std::string english);
    /// A name or a number on its own; never translated.
    template <typename T>
    static Message of(const T& value) {
        return fromCatalog("%1").with(value);
    }

    /// Fills %1, %2… with texts (which stay as they are), amounts or other messages.
    template <typename... T>
    [[nodiscard]] Message with(const T&... arguments) const {
        Message filled = *this;
        (filled.append(arguments), ...);
        return filled;
    }

    [[nodiscard]] std::string render(const Wording& wording = {}) const;
    [[nodiscard]] bool empty() const { return m_english.empty(); }
    bool operator==(const Message& other) const;

private:
    void append(std::string_view text);
    void append(Amount amount);
    void append(const Message& message);

    std::string m_english;
    /// A nested message is a list of one, since the type is incomplete here.
    std::vector<std::variant<std::string, Amount, std::vector<Message>>> m_arguments;
};

/// The one place where numbers become text, for cards, axes, reports and the command line.
std::string formatAmount(Amount amount, const Wording& wording = {});

/// A value, or the message that says what was wrong with the input.
template <typename T>
using Expected = tl::expected<T, Message>;

inline tl::unexpected<Message> fail(Message message) {
    return tl::make_unexpected(std::move(message));
}

} // namespace rafter
