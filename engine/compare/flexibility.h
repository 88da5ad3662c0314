#pragma once

#include "catalog/device.h"

namespace rafter {

struct FlexibilityPart {
    std::string key;
    Message label;
    double weight = 0;
    std::optional<double> score; ///< From 0 to 1; nothing where it is unknown.
    Message evidence;
};

struct Flexibility {
    double score = 0; ///< From 0 to 1.
    std::vector<FlexibilityPart> parts;
};

Flexibility flexibilityOf(const Device& device, const std::map<std::string, double>& assumptions = {});

} // namespace rafter
