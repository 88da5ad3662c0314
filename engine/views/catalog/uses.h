#pragma once

#include "rafter/message.h"

namespace rafter {

/// What a built-in model or a ready workload is used for, in the words that people search with.
std::vector<Message> usesOf(std::string_view id);

} // namespace rafter
