#pragma once

#include "graph/model.h"

#include <filesystem>

namespace rafter {

struct ImportOptions {
    /// Values for an ONNX graph's symbolic axes, by name. The others are assumed, with a warning.
    std::map<std::string, Count> axes;
    /// Told the share done; returning false cancels.
    std::function<bool(double done)> progress;
};

struct ImportedModel {
    Model model;
    std::map<std::string, Count> axes; ///< The symbolic axes found, with the values used.
};

/// Reads a config.json, ONNX or GGUF file, told apart by content. Never reads the weights.
Expected<ImportedModel> importModel(const std::filesystem::path& path, const ImportOptions& options = {});

} // namespace rafter
