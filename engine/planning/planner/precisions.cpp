#include "estimate/case.h"
#include "hardware/format_rules.h"
#include "planning/plan.h"

#include <algorithm>

namespace rafter {

std::vector<Scenario> withLowerPrecisions(const Scenario& asked, const Catalog& catalog) {
    std::vector<Scenario> scenarios{asked};
    const auto job = makeCase(asked, catalog);
    if (!job) {
        return scenarios;
    }
    const bool trains = job->kind->trains;
    const bool isLanguage = job->model->kind == ModelKind::Language;
    const auto has = [&](Format format) { return job->device->engine.peak.contains(format); };
    const Format present =
        (trains ? asked.setup.compute : asked.setup.weights).value_or(job->model->storedFormat.value_or(Format::Bf16));
    const auto lower = [&](Format wanted, bool isOffered) {
        const Format format =
            trains ? wanted : FormatRules(*job->device, *job->runtime).nearest(FormatUse::Weights, wanted);
        const auto hasIt = [&](const Scenario& other) { return !trains && other.setup.weights == format; };
        if (isOffered && nominalBits(format) < nominalBits(present) && std::ranges::none_of(scenarios, hasIt)) {
            Setup& setup = scenarios.emplace_back(asked).setup;
            setup.compute.reset();
            (trains ? setup.compute : setup.weights) = format;
        }
    };
    lower(Format::Fp8, has(Format::Fp8));
    lower(Format::Int8, !trains && !(has(Format::Fp8) && isLanguage));
    lower(has(Format::Fp4) ? Format::Fp4 : Format::Int4, !trains && isLanguage);
    return scenarios;
}

} // namespace rafter
