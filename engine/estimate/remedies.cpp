#include "estimate/remedies.h"

#include "estimate/case.h"
#include "estimate/fields.h"
#include "hardware/device.h"
#include "hardware/format_rules.h"
#include "hardware/runtime.h"
#include "model/model.h"
#include "workloads/inputs/shared_inputs.h"
#include "workloads/layout_rules.h"
#include "workloads/serving/kind.h"
#include "workloads/serving/serving_detail.h"

#include <algorithm>
#include <tuple>

namespace rafter {
namespace {

constexpr std::size_t kMostRemedies = 3;

class RemedySearch {
public:
    RemedySearch(const Scenario& scenario, const Result& refused, const Catalog& catalog)
        : m_scenario(scenario), m_used(refused.inputs), m_catalog(catalog), m_case(makeCase(scenario, catalog).value()),
          m_device(m_case.device.get()), m_rules(*m_device, *m_case.runtime) {}

    void forMemory() {
        attempt(Message::tr("Give the host more memory"), [](Scenario& s) { s.hardware.hostMemory.reset(); });
        fewerDevices();
        if (!kind().trains) {
            narrowerWeights();
        }
        moreDevices();
        if (kind().waysToFit != nullptr) {
            for (const Alternatives& changes : kind().waysToFit(m_case)) {
                std::ignore = std::ranges::any_of(
                    changes, [&](const Change& change) { return attempt(change.label, change.apply); });
            }
        }
        attempt(Message::tr("Offload to the host"), [](Scenario& s) { s.setup.offload = true; });
        moreMemory();
        if (exceedsCluster()) {
            otherDevice();
        }
    }

    void forTraining() {
        attempt(Message::tr("Run inference instead"), [&](Scenario& s) {
            s.workload = {
                .kind = usualPlaceOf(*m_device), .model = s.workload.model, .inputSize = s.workload.inputSize};
            s.setup = {};
        });
        otherDevice();
    }

    void forUnsupported() {
        if (!supports(*m_case.runtime, *m_device) && useUsualRuntime()) {
            return;
        }
        if (kind().spansDevices && impossibleLayout(m_case) &&
            attempt(Message::tr("Let Rafter choose the layout"),
                    [&](Scenario& s) { s = withDeviceCount(s, devicesInUse()); })) {
            return;
        }
        fewerDevices();
        if (const auto limit = batching().batchLimit; limit && m_scenario.setup.maxBatch > limit) {
            capBatchAt(*limit);
        }
        if (nearestFormats()) {
            return;
        }
        for (const auto& [native, peak] : m_device->engine.peak) {
            const Format format = native;
            if (attempt(Message::tr("Use %1").with(formatName(format)),
                        [&](Scenario& s) { s.setup.weights = s.setup.compute = format; })) {
                break;
            }
        }
        attempt(Message::tr("Lift the power limit"), [](Scenario& s) { s.hardware.powerLimit.reset(); });
        if (m_device->generates || !deviceOfTheSameKind()) {
            otherDevice();
        }
    }

    void forOverload() {
        constexpr Count kLargestUsefulBatch = 4096;
        const Count most = batching().batchLimit.value_or(kLargestUsefulBatch);
        for (Count cap = 2 * m_used.setup.maxBatch.value_or(most); cap <= most && !capBatchAt(cap);) {
            cap *= 2;
        }
        moreDevices();
        narrowerWeights();
    }

    std::vector<Remedy> take() { return std::move(m_remedies); }

private:
    [[nodiscard]] const Kind& kind() const { return *m_case.kind; }

    template <typename Edit>
    bool attempt(const Message& label, const Edit& change) {
        Scenario changed = m_scenario;
        change(changed);
        if (m_remedies.size() >= kMostRemedies || changed == m_scenario) {
            return false;
        }
        const auto result = estimate(changed, m_catalog, Detail::Figures);
        const bool starts = result && result->fits() && !(result->serving && result->serving->raisesMemoryLimit);
        if (starts) {
            m_remedies.push_back({label, std::move(changed)});
        }
        return starts;
    }

    [[nodiscard]] const Batching& batching() const { return batchingOf(*m_case.runtime, *m_device); }

    bool useUsualRuntime() {
        Scenario usual = m_scenario;
        usual.setup.runtime.reset();
        const Message name = Message::fromCatalog(runtimeOf(usual, kind(), *m_case.model, *m_device).value()->name);
        return attempt(Message::tr("Use %1").with(name), [&](Scenario& s) { s = usual; });
    }

    bool capBatchAt(Count cap) {
        return attempt(Message::tr("Cap the batch at %1").with(cap), [&](Scenario& s) { s.setup.maxBatch = cap; });
    }

    bool useDevices(Count devices) {
        return attempt(devices == 1 ? Message::tr("Use one device") : Message::tr("Use %1 devices").with(devices),
                       [&](Scenario& s) { s = withDeviceCount(s, devices); });
    }

    [[nodiscard]] Count devicesInUse() const { return m_used.setup.devices.value_or(namedSharing(m_used.setup)); }

    [[nodiscard]] bool exceedsCluster() const {
        return kind().spansDevices && m_device->mostDevices && devicesInUse() > *m_device->mostDevices;
    }

    void fewerDevices() {
        if (exceedsCluster()) {
            useDevices(*m_device->mostDevices);
        }
    }

    /// In place of those that the runtime cannot build.
    bool nearestFormats() {
        Setup setup = m_scenario.setup;
        std::optional<Format> named;
        for (const auto& [use, format] : {std::pair{FormatUse::Cache, &setup.kvCache},
                                          {FormatUse::Compute, &setup.compute},
                                          {FormatUse::Weights, &setup.weights}}) {
            if (*format && m_rules.support(use, **format) == FormatSupport::Refuses) {
                named = *format = m_rules.nearest(use, **format);
            }
        }
        return named && attempt(Message::tr("Use %1").with(formatName(*named)), [&](Scenario& s) { s.setup = setup; });
    }

    void narrowerWeights() {
        const Format eightBits = m_device->engine.peak.contains(Format::Fp8) ? Format::Fp8 : Format::Int8;
        for (const Format wanted : {eightBits, Format::Int4}) {
            const Format format = m_rules.nearest(FormatUse::Weights, wanted);
            if (nominalBits(format) < nominalBits(m_used.setup.weights.value_or(Format::Bf16)) &&
                attempt(Message::tr("Use %1 weights").with(formatName(format)),
                        [&](Scenario& s) { s.setup.weights = format; })) {
                return;
            }
        }
    }

    void moreDevices() {
        const bool scales = isServerOrDesktop(*m_device);
        const Count now = m_used.setup.devices.value_or(1);
        const Count most = scales && kind().spansDevices ? std::max<Count>(4096, 64 * now) : 0;
        for (Count devices = 2 * now; devices <= most && !useDevices(devices);) {
            devices *= 2;
        }
    }

    void moreMemory() {
        for (double gigabytes = 1; gigabytes <= 65536; gigabytes *= 2) {
            const Bytes memory = gigabytes * kGigabyte;
            if (memory > m_device->memory.capacity && attempt(Message::tr("What if it had %1?").with(memory),
                                                              [&](Scenario& s) { s.hardware.memory = memory; })) {
                return;
            }
        }
    }

    /// One that sits in the same kind of system, of the same vendor if it has one that works.
    bool deviceOfTheSameKind() {
        std::vector<std::shared_ptr<const Device>> others;
        for (const std::string& id : m_catalog.deviceIds()) {
            if (auto other = m_catalog.device(id).value(); other->generates && other->platform == m_device->platform) {
                others.push_back(std::move(other));
            }
        }
        std::stable_partition(others.begin(), others.end(),
                              [&](const auto& other) { return other->vendor == m_device->vendor; });
        return switchToOneOf(others, m_scenario.setup.devices);
    }

    /// The fastest that can be had, of the same vendor if it has one that works.
    void otherDevice() {
        std::vector<std::shared_ptr<const Device>> others;
        for (const std::string& id : m_catalog.deviceIds()) {
            if (auto other = m_catalog.device(id).value(); other->trains && other->engine.peak.contains(Format::Bf16)) {
                others.push_back(std::move(other));
            }
        }
        std::ranges::stable_sort(others, std::greater(), [&](const auto& other) {
            return std::tuple{other->vendor == m_device->vendor, other->prices.rentals.size(),
                              other->engine.peak.at(Format::Bf16)};
        });
        // Where the model fits on none of them in the user's number, a node or a few will hold it.
        if (!switchToOneOf(others, m_scenario.setup.devices) && !switchToOneOf(others, 8)) {
            switchToOneOf(others, 64);
        }
    }

    bool switchToOneOf(const std::vector<std::shared_ptr<const Device>>& others, std::optional<Count> devices) {
        constexpr std::size_t kMostTried = 8;
        for (std::size_t index = 0; index < std::min(others.size(), kMostTried); ++index) {
            const Device& other = *others[index];
            const Message label = devices == m_scenario.setup.devices
                                      ? Message::tr("Switch to %1").with(other.shortName)
                                      : Message::tr("Switch to %1 × %2").with(devices.value_or(1), other.shortName);
            if (attempt(label, [&](Scenario& s) {
                    s.hardware = {other.id};
                    s.setup = {.devices = devices};
                })) {
                return true;
            }
        }
        return false;
    }

    const Scenario& m_scenario;
    const Scenario& m_used;
    const Catalog& m_catalog;
    Case m_case;
    const Device* m_device;
    FormatRules m_rules;
    std::vector<Remedy> m_remedies;
};

} // namespace

Scenario withDeviceCount(Scenario scenario, Count devices) {
    scenario.setup.devices = devices;
    clearLayout(scenario.setup);
    return scenario;
}

std::vector<Remedy> remediesFor(const Scenario& scenario, const Result& refused, const Catalog& catalog) {
    RemedySearch search(scenario, refused, catalog);
    switch (refused.refusal->code) {
    case RefusalCode::DoesNotFit: search.forMemory(); break;
    case RefusalCode::CannotTrain: search.forTraining(); break;
    case RefusalCode::Unsupported: search.forUnsupported(); break;
    case RefusalCode::Overloaded: search.forOverload(); break;
    }
    return search.take();
}

} // namespace rafter
