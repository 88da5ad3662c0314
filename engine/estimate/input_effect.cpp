#include "estimate/input_effect.h"

#include "estimate/case.h"

#include <algorithm>

namespace rafter {
namespace {

const Kind& kindIn(const InputContext& context) {
    return kindOf(context.asked.workload, &context.model);
}

/// Null where it has an effect.
const Message* whyNoEffect(const Field& field, const Kind& kind, const InputContext& context) {
    const FieldUse* use = field.useIn(kind);
    if (use == nullptr) {
        return &kind.notAnInput;
    }
    const auto unmet =
        std::ranges::find_if(use->conditions, [&](const Condition& each) { return !each.holds(context); });
    return unmet == use->conditions.end() ? nullptr : &unmet->otherwise;
}

} // namespace

bool hasEffect(const Field& field, const InputContext& context) {
    return whyNoEffect(field, kindIn(context), context) == nullptr;
}

bool asksForSomething(const Field& field, const Scenario& scenario) {
    const FieldValue value = field.get(scenario);
    return !std::holds_alternative<std::monostate>(value) && value != field.neutral;
}

void dropInputsWithoutEffect(Scenario& inputs, const GivenFields& given, const InputContext& context) {
    const Kind& kind = kindIn(context);
    for (const Field* field : given) {
        if (whyNoEffect(*field, kind, context) != nullptr) {
            field->set(inputs, {});
        }
    }
}

void warnOfInputsWithoutEffect(std::vector<Message>& warnings, const GivenFields& given, const InputContext& context) {
    const Kind& kind = kindIn(context);
    for (const Field* field : given) {
        const Message* why = whyNoEffect(*field, kind, context);
        if (why != nullptr && asksForSomething(*field, context.asked)) {
            warnings.push_back(Message::tr("“%1” (%2) has no effect. %3").with(field->label, field->key, *why));
        }
    }
}

std::vector<const Field*> fieldsWithoutEffect(const Scenario& scenario, const Catalog& catalog, const Result* result) {
    std::vector<const Field*> fields;
    const auto model = modelOf(scenario.workload, catalog);
    if (!model) {
        const Kind& kind = kindOf(scenario.workload, nullptr);
        for (const Field& field : scenarioFields()) {
            if (!kind.runsModel() && field.useIn(kind) == nullptr) {
                fields.push_back(&field);
            }
        }
        return fields;
    }
    const auto device = catalog.device(scenario.hardware.device).value_or(nullptr);
    const InputContext context{
        scenario, **model, device.get(),
        device ? runtimeOf(scenario, kindOf(scenario.workload, model->get()), **model, *device).value_or(nullptr)
               : nullptr,
        result};
    for (const Field& field : scenarioFields()) {
        if (!hasEffect(field, context)) {
            fields.push_back(&field);
        }
    }
    return fields;
}

} // namespace rafter
