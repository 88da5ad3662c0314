#pragma once

#include "workloads/schedule.h"

namespace rafter {

/// The routed experts in a layer; 1 for a dense model.
Count expertsOf(const Graph& graph);
Count layersOf(const Graph& graph);
/// The devices that share one copy of a served model, by the counts that the setup names.
Count namedSharing(const Setup& setup);

// Each gives the reason why the job's runtime or device would refuse, if it would.
std::optional<Message> tensorObjection(const Case& job, Count tp);
std::optional<Message> expertObjection(const Case& job, Count tp, Count ep);
/// For the typed layout, where no setting or version of the runtime would start it.
std::optional<Message> impossibleLayout(const Case& job);
/// For `devices` that share one model or one training run.
std::optional<Message> clusterObjection(const Device& device, Count devices);

} // namespace rafter
