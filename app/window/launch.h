#pragma once

#include <QString>

namespace rafter {

/// The `rafter` program. Returns 0, 1 for a failed write, or 2 for bad input.
int launch(int argc, char** argv);
/// What `rafter STUDY --export FILE` does once Qt has started.
int exportWithoutWindow(const QString& source, const QString& path);

} // namespace rafter
