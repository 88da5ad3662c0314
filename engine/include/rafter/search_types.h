#pragma once

#include "rafter/result.h"

#include <functional>

namespace rafter {

enum class Objective {
    Cost,
    Speed,  ///< The shortest time for one request, one batch or the training run.
    Energy, ///< At the meter, for the same work.
};

/// Where the work is to run.
enum class Venue {
    Anywhere,
    Datacenter, ///< Server hardware, owned or rented.
    Cloud,      ///< Rented.
    OwnServers, ///< Server hardware that is bought.
    Edge,       ///< Anything outside a data centre: desktops, phones, boards.
    Product,    ///< Boards, modules and chips that can be bought and built in.
};

enum class ModelStability {
    Fixed,
    MayChange, ///< The model must run without fallback, and most kinds of model too.
    Research,  ///< Users must be able to write kernels.
};

enum class LockIn {
    Accepted,
    NoSingleCloud,  ///< Nothing that only its maker rents out.
    CommonSoftware, ///< Also, most common frameworks must support it.
};

struct SearchRequest {
    /// The workload with its targets. Whatever else is set (device, count, layout, load, batch, formats) is kept,
    /// and the rest is searched.
    Scenario scenario;
    Objective objective = Objective::Cost;
    Venue venue = Venue::Anywhere;
    ModelStability stability = ModelStability::Fixed;
    LockIn lockIn = LockIn::Accepted;
    std::vector<std::string> frameworks; ///< Those that the team needs: "pytorch", "jax", "onnx"…
    std::optional<Dollars> budget;       ///< For all years, for the run, or for one unit of a product.
    bool allowsLowerPrecision = false;
    std::map<std::string, double> assumptions; ///< Changes to those behind cost and flexibility, by key.
};

struct Cost;

/// A device's best plan that meets every target.
struct Candidate {
    Scenario scenario; ///< The request's, with what the search chose; its devices meet the whole demand.
    Result result;
    Band devices;
    /// What is ranked, where less is better: dollars (for the run, for one unit, or for a million tokens or frames),
    /// seconds, or joules for one work unit.
    Band score;
    double flexibility = 0;
    double chanceCheapest = 0;   ///< Among the candidates, over the bands of speed and price.
    bool tooCloseToCall = false; ///< The odds against the first (for that one, the second) are within 3 to 1.
    bool onParetoFront = false;  ///< No other is both better in the score and more flexible.
    std::vector<Message> reasons;
    std::shared_ptr<const Cost> cost; ///< The working. This type is internal and may change.
};

struct Rejection {
    std::string device;
    Message reason;
    bool wasEstimated = false; ///< False if it was out whatever its speed, such as for the venue.
    bool mayOverrule = false;  ///< It is out for its supply, which the assumption "allow.DEVICE" = 1 sets aside.
};

/// Paying by the token for the same demand.
struct ApiOffer {
    std::string provider; ///< The median one; empty for a price that the user entered.
    Dollars total;
    double chanceCheapest = 0; ///< Of undercutting every candidate.
};

struct SearchResult {
    std::vector<Candidate> candidates; ///< Best first; ties by id.
    std::vector<Rejection> rejected;   ///< By id.
    Count evaluated = 0;               ///< Plans that were estimated.
    bool cancelled = false;            ///< If so, the lists are empty.
    /// Those of the model's import, those of the request, and whatever else every candidate's result warns of.
    std::vector<Message> warnings;
    std::string recommended;     ///< A candidate's device, or "api"; empty without a candidate.
    std::optional<ApiOffer> api; ///< Where a language model is served for a stated demand, and has a price.
};

/// Hears how many devices are done, from any thread but never from two at once. Returns false to cancel.
using SearchProgress = std::function<bool(std::size_t done, std::size_t total)>;

} // namespace rafter
