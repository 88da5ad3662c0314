#pragma once

#include "catalog/device.h"
#include "rafter/result.h"

namespace rafter {

enum class CostItem { Devices, Hosts, Network, Energy, Space, Staff, Porting, Capital, Resale };

struct Ownership {
    std::map<CostItem, Dollars> items; ///< Resale is negative.
    Dollars total;
};

struct Rent {
    Dollars total; ///< At the median provider's price.
    Dollars cheapest;
    Dollars dearest;
};

/// What it costs to do the workload's job, which is the same job on every device.
struct Cost {
    Band fleetDevices; ///< Before spares and rounding to whole nodes.
    double devicesBought = 0;
    Seconds period;               ///< The years of service, or the training run.
    double work = 0;              ///< Work units done in that time.
    std::optional<Ownership> own; ///< Nothing for a chip that cannot be bought.
    std::map<RentalPlan, Rent> rent;
    std::optional<double> breakEvenUtilization; ///< Above it, owning beats renting on demand.
};

/// For a result that fits.
Cost costOf(const Result& result, const Device& device, const std::map<std::string, double>& assumptions = {});

} // namespace rafter
