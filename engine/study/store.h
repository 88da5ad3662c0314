#pragma once

#include "study/study.h"

#include <filesystem>

namespace rafter {

struct OpenedStudy {
    Study study;
    std::vector<Message> notices; ///< What has changed since it was saved.
};

/// Opens a .rafter file, or a built-in study as "example:NAME". Never changes the file.
Expected<OpenedStudy> openStudy(const std::filesystem::path& path);
/// Atomic: the old file is either replaced whole or left as it was.
Expected<void> saveStudy(const Study& study, const std::filesystem::path& path);

} // namespace rafter
