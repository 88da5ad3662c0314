#pragma once

#include "commands/command.h"

#include <filesystem>

namespace rafter::cli {

/// Estimates every row of a table, and writes CSV in the same order. Its memory does not grow with the table.
void runBatch(const std::filesystem::path& table, const Console& console);

} // namespace rafter::cli
