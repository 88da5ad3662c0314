#include "workloads/serving/layout.h"

#include "workloads/layout_rules.h"

#include <algorithm>

namespace rafter {
namespace {

/// More devices than this in one tensor group only add latency.
constexpr Count kWidestReplica = 128;

std::vector<Count> divisorsUpTo(Count number, Count largest) {
    std::vector<Count> divisors;
    for (Count divisor = 1; divisor <= std::min(number, largest); ++divisor) {
        if (number % divisor == 0) {
            divisors.push_back(divisor);
        }
    }
    return divisors;
}

} // namespace

Expected<std::vector<ServingLayout>> servingLayouts(const Case& job) {
    const Setup& setup = job.inputs.setup;
    const Count experts = expertsOf(*job.graph);
    const Count namedTp = setup.tp.value_or(1);
    const Count namedEp = setup.ep.value_or(1);
    const Count named = namedSharing(setup);
    const Count devices = setup.devices.value_or(named);
    if (devices % named != 0 || std::max(namedTp, namedEp) % std::min(namedTp, namedEp) != 0) {
        return fail(Message::tr("devices: %1 cannot be shared out as tp %2, pp %3 and ep %4")
                        .with(devices, namedTp, setup.pp.value_or(1), namedEp));
    }

    auto tps = setup.tp ? std::vector{namedTp} : divisorsUpTo(devices, kWidestReplica);
    std::erase_if(tps, [&](Count tp) { return !setup.tp && tensorObjection(job, tp); });
    const auto pps = setup.pp ? std::vector{*setup.pp} : divisorsUpTo(devices, layersOf(*job.graph));
    const auto eps = setup.ep ? std::vector{namedEp} : divisorsUpTo(devices, experts);

    std::vector<ServingLayout> groups;
    for (const Count tp : tps) {
        for (const Count ep : eps) {
            // An objection to a named ep that stands without tensor parallelism is no reason against this tp.
            const bool isNamed =
                (setup.tp && ep == namedEp) || (setup.ep && (experts == 1 || expertObjection(job, 1, ep)));
            const bool spreadsInVain = setup.tp && ep != namedEp && ep <= tp;
            if (!spreadsInVain && std::max(tp, ep) % std::min(tp, ep) == 0 &&
                (isNamed || !expertObjection(job, tp, ep))) {
                groups.push_back({.tp = tp, .ep = experts > 1 ? ep : 1});
            }
        }
    }
    std::vector<ServingLayout> layouts;
    for (const Count pp : pps) {
        for (ServingLayout layout : groups) {
            layout.pp = pp;
            layout.replicas = devices / layout.sharing();
            if (layout.devices() == devices) {
                layouts.push_back(layout);
            }
        }
    }
    const auto hasCopies = [](const ServingLayout& layout) { return layout.replicas > 1; };
    if (job.shortcuts.isOneReplica && !std::ranges::all_of(layouts, hasCopies)) {
        std::erase_if(layouts, hasCopies);
    }
    return layouts;
}

std::vector<Message> layoutObjections(const Case& job, const ServingLayout& layout) {
    std::vector<Message> objections;
    for (const auto& objection : {tensorObjection(job, layout.tp), expertObjection(job, layout.tp, layout.ep)}) {
        if (objection) {
            objections.push_back(*objection);
        }
    }
    return objections;
}

} // namespace rafter
