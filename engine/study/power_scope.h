#pragma once

#include <array>
#include <string_view>

namespace rafter {

/// How files spell a PowerScope, in the order of its enumerators.
inline constexpr auto kPowerScopeIds = std::to_array<std::string_view>({"chip", "system", "facility"});

} // namespace rafter
