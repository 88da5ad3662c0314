#pragma once

#include "estimate/fields.h"
#include "rafter/catalog.h"
#include "rafter/search_types.h"
#include "study/study.h"

#include <span>

namespace rafter {

/// The question that the study's current workload asks, with nothing pinned but the formats that all its cards share.
SearchRequest searchRequestFor(const Study& study);
/// Sets one input. Another kind of workload or of model drops the inputs and targets that were meant for the old one.
SearchRequest withAnswer(SearchRequest request, const Field& field, const FieldValue& value, const Catalog& catalog);

/// The study with those candidates as its cards, in place of the old ones, and their workload as the current one. It
/// pins only what the request does, and what the board's planner would not choose by itself. Needs at least one.
Study withShortlist(Study study, std::string workloadName, const SearchRequest& request,
                    std::span<const Candidate> candidates, const Catalog& catalog);

} // namespace rafter
