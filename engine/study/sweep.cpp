#include "study/sweep.h"

#include "estimate/case.h"
#include "estimate/what_if.h"
#include "planning/plan.h"
#include "study/edits.h"
#include "units/parallel.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rafter {
namespace {

/// The card's inputs with every default filled in, those of the device and of the targets included.
Scenario inputsInUse(const CardEvaluation& card, const Outcome& outcome) {
    Scenario inputs = outcome.result ? outcome.result->inputs : outcome.scenario;
    inputs.hardware = withDeviceFigures(inputs.hardware, *card.device);
    if (outcome.cost) {
        inputs.workload.targets = outcome.cost->targets;
    }
    return inputs;
}

std::optional<double> presentInput(const CardEvaluation& card, const Outcome& outcome, const Field& input) {
    const FieldValue value = input.get(inputsInUse(card, outcome));
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

/// Only powers of two share a model out evenly, so other counts would draw a saw.
bool countsDevices(const Field& input) {
    return input.meaning == FieldMeaning::DeviceCount;
}

std::set<double> sweepValues(const Field& input, SweepRange range, bool isLogarithmic) {
    std::set<double> values;
    if (countsDevices(input)) {
        for (int power = static_cast<int>(std::ceil(std::log2(range.from))); std::exp2(power) <= range.to; ++power) {
            values.insert(std::exp2(power));
        }
        return values;
    }
    constexpr int kSteps = 24;
    for (int step = 0; step <= kSteps; ++step) {
        const double share = 1.0 * step / kSteps;
        const double value = isLogarithmic ? range.from * std::pow(range.to / range.from, share)
                                           : std::lerp(range.from, range.to, share);
        values.insert(std::clamp(input.type == FieldType::Whole ? std::round(value) : value, input.min, input.max));
    }
    return values;
}

SweepPoint sweepPoint(const Evaluation& evaluation, const Scenario& scenario, const Field& input, double value) {
    Deployment planned = plan({withField(scenario, input, value), evaluation.study.assumptions}, evaluation.catalog);
    return {value, std::move(planned.result), std::move(planned.cost)};
}

} // namespace

std::vector<const Field*> sweepInputs(const Evaluation& evaluation) {
    std::vector<const Field*> inputs;
    for (const Field& field : scenarioFields()) {
        const auto usesIt = [&](const CardEvaluation& card) {
            const Outcome* outcome = card.outcome(evaluation.study.current);
            return outcome != nullptr && outcome->model && outcome->uses(field);
        };
        const bool isNumber = field.type == FieldType::Whole || field.type == FieldType::Real;
        if (isNumber && !field.isLimit && std::ranges::any_of(evaluation.cards, usesIt)) {
            inputs.push_back(&field);
        }
    }
    return inputs;
}

SweepRange defaultRange(const Evaluation& evaluation, const Field& input) {
    if (input.max <= 1) {
        return {input.min > 0 ? 0.05 : 0, 1};
    }
    std::set<double> present;
    for (const CardEvaluation& card : evaluation.cards) {
        if (const Outcome* outcome = card.outcome(evaluation.study.current)) {
            present.insert(presentInput(card, *outcome, input).value_or(0));
        }
    }
    present.erase(0);
    if (present.empty()) {
        return {std::max(input.min, input.min > 0 ? 1.0 : 0), std::min(input.max, input.min > 0 ? 256.0 : 8)};
    }
    if (input.meaning == FieldMeaning::Year) {
        return {*present.begin() - kOldestSoftware, *present.rbegin()};
    }
    const double reach = input.sweepReach;
    // Outwards to two digits, so that the ends read like typed ones.
    const auto step = [](double value) { return std::pow(10.0, std::floor(std::log10(value)) - 1); };
    double from = *present.begin() / reach;
    double to = *present.rbegin() * reach;
    if (input.type != FieldType::Whole) {
        from = std::floor(from / step(from)) * step(from);
        to = std::ceil(to / step(to)) * step(to);
    }
    return {std::max(input.type == FieldType::Whole ? std::ceil(from) : from, input.min), std::min(to, input.max)};
}

Sweep sweep(const Evaluation& evaluation, const Field& input, SweepRange range,
            const std::function<bool()>& cancelled) {
    range = {std::clamp(std::min(range.from, range.to), input.min, input.max),
             std::clamp(std::max(range.from, range.to), input.min, input.max)};
    Sweep swept{&input, input.max > 1 && range.from > 0 && range.to >= 8 * range.from, evaluation.study.powerScope, {}};
    const Outcome* pinned = evaluation.baseline ? evaluation.baseline->outcome(evaluation.study.current) : nullptr;
    if (pinned != nullptr && pinned->cost) {
        swept.baseline = SweepPoint{0, pinned->result, pinned->cost};
    }
    for (const CardEvaluation& card : evaluation.cards) {
        const Outcome* outcome = card.outcome(evaluation.study.current);
        if (outcome == nullptr) {
            continue;
        }
        SweepSeries series{card.card.key, card.card.style, card.label, presentInput(card, *outcome, input), {}};
        std::set<double> values = sweepValues(input, range, swept.isLogarithmic);
        if (series.present >= range.from && series.present <= range.to) {
            values.insert(*series.present);
        }
        const std::vector<double> inputs(values.begin(), values.end());
        // A load is swept on the replica that the card has; the planner would share it out anew at each step.
        Scenario scenario = outcome->scenario;
        if (input.planning == Planning::Load && outcome->fits()) {
            scenario.setup.devices = outcome->result->inputs.setup.devices;
        }
        series.points.resize(inputs.size());
        forEachInParallel(inputs.size(), [&](std::size_t index) {
            if (!cancelled || !cancelled()) {
                series.points[index] = sweepPoint(evaluation, scenario, input, inputs[index]);
            }
        });
        if (cancelled && cancelled()) {
            return swept;
        }
        swept.series.push_back(std::move(series));
    }
    return swept;
}

} // namespace rafter
