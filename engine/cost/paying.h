#pragma once

#include "cost/assumptions.h"
#include "cost/cost.h"

namespace rafter {

/// Whether the user's way of paying, and the device's supply, leave that way open to a cost that has its price.
bool mayOwn(const Cost& cost);
bool mayRent(const Cost& cost);

/// Sets the cost's `best`. Where no way is open it names one all the same, and objects to it.
/// The two fleets are those at the ends of the speed's band.
void chooseWayOfPaying(Cost& cost, const Fleet& ifFast, const Fleet& ifSlow, const Device& device,
                       const Assumptions& changes);

} // namespace rafter
