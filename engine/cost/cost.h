#pragma once

#include "hardware/device.h"
#include "rafter/result.h"
#include "workloads/serving/serving_detail.h"

namespace rafter {

enum class CostItem { Devices, Hosts, Network, Energy, Space, Staff, Porting, Capital, Resale };

struct Ownership {
    std::map<CostItem, Dollars> items; ///< Resale is negative.
    Dollars total;
};

/// The provider's bill, without the porting effort.
struct Rent {
    Dollars total; ///< At the median provider's price.
    Dollars cheapest;
    Dollars dearest;
    Rental offer; ///< The median one.
    std::size_t providers = 1;
    ProviderTier tier = ProviderTier::Neocloud;
};

/// The cheapest way that is open to the user, porting included. Spot is left out, since it can be taken away.
struct BestCost {
    std::optional<RentalPlan> plan; ///< Nothing for owning.
    Band total;                     ///< Dollars. The band is that of speed and price together.
    Band perWork;                   ///< Dollars for one work unit.
    Band bySpeed;                   ///< Factors on those, around 1, from the band of the speed alone.
    double priceError = 0;          ///< The share by which prices alone may move them.
    bool priceIsAssumed = false;    ///< Or it is out of date.
};

enum class ObjectionKind { Use, Announced, Size, Delivery, EndOfSale, Unbuildable, Other };

/// Why a fleet cannot be had, however fast it is.
struct Objection {
    ObjectionKind kind = ObjectionKind::Other;
    Message reason;
    bool isOverruled = false;

    [[nodiscard]] bool mayOverrule() const { return kind < ObjectionKind::Unbuildable; }
};

inline bool stands(const std::optional<Objection>& objection) {
    return objection && !objection->isOverruled;
}

/// One of a fleet's separate pools.
struct FleetPool {
    PoolRole role = PoolRole::Both;
    std::shared_ptr<const Device> device;
    ServingLayout layout;
};

/// A prefill pool of other chips than the rest of its fleet. Prices are means over both kinds.
struct OtherChips {
    std::shared_ptr<const Device> device;
    double shareInstalled = 0;
};

/// The hardware that does the work, and how hard it works.
struct Fleet {
    double devices = 0;
    double installed = 0; ///< In whole nodes.
    double spares = 0;
    double replica = 1; ///< Devices that work as one, so that the fleet grows in such steps.
    double node = 1;    ///< Devices that are bought together.
    double datacenterShare = 0;
    double pue = 1;
    bool isProduct = false; ///< One unit of a product that ships in numbers.
    double units = 1;       ///< Of that product, in all its years on sale.
    bool isTraining = false;
    double switchTiers = 0; ///< Of the fast network; none where each replica stays within a node.

    double ratePerDevice = 0; ///< Work units a second, flat out.
    double demand = 0;        ///< At the peak.
    double utilization = 1;   ///< For training, what its runs make of the service.
    Seconds service;          ///< How long the hardware is kept.
    double share = 1;         ///< Of that service, charged to this workload: for training, one run's.

    Watts busyPower; ///< Of one device with its part of the system.
    Watts idlePower;
    Watts ratedPower;

    std::vector<FleetPool> pools; ///< Prefill and decode, where they are separate. Together they are one replica.
    std::optional<OtherChips> others;

    [[nodiscard]] bool inDatacenter() const { return datacenterShare > 0; }
    /// The most devices that share one copy of the model, or one run.
    [[nodiscard]] double widest() const {
        return pools.empty()
                   ? replica
                   : static_cast<double>(std::max(pools.front().layout.sharing(), pools.back().layout.sharing()));
    }
    [[nodiscard]] double replicas() const { return devices / replica; }
};

struct Racks {
    double count = 0;
    Watts each;
    bool needLiquid = false;
};

/// What it costs to meet the workload's targets, which are the same on every device.
struct Cost {
    Band fleetDevices; ///< Before spares and rounding to whole nodes.
    double devicesBought = 0;
    Seconds period;               ///< The years of service, or the training run.
    double headlineWork = 1e6;    ///< The work units that a price is quoted for: a million tokens, one image.
    double work = 0;              ///< Work units done in that time.
    std::optional<Ownership> own; ///< Nothing for a chip that cannot be bought.
    std::map<RentalPlan, Rent> rent;
    std::optional<double> breakEvenUtilization; ///< Above it, owning beats renting on demand. May exceed 1.

    Targets targets; ///< Those that were costed, with the defaults filled in.
    Fleet fleet;
    std::vector<MissedTarget> missed; ///< The targets that even this fleet does not meet.
    Dollars porting;                  ///< Among the items of owning; renting pays it on top.
    std::optional<Objection> objection;
    std::optional<Objection> againstOwning;
    std::optional<BestCost> best;     ///< Nothing where no price is known.
    Joules energy;                    ///< At the meter, idle time included.
    double carbonKg = 0;              ///< From that energy.
    std::optional<double> embodiedKg; ///< From making the hardware; known for servers only.
    std::optional<Racks> racks;

    /// Whether it meets every target, and can be had.
    [[nodiscard]] bool serves() const { return missed.empty() && !stands(objection); }
};

/// For a result that fits. Without a demand, the fleet is the result's devices at their own peak.
Cost costOf(const Result& result, const Device& device, const std::map<std::string, double>& assumptions = {});
/// The same for another demand, utilisation, length of service or run than the result's own.
Cost costOf(const Result& result, const Device& device, const std::map<std::string, double>& assumptions,
            const Targets& targets);

} // namespace rafter
