#include "planning/search/screening.h"

#include "hardware/market/frameworks.h"
#include "planning/flexibility.h"

#include <algorithm>

namespace rafter {
namespace {

using Reason = std::optional<Message>;

Reason unless(bool isFine, Message reason) {
    return isFine ? Reason() : Reason(std::move(reason));
}

Reason venueObjection(const Device& device, const SearchRequest& request) {
    const bool isServer = device.platform == Platform::Datacenter;
    const bool cloudOnly = device.availability == Availability::CloudOnly;
    const bool mustBeOwned =
        request.venue == Venue::OwnServers ||
        (request.scenario.workload.kind == WorkloadKind::OnDevice && request.venue != Venue::Cloud);
    if (cloudOnly && mustBeOwned && request.scenario.hardware.device.empty()) {
        return Message::tr("It can only be rented in a cloud.");
    }
    switch (request.venue) {
    case Venue::Anywhere: return {};
    case Venue::Datacenter:
    case Venue::OwnServers: return unless(isServer, Message::tr("It is not made for data centres."));
    case Venue::Cloud: return unless(!device.prices.rentals.empty(), Message::tr("No cloud is known to rent it."));
    case Venue::Edge: return unless(!isServer, Message::tr("It is made for data centres."));
    case Venue::Product: break;
    }
    if (isServerOrDesktop(device)) {
        return Message::tr("It needs a server or a desktop computer around it.");
    }
    return unless(device.availability == Availability::Buy, Message::tr("It is not sold as a part."));
}

Reason frameworkObjection(const Device& device, const SearchRequest& request) {
    for (const Framework& framework : kFrameworks) {
        const bool needed = std::ranges::find(request.frameworks, framework.id) != request.frameworks.end();
        if (needed && supportFor(softwareStack(device.software), framework.id) == FrameworkSupport::None) {
            return Message::tr("%1 does not run on it.").with(framework.name);
        }
    }
    return {};
}

Reason lockInObjection(const Device& device, const SearchRequest& request) {
    if (request.lockIn != LockIn::Accepted && device.availability == Availability::CloudOnly) {
        return Message::tr("It would tie you to one cloud.");
    }
    return unless(request.lockIn != LockIn::CommonSoftware || frameworkShare(softwareStack(device.software)) >= 0.75,
                  Message::tr("Too few common frameworks are known to support it."));
}

Reason stabilityObjection(const Device& device, const SearchRequest& request) {
    if (request.stability == ModelStability::Fixed || device.engine.toolchain.programmable) {
        return {};
    }
    if (request.stability == ModelStability::Research) {
        return Message::tr("Users cannot write kernels for it, so a new operator may not run.");
    }
    return unless(modelCoverage(device).value_or(0) >= 0.75,
                  Message::tr("Too many kinds of model need a fallback on it, or are not known to run."));
}

} // namespace

std::optional<Message> screenedOut(const Device& device, const SearchRequest& request) {
    for (const auto objection : {venueObjection, frameworkObjection, lockInObjection, stabilityObjection}) {
        if (auto reason = objection(device, request)) {
            return reason;
        }
    }
    return std::nullopt;
}

std::optional<Paying> payingAt(Venue venue) {
    if (venue == Venue::Anywhere || venue == Venue::Datacenter) {
        return std::nullopt;
    }
    return venue == Venue::Cloud ? Paying::Rent : Paying::Own;
}

} // namespace rafter
