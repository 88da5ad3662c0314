#pragma once

#include "model/graph.h"
#include "workloads/inputs/field.h"

/// What the inputs of more than one kind of workload may need.
namespace rafter::condition {

bool hasOperator(const Graph& graph, bool (*test)(const Operator&));
/// False once a result shows that everything fits on the device.
bool mayExceedMemory(const InputContext& context);

// Of the model and the workload.
Condition experts();
Condition resizableInput();
Condition onDevice();

// Of the device and its host.
Condition zeroSkipping();
Condition powerModes();
Condition separateHostMemory();
Condition hostLinkInUse();
Condition exceedsMemory();
Condition offloading();

} // namespace rafter::condition
