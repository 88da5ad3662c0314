#include "hardware/profiles.h"

#include "hardware/built_in_file.h"
#include "hardware/runtime.h"
#include "units/recent.h"
#include "units/text.h"

#include <algorithm>
#include <sstream>

namespace rafter {
namespace {

constexpr std::array<std::string_view, kLayerCount> kLayerKeys{"hardware", "kind", "runtime"};

Parameter parameterOf(const TomlValue& entry, std::string_view id) {
    const auto parameter = parseParameter(id);
    if (!parameter) {
        entry.reject(Message::tr("is not a parameter of a runtime profile"));
    }
    return *parameter;
}

Priors readPriors(const TomlValue& root) {
    root.allowOnly({"freedom", "vendor_software", "software_only", "assumed", "kinds"});
    Priors read;
    for (const TomlValue& entry : root.entriesAt("assumed")) {
        entry.allowOnly({"value", "hardware", "kind", "runtime"});
        read.value[parameterOf(entry, entry.key())] = entry.at("value").number();
        for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
            read.spread.at(layer)[parameterOf(entry, entry.key())] = entry.numberOr(kLayerKeys.at(layer), 0);
        }
    }
    for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
        std::ranges::transform(root.at("freedom").listAt(kLayerKeys.at(layer)),
                               std::back_inserter(read.freedom.at(layer)), &TomlValue::number);
    }
    for (const TomlValue& entry : root.entriesAt("vendor_software")) {
        read.vendorSoftware[entry.key()] = entry.positive();
    }
    for (const TomlValue& deviceClass : root.entriesAt("software_only")) {
        for (const TomlValue& id : deviceClass.list()) {
            read.softwareOnly[deviceClass.key()].push_back(parameterOf(id, id.text()));
        }
    }
    for (const TomlValue& kind : root.entriesAt("kinds")) {
        Profile& values = read.valueByKind[kind.key()] = read.value;
        for (const TomlValue& entry : kind.entries()) {
            values[parameterOf(entry, entry.key())] = entry.number();
        }
    }
    return read;
}

Scope readScope(const TomlValue& entry) {
    std::istringstream words(entry.key());
    Scope scope;
    std::string joint;
    if (!(words >> scope.kind >> joint >> scope.runtime >> joint >> scope.family)) {
        entry.reject(Message::tr("must name a kind of workload, a runtime and a family"));
    }
    for (std::string* word : {&scope.kind, &scope.runtime, &scope.family}) {
        *word = *word == "any" ? "" : *word;
    }
    return scope;
}

Profiles readProfiles(const TomlValue& root) {
    Profiles read;
    for (const TomlValue& scope : root.entriesAt("factors")) {
        Factors& factors = read.factors[readScope(scope)];
        for (const TomlValue& entry : scope.entries()) {
            factors.emplace_back(parameterOf(entry, entry.key()), entry.positive());
        }
    }
    for (const TomlValue& count : root.entriesAt("publishers")) {
        read.publishers[readScope(count)] = count.positive();
    }
    for (const TomlValue& spread : root.entriesAt("spreads")) {
        read.spreads[spread.key()] = {spread.at("low").positive(), spread.at("high").positive()};
    }
    return read;
}

Profile withFactors(const Profiles& profiles, const ScopeView& scope) {
    Profile profile = priors().valueFor(scope.kind);
    for (const ScopeView& owner : {ScopeView(), ScopeView{scope.kind}, ScopeView{scope.kind, scope.runtime}}) {
        for (auto entry = profiles.factors.lower_bound(owner);
             entry != profiles.factors.end() && entry->first.kind == owner.kind &&
             entry->first.runtime == owner.runtime;
             ++entry) {
            if (isInFamily(scope.family, entry->first.family)) {
                for (const auto& [parameter, factor] : entry->second) {
                    profile[parameter] = scaled(parameter, profile[parameter], factor);
                }
            }
        }
    }
    return profile;
}

bool anyCovers(const std::vector<Scope>& scopes, const ScopeView& scope) {
    return std::ranges::any_of(scopes, [&](const Scope& own) {
        return own.kind == scope.kind && own.runtime == scope.runtime && isInFamily(scope.family, own.family);
    });
}

} // namespace

const Profile& Priors::valueFor(std::string_view kind) const {
    const auto own = valueByKind.find(kind);
    return own != valueByKind.end() ? own->second : value;
}

bool Priors::isFitted(Parameter parameter) const {
    return std::ranges::any_of(spread, [&](const Profile& layer) { return layer[parameter] > 0; });
}

const Priors& priors() {
    static const Priors kPriors = readBuiltInFile("catalogs/priors.toml", readPriors);
    return kPriors;
}

const Profiles& builtInProfiles() {
    static const Profiles kProfiles = readBuiltInFile("catalogs/profiles.toml", readProfiles);
    return kProfiles;
}

Profile profileOf(const Profiles& profiles, const ScopeView& scope) {
    // The built-in ones never change, and a search asks for the same few scopes again and again.
    static Recent<Scope, Profile> builtIn;
    const auto make = [&] { return withFactors(profiles, scope); };
    return &profiles == &builtInProfiles() ? builtIn.get(scope, make) : make();
}

std::array<ScopeView, 3> evidenceScopes(const ScopeView& scope) {
    const std::vector<std::string_view> ancestry = familyAncestry(scope.family);
    const std::string_view vendor = ancestry.at(std::min<std::size_t>(2, ancestry.size() - 1));
    return {{{scope.kind, "", vendor}, {scope.kind, "", scope.family}, {scope.kind, scope.runtime, vendor}}};
}

bool wasMeasured(const Profiles& profiles, const ScopeView& scope) {
    return profiles.publishers.contains(evidenceScopes(scope).back());
}

bool isRecalibrated(const Profiles& profiles, const ScopeView& scope) {
    return anyCovers(profiles.recalibrated, scope);
}

bool isTimedByUser(const Profiles& profiles, const ScopeView& scope) {
    return anyCovers(profiles.timedByUser, scope);
}

std::vector<std::string_view> familyAncestry(std::string_view family) {
    constexpr std::size_t kUsuallyEnough = 6;
    std::vector<std::string_view> ancestry;
    ancestry.reserve(kUsuallyEnough);
    ancestry.emplace_back();
    for (std::size_t end = 1; end <= family.size(); ++end) {
        if ((end == family.size() || family[end] == '/') && !family.substr(0, end).ends_with("/other")) {
            ancestry.push_back(family.substr(0, end));
        }
    }
    return ancestry;
}

std::string scopeText(const ScopeView& scope) {
    const auto named = [](std::string_view word) { return std::string(word.empty() ? "any" : word); };
    return named(scope.kind) + " with " + named(scope.runtime) + " on " + named(scope.family);
}

} // namespace rafter
