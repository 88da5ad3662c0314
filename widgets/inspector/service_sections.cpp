#include "widgets/inspector/service_sections.h"

#include "estimate/input_effect.h"
#include "study/current_workload.h"
#include "study/traces.h"
#include "views/serving/day.h"
#include "widgets/base/label.h"
#include "widgets/base/link_button.h"
#include "widgets/base/text.h"
#include "workloads/serving/kind.h"

#include <QGridLayout>
#include <algorithm>

namespace rafter {
namespace {

constexpr auto kTrafficKeys = std::to_array<std::string_view>(
    {"users", "requests_per_user", "daily_curve", "burst", "ttft_percentile", "tpot_percentile", "input_spread",
     "output_spread", "shared_prefix_tokens", "prefixes", "turns", "turn_interval_s", "prefix_hit_rate"});
constexpr auto kPoolKeys = std::to_array<std::string_view>(
    {"pools", "prefill_device", "prefill_devices", "prefill_workers", "prefill_tp", "prefill_ep", "decode_devices",
     "decode_workers", "decode_tp", "decode_ep", "expert_skew", "speculation", "draft_tokens", "draft_acceptance",
     "accept_length", "host_cache_gb"});

bool isServing(const Inspected& inspected) {
    return inspected.outcome->model && kindOf(*inspected.outcome) == servingKind();
}

} // namespace

TrafficSection::TrafficSection() : FoldedSection(tr("Traffic: users, tails, prefixes, trace"), "traffic") {}

bool TrafficSection::shows(const Field& field) {
    return field.meaning == FieldMeaning::Trace || std::ranges::count(kTrafficKeys, field.key) > 0;
}

void TrafficSection::build(QGridLayout& grid) {
    m_demand = Label::wrapped({}, TextRole::Small, Tone::Muted);
    m_demand->setObjectName("demand-text");
    m_trace = new LinkButton;
    m_trace->setObjectName("trace");
    m_trace->setFont(Theme::screen().font(TextRole::Small));
    m_trace->setToolTip(tr(
        "Azure's or Mooncake's layout, or a table of time, input and output tokens. You can also drop it on a card."));
    connect(m_trace, &LinkButton::clicked, this, [this] {
        if (!inspected().outcome->scenario.workload.trace) {
            emit traceRequested();
            return;
        }
        emit editRequested([workload = inspected().outcome->workload](
                               Study study) { return withoutTrace(std::move(study), workload); },
                           m_trace->text(), -1);
    });
    grid.addWidget(m_demand, 0, 0, 1, 2);
    grid.addWidget(m_trace, 1, 0, 1, 2);
    for (const std::string_view key : kTrafficKeys) {
        addRow(grid, *findField(key));
    }
    m_hint = Label::wrapped(tr("For random arrivals and spreads of lengths, leave the concurrent requests on Auto and "
                               "choose a percentile."),
                            TextRole::Small, Tone::Muted);
    grid.addWidget(m_hint, grid.rowCount(), 0, 1, 2);
}

void TrafficSection::refresh() {
    setVisible(isServing(inspected()));
    if (!isUnfolded()) {
        return;
    }
    const Workload& workload = inspected().outcome->scenario.workload;
    m_demand->setText(toText(demandText(*inspected().evaluation, *inspected().outcome)));
    m_demand->setVisible(!m_demand->text().isEmpty());
    m_trace->setText(workload.trace ? tr("Remove the trace") : tr("Load a trace…"));
    m_trace->setVisible(workload.trace || workload.kind != WorkloadKind::OnDevice);
    m_hint->setVisible(offers(*findField("users")) && !offers(*findField("input_spread")));
    refreshRows();
}

/// Users take a typed demand's place, and a percentile that of the planned load, so neither is hidden by those.
bool TrafficSection::offers(const Field& field) const {
    const Outcome& outcome = *inspected().outcome;
    Scenario typed = outcome.scenario;
    if (field.key == "users") {
        typed.workload.targets.demand.reset();
    }
    return FoldedSection::offers(field) || (outcome.model && hasEffect(field, {typed, *outcome.model}));
}

PoolsSection::PoolsSection() : FoldedSection(tr("Pools and speculation"), "pools-fold") {}

bool PoolsSection::shows(const Field& field) {
    return std::ranges::count(kPoolKeys, field.key) > 0;
}

void PoolsSection::build(QGridLayout& grid) {
    for (const std::string_view key : kPoolKeys) {
        addRow(grid, *findField(key));
    }
}

void PoolsSection::refresh() {
    setVisible(isServing(inspected()));
    if (isUnfolded()) {
        refreshRows();
    }
}

} // namespace rafter
