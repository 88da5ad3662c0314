#include "rafter/message.h"

namespace rafter {

Message Message::tr(const char* english) {
    return fromCatalog(english);
}

Message Message::fromCatalog(std::string english) {
    Message message;
    message.m_english = std::move(english);
    return message;
}

void Message::append(std::string_view text) {
    m_arguments.emplace_back(std::string(text));
}

void Message::append(Amount amount) {
    m_arguments.emplace_back(amount);
}

void Message::append(const Message& message) {
    m_arguments.emplace_back(std::vector{message});
}

bool Message::operator==(const Message& other) const {
    return m_english == other.m_english && m_arguments == other.m_arguments;
}

// One pass, so that a "%2" in a user's name stays text.
std::string Message::render(const Wording& wording) const {
    const std::string pattern = wording.translate && !empty() ? wording.translate(m_english) : m_english;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' ? pattern[at + 1] - '0' : 0;
        if (number < 1 || number > 9 || static_cast<std::size_t>(number) > m_arguments.size()) {
            text += pattern[at];
            continue;
        }
        const auto& argument = m_arguments[number - 1];
        if (const auto* amount = std::get_if<Amount>(&argument)) {
            text += formatAmount(*amount, wording);
        } else if (const auto* nested = std::get_if<std::vector<Message>>(&argument)) {
            text += nested->front().render(wording);
        } else {
            text += std::get<std::string>(argument);
        }
        ++at;
    }
    return text;
}

} // namespace rafter
