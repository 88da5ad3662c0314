#pragma once

#include "graph/transformer.h"

namespace rafter {

// The parts of a model's description, as docs/models.md defines it.

std::string headerText(const Model& model);
std::string transformerText(std::string_view table, const TransformerShape& shape);
std::string graphText(const Graph& graph);

} // namespace rafter
