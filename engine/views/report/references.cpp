#include "views/report/references.h"

#include <algorithm>

namespace rafter {

std::optional<std::size_t> References::cite(const Provenance& provenance) {
    if (provenance.source.empty()) {
        return std::nullopt;
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(m_sources, provenance.source) - m_sources.begin());
    if (place == m_sources.size()) {
        m_sources.push_back(provenance.source);
    }
    return place + 1;
}

Message References::list() const {
    std::string text;
    for (std::size_t number = 1; const std::string& source : m_sources) {
        text += "[" + std::to_string(number++) + "] " + source + "  ";
    }
    return Message::of(text);
}

} // namespace rafter
