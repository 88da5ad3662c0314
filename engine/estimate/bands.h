#pragma once

#include "estimate/case.h"

namespace rafter {

/// True where more is faster.
bool isRate(Metric metric);
/// True for the prefill rate and the times to a first token.
bool isOfPrompt(Metric metric);

/// How many times faster the phases behind a metric would run on their roofline.
double rooflineHeadroom(const Result& result, Metric metric);

/// The width of a scenario's bands, as a power of their spreads. It grows where few publishers measured the like.
double uncertaintyOf(const Profiles& profiles, const Case& job);
/// Metrics that err alike share a band: "serving-local-prompt".
std::string bandName(const Kind& kind, const Scenario& used, Metric metric);
/// False where no table has such runs, so that its band is assumed.
bool isMeasuredKind(const Kind& kind, const Result& result);
/// No band reaches past the roofline.
void addBands(Result& result, const Profiles& profiles, const Case& job);

} // namespace rafter
