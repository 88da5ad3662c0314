#pragma once

#include "views/report.h"

namespace rafter {

using ReportBlocks = std::vector<ReportBlock>;

/// "Chat assistant: Llama 3 8B, cloud inference"
Message currentWorkloadName(const Evaluation& evaluation);
/// Every card for the current workload, with likely ranges; the winner is in bold.
DataTable sideBySideTable(const Evaluation& evaluation, std::optional<Key> winner);
/// Speed and cost as bars with their likely ranges; nothing for fewer than two cards.
std::vector<Chart> headlineCharts(const Evaluation& evaluation);

/// For an engineer: how the first choice is laid out, and the command that starts it.
ReportBlocks deploymentBlocks(const Evaluation& evaluation);
/// The current workload's inputs and each card's settings, with what the user set marked.
ReportBlocks settingsBlocks(const Evaluation& evaluation);
ReportBlocks methodBlocks();
ReportBlocks sourceBlocks(const Evaluation& evaluation);
ReportBlocks checklistBlocks(const Evaluation& evaluation);

} // namespace rafter
