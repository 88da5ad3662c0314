#pragma once

#include "rafter/message.h"

#include <QString>

// The files that the user has opened or imported since the program started, which no output may replace.
// For the UI thread.

namespace rafter {

void noteInputFile(const QString& path);
/// A study is replaced by saving, and by nothing else.
void noteStudyFile(const QString& path);

Expected<void> checkExportTarget(const QString& path);
Expected<void> checkStudyTarget(const QString& path);

} // namespace rafter
