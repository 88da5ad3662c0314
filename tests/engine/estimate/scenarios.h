#pragma once

#include "estimate/fields.h"
#include "rafter/estimate.h"

#include <sstream>
#include <stdexcept>

namespace rafter {

/// A scenario from words such as "llama-3-8b", "nvidia-h100-sxm", "tp=2 weights=fp8".
inline Scenario scenarioFrom(const std::string& model, const std::string& device, const std::string& inputs = {}) {
    Scenario scenario{.workload = {.model = model}, .hardware = {device}};
    std::istringstream words(inputs);
    for (std::string word; words >> word;) {
        const std::size_t equals = word.find('=');
        if (const auto set = setField(scenario, word.substr(0, equals), word.substr(equals + 1)); !set) {
            throw std::invalid_argument(set.error().render());
        }
    }
    return scenario;
}

inline Result resultOf(const std::string& model, const std::string& device, const std::string& inputs = {}) {
    auto result = estimate(scenarioFrom(model, device, inputs));
    if (!result) {
        throw std::invalid_argument(result.error().render());
    }
    return *result;
}

inline double valueOf(const Result& result, Metric metric) {
    return result.metrics.at(metric).value;
}

} // namespace rafter
