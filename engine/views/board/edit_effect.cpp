#include "views/board/edit_effect.h"

#include "estimate/fields.h"
#include "study/current_workload.h"
#include "views/choice_text.h"
#include "views/labels.h"
#include "views/shares.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <cmath>

namespace rafter {
namespace {

constexpr double kLeastChange = 0.005;

bool isNear(double ratio, double wanted) {
    return std::abs(ratio / wanted - 1) < kLeastChange;
}

Message stillLimited(Bottleneck limit) {
    switch (limit) {
    case Bottleneck::Memory: return Message::tr("still waiting on memory");
    case Bottleneck::Compute: return Message::tr("still limited by compute");
    case Bottleneck::Network: return Message::tr("still waiting on the network");
    case Bottleneck::Host: return Message::tr("still waiting on the host");
    case Bottleneck::Power: return Message::tr("still held by the power limit");
    }
    return {};
}

Message nowLimited(Bottleneck limit) {
    switch (limit) {
    case Bottleneck::Memory: return Message::tr("now waiting on memory");
    case Bottleneck::Compute: return Message::tr("now limited by compute");
    case Bottleneck::Network: return Message::tr("now waiting on the network");
    case Bottleneck::Host: return Message::tr("now waiting on the host");
    case Bottleneck::Power: return Message::tr("now held by the power limit");
    }
    return {};
}

/// Of its last phase, which is the one that a batch is for.
double intensityOf(const Result& result) {
    return result.phases.back().operations.value / result.phases.back().bytes.value;
}

/// A physical quantity that the edit changed, and by how many times it could have changed the speed.
struct Lever {
    Message text;
    double reach = 1;
};

/// Two results of one card. The first of its levers that has moved the way its speed did explains the edit.
class Comparison {
public:
    Comparison(const Outcome& before, const Outcome& now)
        : m_before(before), m_now(now), m_old(before.result->inputs), m_new(now.result->inputs) {}

    [[nodiscard]] Lever lever() const {
        std::vector moved{format(), sparsity(), weights(), peak(), cache(), bandwidth(), capacity(), devices(), load()};
        std::erase_if(moved, [](const Lever& lever) { return lever.text.empty(); });
        const auto agreeing = std::ranges::find(moved, isFaster(), [](const Lever& lever) { return lever.reach > 1; });
        return agreeing != moved.end() ? *agreeing : moved.empty() ? otherInput() : moved.front();
    }

private:
    [[nodiscard]] bool wasEdited(const Field& field) const {
        return field.get(m_before.scenario) != field.get(m_now.scenario);
    }
    [[nodiscard]] bool wasEdited(std::string_view key) const { return wasEdited(*findField(key)); }
    [[nodiscard]] bool bothFit() const { return m_before.fits() && m_now.fits(); }
    [[nodiscard]] bool isFaster() const {
        return !bothFit() || m_now.result->throughput.value > m_before.result->throughput.value;
    }

    /// How many times as many bits the old format has.
    static double narrowing(std::optional<Format> old, std::optional<Format> now) {
        return old && now ? nominalBits(*old) / nominalBits(*now) : 1;
    }

    /// Narrower weights bring narrower arithmetic where the chip has it.
    [[nodiscard]] Lever format() const {
        const Lever bytes = weights();
        const Lever rate = peak();
        if (bytes.text.empty() || rate.text.empty()) {
            return {};
        }
        const Message text = bytes.reach == 2 && isNear(rate.reach, 2)
                                 ? Message::tr("%1 halves bytes, doubles peak")
                                 : Message::tr("%1 has %2× the bytes and %3× the peak");
        return {text.with(formatName(*m_new.setup.weights), 1 / bytes.reach, rate.reach), bytes.reach};
    }

    [[nodiscard]] Lever sparsity() const {
        const Lever rate = peak();
        return wasEdited("sparse") && rate.reach > 1
                   ? Lever{Message::tr("fewer weights to read, and %1").with(rate.text), rate.reach}
                   : Lever();
    }

    /// The cause whose time for each unit of work has changed the most.
    [[nodiscard]] Message largestShift() const {
        if (!bothFit()) {
            return {};
        }
        std::map<Cause, double> shifts;
        for (const auto& [outcome, sign] : {std::pair{&m_before, -1}, {&m_now, 1}}) {
            const Result& result = *outcome->result;
            for (const auto& [cause, share] : result.causes) {
                shifts[cause] += sign * share / perDevice(result, result.throughput.value);
            }
        }
        const auto [cause, shift] =
            *std::ranges::max_element(shifts, {}, [](const auto& each) { return std::abs(each.second); });
        return (shift > 0 ? Message::tr("more time on %1") : Message::tr("less time on %1")).with(label(cause));
    }

    [[nodiscard]] Lever weights() const {
        const double times = narrowing(m_old.setup.weights, m_new.setup.weights);
        if (times == 1 || !wasEdited("weights")) {
            return {};
        }
        const Message text = times == 2     ? Message::tr("%1 halves the bytes of weights read")
                             : times == 0.5 ? Message::tr("%1 doubles the bytes of weights read")
                                            : Message::tr("%1 reads %2× the bytes of weights");
        return {text.with(formatName(*m_new.setup.weights), 1 / times), times};
    }

    [[nodiscard]] Lever cache() const {
        const double times = narrowing(m_old.setup.kvCache, m_new.setup.kvCache);
        if (times == 1 || !wasEdited("kv_cache")) {
            return {};
        }
        return {(times == 2 ? Message::tr("%1 halves the KV cache") : Message::tr("%1 makes the KV cache %2× as large"))
                    .with(formatName(*m_new.setup.kvCache), 1 / times),
                times};
    }

    [[nodiscard]] Lever peak() const {
        const double times = bothFit() ? m_now.result->roofs.front().peak / m_before.result->roofs.front().peak : 1;
        if (isNear(times, 1) || wasEdited("model")) {
            return {};
        }
        const Format format = m_now.result->roofs.front().format;
        return {(format == m_before.result->roofs.front().format ? Message::tr("%2× the peak")
                 : isNear(times, 2)                              ? Message::tr("%1 doubles the peak")
                                                                 : Message::tr("%1 has %2× the peak"))
                    .with(formatName(format), times),
                times};
    }

    [[nodiscard]] Lever bandwidth() const {
        const double times =
            bothFit() ? m_now.result->roofs.front().bandwidth / m_before.result->roofs.front().bandwidth : 1;
        return isNear(times, 1) ? Lever() : Lever{Message::tr("%1× the bandwidth").with(times), times};
    }

    [[nodiscard]] Lever capacity() const {
        if (!wasEdited("memory_gb") || !m_before.result->memory || !m_now.result->memory) {
            return {};
        }
        const double times = m_now.result->memory->capacity / m_before.result->memory->capacity;
        return {Message::tr("%1× the memory").with(times), times};
    }

    [[nodiscard]] Lever devices() const {
        const Count old = m_old.setup.devices.value_or(1);
        const Count now = m_new.setup.devices.value_or(1);
        return old != now && wasEdited("devices")
                   ? Lever{Message::tr("devices from %1 to %2").with(old, now), 1.0 * now / old}
                   : Lever();
    }

    [[nodiscard]] Lever load() const {
        const auto batchOf = [](const Workload& workload) {
            return static_cast<double>(workload.concurrency.value_or(workload.batchSize.value_or(1)));
        };
        const double times = batchOf(m_new.workload) / batchOf(m_old.workload);
        if (times == 1 || (!wasEdited("concurrency") && !wasEdited("batch_size"))) {
            return {};
        }
        if (m_old.setup.devices != m_new.setup.devices) {
            return {Message::tr("%1 at once change the devices from %2 to %3")
                        .with(Amount(batchOf(m_new.workload), Unit::Count), m_old.setup.devices.value_or(1),
                              m_new.setup.devices.value_or(1))};
        }
        if (times > 1 && !isFaster() && m_now.result->frames &&
            intensityOf(*m_now.result) < intensityOf(*m_before.result)) {
            return {Message::tr("%1 at once spill out of the chip's SRAM")
                        .with(Amount(batchOf(m_new.workload), Unit::Count)),
                    times};
        }
        return {(times > 1 ? Message::tr("%1 at once share each read of the weights")
                           : Message::tr("only %1 at once, so weights are read more often"))
                    .with(Amount(batchOf(m_new.workload), Unit::Count)),
                times};
    }

    /// A trace comes before the inputs that it replaces, and one that was only pinned at the value that it had comes
    /// last.
    [[nodiscard]] Lever otherInput() const {
        const auto claim = [this](const Field& field) {
            return std::tuple(wasEdited(field), field.meaning == FieldMeaning::Trace,
                              field.get(m_old) != field.get(m_new));
        };
        const Field& field = *std::ranges::max_element(scenarioFields(), {}, claim);
        const FieldValue value = field.get(m_now.scenario);
        const Message edit = !wasEdited(field) ? Message::tr("the chip has changed")
                             : field.meaning == FieldMeaning::Model && m_now.model
                                 ? Message::tr("the model is now %1").with(m_now.model->name)
                             : field.meaning == FieldMeaning::PrefillDevice && m_now.result && m_now.result->serving
                                 ? Message::tr("“%1” is now %2")
                                       .with(field.label, m_now.result->serving->pools.front().device->shortName)
                             : value.index() == 0
                                 ? Message::tr("“%1” is back on Auto").with(field.label)
                                 : Message::tr("“%1” is now %2").with(field.label, settingText(field, value));
        const Message shift = largestShift();
        return {shift.empty() ? edit : Message::fromCatalog("%1 · %2").with(edit, shift)};
    }

    const Outcome& m_before;
    const Outcome& m_now;
    const Scenario& m_old;
    const Scenario& m_new;
};

/// Empty where it reads as before.
Message costChange(const Outcome& before, const Outcome& now) {
    const auto totalOf = [](const Outcome& outcome) {
        return Amount(outcome.cost->best ? outcome.cost->best->total.value : 0, Unit::Dollars);
    };
    return !before.cost->best || readAlike(totalOf(before), totalOf(now))
               ? Message()
               : Message::tr("Same speed; it cost %1 before").with(totalOf(before));
}

/// What an edit that left the speed alone did change.
Message besideSpeed(const Outcome& before, const Outcome& now) {
    if (before.cost->serves() != now.cost->serves()) {
        return now.cost->serves() ? Message::tr("Same speed; it can now be chosen")
                                  : Message::tr("Same speed; it is now ruled out");
    }
    if (before.cost->fleet.devices != now.cost->fleet.devices) {
        return Message::tr("Same speed; it needed %1 before").with(Amount(before.cost->fleet.devices, Unit::Count));
    }
    // A device that differs costs other energy, which is not what its edit was about.
    const Message cost =
        before.scenario.workload.targets == now.scenario.workload.targets ? Message() : costChange(before, now);
    return cost.empty() ? Message::tr("No change: %1").with(stillLimited(now.result->bottleneck)) : cost;
}

} // namespace

EditEffect effectOfEdit(const Outcome& before, const Outcome& now, bool isRedesigned) {
    if (!before.result || !now.fits()) {
        return {};
    }
    const bool isSameCase = before.scenario == now.scenario && !isRedesigned;
    if (isSameCase && !before.fits()) {
        return {};
    }
    if (isSameCase) {
        // An assumption or a measurement has changed, or else another card.
        const double times = now.result->throughput.value / before.result->throughput.value;
        return {isNear(times, 1)
                    ? costChange(before, now)
                    : Message::tr("%1: %2").with(Amount(times - 1, Unit::Change),
                                                 Message::tr("the study's assumptions or measurements changed")),
                isNear(times, 1) ? 0 : times - 1};
    }
    const Lever lever = Comparison(before, now).lever();
    if (!before.fits()) {
        return {Message::tr("Runs now: %1").with(lever.text), 1};
    }
    const Result& old = *before.result;
    const Result& result = *now.result;
    if (old.workUnit != result.workUnit) {
        return {};
    }
    // A replica that the planner resized says nothing until it is shared out.
    const bool isResized = old.inputs.setup.devices != result.inputs.setup.devices &&
                           before.scenario.setup.devices == now.scenario.setup.devices;
    const double times = isResized ? perDevice(result, result.throughput.value) / perDevice(old, old.throughput.value)
                                   : result.throughput.value / old.throughput.value;
    if (isNear(times, 1)) {
        return {besideSpeed(before, now)};
    }
    const bool fellShort = std::abs(std::log(times)) < 0.25 * std::abs(std::log(lever.reach));
    const bool isOtherRuntime = old.inputs.setup.runtime != result.inputs.setup.runtime &&
                                before.scenario.setup.runtime == now.scenario.setup.runtime &&
                                old.inputs.workload.model == result.inputs.workload.model;
    const Message limit =
        isOtherRuntime
            ? Message::tr("now with %1").with(findRuntime(*result.inputs.setup.runtime, kindOf(now)).value()->name)
        : old.bottleneck != result.bottleneck ? nowLimited(result.bottleneck)
        : fellShort                           ? stillLimited(result.bottleneck)
                                              : Message();
    const Amount change(times - 1, Unit::Change);
    const Message effect =
        (isResized ? Message::tr("%1 for each device: %2") : Message::tr("%1: %2")).with(change, lever.text);
    return {limit.empty() ? effect : Message::fromCatalog("%1 · %2").with(effect, limit), change.value};
}

} // namespace rafter
