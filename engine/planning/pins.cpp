#include "planning/pins.h"

#include "estimate/fields.h"
#include "planning/plan.h"

namespace rafter {

std::vector<const Field*> pinsOf(const Scenario& scenario, const Result& result) {
    std::vector<const Field*> pins = givenFields(scenario);
    // A training run's batch changes what is learnt, so it is never planned.
    std::erase_if(pins, [&](const Field* field) {
        return field->planning == Planning::Given || !field->isSet(result.inputs) ||
               (field->planning == Planning::Load && scenario.workload.kind == WorkloadKind::Training);
    });
    return pins;
}

Scenario withoutPins(Scenario scenario, std::span<const Field* const> pins) {
    for (const Field* pin : pins) {
        pin->set(scenario, {});
    }
    return scenario;
}

Message worthOfPlanning(Need need, const std::optional<Cost>& pinned, std::span<const Field* const> pins,
                        const Catalog& catalog) {
    need.scenario = withoutPins(std::move(need.scenario), pins);
    const std::optional<Cost> planned = plan(need, catalog).cost;
    if (!planned || !pinned) {
        return planned ? Message::tr("planned: it would run") : Message::tr("planned: no better");
    }
    if (!pinned->serves() || !planned->serves()) {
        return planned->serves() ? Message::tr("planned: meets the targets") : Message::tr("planned: no better");
    }
    const double ratio = planned->best ? planned->best->total.value / pinned->best->total.value
                                       : planned->fleet.devices / pinned->fleet.devices;
    if (ratio < 0.995) {
        return (planned->best ? Message::tr("planned: %1 cheaper") : Message::tr("planned: %1 fewer devices"))
            .with(Amount(std::min(1 - ratio, 0.99), Unit::Percent));
    }
    return Message::tr("planned: no cheaper");
}

} // namespace rafter
