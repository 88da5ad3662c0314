#include "rafter/estimate.h"

#include "estimate/bands.h"
#include "estimate/case.h"
#include "estimate/input_effect.h"
#include "estimate/remedies.h"

namespace rafter {
namespace {

Expected<Result> estimateCase(const Scenario& scenario, const Catalog& catalog, Detail detail,
                              const Shortcuts& shortcuts) {
    const GivenFields given = givenFields(scenario);
    auto job = makeCase(scenario, given, catalog);
    if (!job) {
        return fail(job.error());
    }
    job->logsOperators = detail == Detail::Full;
    job->shortcuts = shortcuts;
    auto result = runCase(*job);
    if (!result) {
        return result;
    }
    const InputContext context{scenario, *job->model, job->device.get(), job->runtime, &*result};
    result->warnings.insert(result->warnings.begin(), job->warnings.begin(), job->warnings.end());
    warnOfInputsWithoutEffect(result->warnings, given, context);
    // The schedule has filled in defaults, some of which have no effect either.
    dropInputsWithoutEffect(result->inputs, givenFields(result->inputs), context);
    if (result->fits()) {
        addBands(*result, catalog.profiles(), *job);
        if (!isMeasuredKind(*job->kind, *result)) {
            result->warnings.push_back(Message::tr(
                "No published run checks this kind of workload, so its likely range is wide, and assumed."));
        }
    } else if (detail == Detail::Full) {
        result->refusal->remedies = remediesFor(scenario, *result, catalog);
    }
    if (isRecalibrated(catalog.profiles(), scopeOf(*job))) {
        result->warnings.push_back(Message::tr("Recalibrated to this study's own measurements."));
    }
    return result;
}

} // namespace

Expected<Result> estimate(const Scenario& scenario, const Catalog& catalog, Detail detail) {
    return estimateCase(scenario, catalog, detail, {});
}

Expected<Result> estimateForPlan(const Scenario& scenario, const Catalog& catalog, const Shortcuts& shortcuts) {
    return estimateCase(scenario, catalog, Detail::Figures, shortcuts);
}

} // namespace rafter
