#pragma once

#include "rafter/message.h"

namespace rafter {

/// "A, B, C", or "none".
inline Message listed(const std::vector<Message>& items) {
    if (items.empty()) {
        return Message::tr("none");
    }
    Message list = items.front();
    for (std::size_t index = 1; index < items.size(); ++index) {
        list = Message::tr("%1, %2").with(list, items[index]);
    }
    return list;
}

/// Whole sentences, one after the other. Empty ones are left out.
inline Message sentences(const std::vector<Message>& items) {
    Message text;
    for (const Message& item : items) {
        if (!item.empty()) {
            text = text.empty() ? item : Message::tr("%1 %2").with(text, item);
        }
    }
    return text;
}

} // namespace rafter
