#pragma once

#include "model/import/file/mapped_file.h"
#include "model/model.h"

namespace rafter {

/// A whole file, or any part of a split set. `about` names the model. Throws ImportFailure.
Model readGguf(const std::filesystem::path& path, Model about, const ImportProgress& progress, const SawFile& sawFile);

} // namespace rafter
