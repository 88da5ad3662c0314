#include "views/board/edit_effect.h"

#include "estimate/fields.h"
#include "study/current_workload.h"
#include "views/choice_text.h"
#include "views/shares.h"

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

/// A physical quantity that the edit changed, and by how many times it could have changed the speed.
struct Lever {
    Message text;
    double reach = 1;
};

/// Two results of one card. The first of its levers that has moved explains the edit.
class Comparison {
public:
    Comparison(const Outcome& before, const Outcome& now)
        : m_before(before), m_now(now), m_old(before.result->inputs), m_new(now.result->inputs) {}

    [[nodiscard]] Lever lever() const {
        const bool waitedOnMemory = !m_before.fits() || m_before.result->bottleneck != Bottleneck::Compute;
        for (const Lever& lever : {waitedOnMemory ? weights() : peak(), waitedOnMemory ? peak() : weights(), cache(),
                                   bandwidth(), capacity(), devices(), load()}) {
            if (!lever.text.empty()) {
                return lever;
            }
        }
        return otherInput();
    }

private:
    [[nodiscard]] bool wasEdited(const Field& field) const {
        return field.get(m_before.scenario) != field.get(m_now.scenario);
    }
    [[nodiscard]] bool wasEdited(std::string_view key) const { return wasEdited(*findField(key)); }
    [[nodiscard]] bool bothFit() const { return m_before.fits() && m_now.fits(); }

    /// How many times as many bits the old format has.
    static double narrowing(std::optional<Format> old, std::optional<Format> now) {
        return old && now ? nominalBits(*old) / nominalBits(*now) : 1;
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
            return {Message::tr("%1 at once are planned on %2, not %3")
                        .with(Amount(batchOf(m_new.workload), Unit::Count), m_new.setup.devices.value_or(1),
                              m_old.setup.devices.value_or(1))};
        }
        return {(times > 1 ? Message::tr("%1 at once share each read of the weights")
                           : Message::tr("only %1 at once, so weights are read more often"))
                    .with(Amount(batchOf(m_new.workload), Unit::Count)),
                times};
    }

    [[nodiscard]] Lever otherInput() const {
        for (const Field& field : scenarioFields()) {
            if (!wasEdited(field)) {
                continue;
            }
            const FieldValue value = field.get(m_now.scenario);
            return {field.meaning == FieldMeaning::Model && m_now.model
                        ? Message::tr("the model is now %1").with(m_now.model->name)
                    : value.index() == 0 ? Message::tr("“%1” is back on Auto").with(field.label)
                                         : Message::tr("“%1” is now %2").with(field.label, settingText(field, value))};
        }
        return {};
    }

    const Outcome& m_before;
    const Outcome& m_now;
    const Scenario& m_old;
    const Scenario& m_new;
};

} // namespace

EditEffect effectOfEdit(const Outcome& before, const Outcome& now) {
    if (!before.result || !now.fits() || before.scenario == now.scenario) {
        return {};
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
        const Amount needed(before.cost->fleet.devices, Unit::Count);
        return {needed.value == now.cost->fleet.devices
                    ? Message::tr("No change: %1").with(stillLimited(result.bottleneck))
                    : Message::tr("Same speed; it needed %1 before").with(needed)};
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
