#pragma once

#include "model/model.h"

namespace rafter {

inline constexpr std::size_t kMaxConfigBytes = 8'000'000;

/// The values of model_type that need no guessing, in lower case and without hyphens or underscores.
std::vector<std::string> knownModelTypes();

/// Reads the text of a Hugging Face config.json. Messages start with `origin`, which also becomes the model's source.
/// `quantisation` is the text of the quantiser's own file beside it, if there is one.
Expected<Model> modelFromConfig(std::string_view text, std::string_view origin, std::string id, std::string name,
                                std::optional<std::string_view> quantisation = std::nullopt);

} // namespace rafter
