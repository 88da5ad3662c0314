#pragma once

namespace rafter {

/// The `rafter` program. Returns 0, 1 for a failed write, or 2 for bad input.
int launch(int argc, char** argv);

} // namespace rafter
