#pragma once

#include "hardware/device.h"
#include "rafter/catalog.h"
#include "rafter/search_types.h"

namespace rafter {

/// Why the device is out whatever its speed: the venue, the frameworks, the lock-in or the model's stability.
std::optional<Message> screenedOut(const Device& device, const SearchRequest& request);

/// The only way of paying that the venue allows, if it has one.
std::optional<Paying> payingAt(Venue venue);

} // namespace rafter
