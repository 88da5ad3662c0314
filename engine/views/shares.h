#pragma once

#include "rafter/result.h"

namespace rafter {

// Each is for a result that fits.

/// The share of the time that these causes take together.
inline double timeShare(const Result& result, std::initializer_list<Cause> causes) {
    double share = 0;
    for (const Cause cause : causes) {
        const auto found = result.causes.find(cause);
        share += found == result.causes.end() ? 0 : found->second;
    }
    return share;
}

/// False for a collective, which only moves data.
inline bool computes(const Result& result) {
    return timeShare(result, {Cause::Network}) < 1;
}

template <typename Quantity>
Quantity perDevice(const Result& result, Quantity ofAll) {
    return ofAll / static_cast<double>(result.inputs.setup.devices.value_or(1));
}

/// Of the main unit's peak.
inline double achievedShare(const Result& result) {
    return perDevice(result, result.achieved) / result.roofs.front().peak;
}

} // namespace rafter
