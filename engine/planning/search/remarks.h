#pragma once

#include "model/model.h"
#include "planning/ranking.h"
#include "rafter/search_types.h"

namespace rafter {

/// What a candidate's figures do not show, and an adviser would mention.
std::vector<Message> remarksOn(const CostedResult& plan, const Model& model, const SearchRequest& request);

} // namespace rafter
