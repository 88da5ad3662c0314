#pragma once

#include "planning/need.h"

namespace rafter {

/// A change that would help, with its estimated effect.
struct Advice {
    Message label;
    Scenario scenario; ///< The user's scenario with the change made.
    double gain = 0;   ///< In throughput for each device: 0.45 is +45%.
    Message caveat;    ///< What it costs, such as the published loss of quality; may be empty.
};

/// The three most useful changes, best first, for a need whose planned result fits. Each is planned in turn.
std::vector<Advice> adviceFor(const Need& need, const Result& result, const Catalog& catalog);

} // namespace rafter
