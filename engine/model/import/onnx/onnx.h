#pragma once

#include "model/import/file/mapped_file.h"
#include "model/import/import.h"

namespace rafter {

/// A network, operator by operator, for one sample. `about` names it, and `folder` holds its file.
/// Throws ImportFailure.
ImportedModel readOnnx(std::string_view bytes, const std::filesystem::path& folder, Model about,
                       const ImportOptions& options, const ImportProgress& progress);

} // namespace rafter
