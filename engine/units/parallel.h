#pragma once

#include <cstddef>
#include <functional>

namespace rafter {

/// Calls `work` once with each index below `count`, on all cores, and returns when all have ended.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t index)>& work);

} // namespace rafter
