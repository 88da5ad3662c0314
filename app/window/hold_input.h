#pragma once

#include <functional>

namespace rafter {

/// The window goes on painting and taking results, and holds back the user's input, which is meant for what follows.
void holdInputWhile(const std::function<bool()>& busy);

} // namespace rafter
