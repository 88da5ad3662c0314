#include "study/shortlist.h"

#include "hardware/device.h"
#include "model/model.h"
#include "planning/load.h"
#include "rafter/estimate.h"
#include "study/edits.h"
#include "workloads/registry.h"

#include <algorithm>

namespace rafter {
namespace {

Venue usualVenue(WorkloadKind kind) {
    return kind == WorkloadKind::OnDevice ? Venue::Edge : Venue::Datacenter;
}

/// The fewest requests in flight that make the candidate's devices meet the demand.
Count leastLoadFor(const Candidate& candidate, const Catalog& catalog) {
    const double demand = candidate.scenario.workload.targets.demand.value_or(0);
    Count tooFew = 0;
    Count enough = candidate.scenario.workload.concurrency.value();
    while (enough - tooFew > 1) {
        const Count middle = (tooFew + enough) / 2;
        const auto result = estimate(withLoad(candidate.scenario, true, middle), catalog, Detail::Figures);
        (result && result->throughput.value >= demand ? enough : tooFew) = middle;
    }
    return enough;
}

// By Little's law, a load that brings the slowest card up to the demand keeps the others' latency below that card's.
Count commonLoad(std::span<const Candidate> candidates, const Catalog& catalog) {
    Count needed = 1;
    Count borne = candidates.front().scenario.workload.concurrency.value();
    for (const Candidate& candidate : candidates) {
        needed = std::max(needed, leastLoadFor(candidate, catalog));
        borne = std::min(borne, candidate.scenario.workload.concurrency.value());
    }
    return std::max(needed, borne);
}

} // namespace

SearchRequest searchRequestFor(const Study& study) {
    SearchRequest request{.assumptions = study.assumptions};
    Workload& workload = request.scenario.workload;
    workload.model = "llama-3-8b";
    if (const StudyWorkload* current = study.current ? findWorkload(study, *study.current) : nullptr;
        current != nullptr && kindOf(current->workload, nullptr).runsModel()) {
        workload = current->workload;
        request.scenario.setup.weights = current->start.weights;
    }
    if (workload.kind != WorkloadKind::OnDevice) {
        workload.load.reset();
        workload.concurrency.reset();
        workload.arrivalRate.reset();
        workload.batchSize.reset();
    }
    request.venue = usualVenue(workload.kind);
    return request;
}

SearchRequest withAnswer(SearchRequest request, const Field& field, const FieldValue& value, const Catalog& catalog) {
    const auto natureOf = [&](const Workload& workload) {
        return std::pair(workload.kind, &kindOf(workload, catalog.model(workload.model).value_or(nullptr).get()));
    };
    const auto before = natureOf(request.scenario.workload);
    request.scenario = withField(request.scenario, field, value);
    const Workload workload = request.scenario.workload;
    if (natureOf(workload) != before) {
        request.scenario = {.workload = {.kind = workload.kind, .model = workload.model}};
    }
    if (workload.kind != before.first) {
        request.venue = usualVenue(workload.kind);
    }
    return request;
}

Study withShortlist(Study study, std::string workloadName, std::span<const Candidate> candidates,
                    const Catalog& catalog) {
    candidates = candidates.first(std::min(candidates.size(), kMaxCards));
    Workload workload = candidates.front().scenario.workload;
    if (workload.concurrency) {
        workload.concurrency = commonLoad(candidates, catalog);
    }
    const Setup& first = candidates.front().scenario.setup;
    if (const auto model = catalog.model(workload.model).value(); model != builtInModel(model->id)) {
        study = withModel(std::move(study), model);
    }
    study.cards.clear();
    for (const Candidate& candidate : candidates) {
        const std::string& id = candidate.scenario.hardware.device;
        if (const auto device = catalog.device(id).value(); device != builtInDevice(id)) {
            study = withDevice(std::move(study), device);
        }
        study = withCard(std::move(study), id).value();
    }
    study = withWorkload(std::move(study), {.name = std::move(workloadName),
                                            .workload = workload,
                                            .start = {.devices = first.devices, .weights = first.weights}});
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Scenario& found = candidates[index].scenario;
        study = withScenario(study, study.cards[index].key, *study.current, {workload, found.hardware, found.setup});
    }
    return study;
}

} // namespace rafter
