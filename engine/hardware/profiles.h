#pragma once

#include "hardware/parameter.h"
#include "rafter/scenario.h"

#include <map>
#include <vector>

namespace rafter {

/// The year of the newest software that was measured.
inline constexpr Count kNewestSoftware = 2026;

/// A kind of workload under a runtime on a family of devices. What is empty stands for all.
struct ScopeView {
    std::string_view kind;
    std::string_view runtime;
    std::string_view family;
    auto operator<=>(const ScopeView&) const = default;
};

/// One that owns its words.
struct Scope {
    std::string kind;
    std::string runtime;
    std::string family;

    explicit Scope(ScopeView view = {}) : kind(view.kind), runtime(view.runtime), family(view.family) {}
    operator ScopeView() const { return {kind, runtime, family}; }
};

struct ScopeOrder {
    using is_transparent = void;
    bool operator()(const ScopeView& one, const ScopeView& other) const { return one < other; }
};
template <typename Value>
using ByScope = std::map<Scope, Value, ScopeOrder>;

/// What a parameter may differ by: the device alone, the kind of workload on it, or the runtime too.
enum class Layer { Hardware, Kind, Runtime };
inline constexpr std::size_t kLayerCount = 3;

/// What is believed before any measurement, from catalogs/priors.toml.
struct Priors {
    Profile value;
    std::map<std::string, Profile, std::less<>> valueByKind;
    /// How far a fit may move each parameter in each layer, in natural logarithms; 0 keeps it fixed.
    std::array<Profile, kLayerCount> spread;
    /// Times the spread, by the depth of a family: all devices, a class, a vendor, and so on.
    std::array<std::vector<double>, kLayerCount> freedom;
    /// Times a vendor's freedom in the layers of software, for the classes that it names.
    std::map<std::string, double, std::less<>> vendorSoftware;
    /// By class of device, the parameters in which all its hardware is alike, so that only software differs.
    std::map<std::string, std::vector<Parameter>, std::less<>> softwareOnly;

    [[nodiscard]] const Profile& valueFor(std::string_view kind) const;
    [[nodiscard]] bool isFitted(Parameter parameter) const;
};
const Priors& priors();

/// How a scope differs from those that contain it.
using Factors = std::vector<std::pair<Parameter, double>>;

/// The ends of the band of measured ÷ estimated speed, on organisations that were left out of the fit.
/// Each is raised to the power of a scenario's uncertainty.
struct Spread {
    double low = 1;
    double high = 1;
};

/// By the name of a band.
using Spreads = std::map<std::string, Spread, std::less<>>;

/// All that was fitted.
struct Profiles {
    ByScope<Factors> factors;
    ByScope<double> publishers; ///< How many have timed runs in each of evidenceScopes().
    Spreads spreads;
    std::vector<Scope> recalibrated; ///< Those that a study's own measurements have adjusted.
    std::vector<Scope> timedByUser;  ///< Those among them whose speed it has measured.
};
const Profiles& builtInProfiles();

/// The priors times the factors of every scope that contains this one.
Profile profileOf(const Profiles& profiles, const ScopeView& scope);
/// Where runs speak for a scope: the vendor's devices of this class, the family itself, and the runtime on the former.
std::array<ScopeView, 3> evidenceScopes(const ScopeView& scope);
/// True if this runtime was measured on this vendor's devices of this class.
bool wasMeasured(const Profiles& profiles, const ScopeView& scope);
/// True if a study's own measurements have adjusted it.
bool isRecalibrated(const Profiles& profiles, const ScopeView& scope);
/// True if they include a speed.
bool isTimedByUser(const Profiles& profiles, const ScopeView& scope);
/// "", "gpu", "gpu/nvidia"… up to the family itself. "other" groups strangers, and is no level.
std::vector<std::string_view> familyAncestry(std::string_view family);

/// "serving with vllm on gpu/nvidia", as catalogs/profiles.toml writes it.
std::string scopeText(const ScopeView& scope);

} // namespace rafter
