#include "hardware/market/providers.h"

#include "hardware/built_in_file.h"
#include "hardware/provenance.h"
#include "units/text.h"

#include <map>

namespace rafter {
namespace {

struct Provider {
    std::string name;
    std::optional<ProviderTier> tier;
    double oldRentFactor = 0;
};

struct ProviderList {
    double year = 0;
    std::string rentsFrom;
    std::map<std::string, Provider, std::less<>> byId;
};

ProviderList readProviders(const TomlValue& file) {
    file.allowOnly({"year", "rents_from", "provider"});
    ProviderList list{file.at("year").number(), file.at("rents_from").text()};
    for (const TomlValue& entry : file.entriesAt("provider")) {
        entry.allowOnly({"name", "tier", "old_rent_factor"});
        list.byId[entry.key()] = {entry.at("name").text(),
                                  enumeratorNamed<ProviderTier>(kProviderTierIds, entry.at("tier").text()),
                                  entry.numberOr("old_rent_factor", 0)};
    }
    return list;
}

const ProviderList& providerList() {
    static const ProviderList kList = readBuiltInFile("catalogs/providers.toml", readProviders);
    return kList;
}

auto readTokenPrices(const TomlValue& file) {
    constexpr Dollars kPerMillion{1e-6};
    std::map<std::string, std::vector<TokenPrice>, std::less<>> prices;
    for (const TomlValue& model : file.entries()) {
        for (const TomlValue& row : model.list()) {
            row.allowOnly({"provider", "input", "cached_input", "output", "image", "video_second", "audio_minute",
                           "basis", "source", "date", "note"});
            const double input = row.numberOr("input", 0);
            prices[model.key()].push_back({row.at("provider").text(), input * kPerMillion,
                                           row.numberOr("cached_input", input) * kPerMillion,
                                           row.numberOr("output", 0) * kPerMillion, readProvenance(row, file),
                                           Dollars(row.numberOr("image", 0) + row.numberOr("video_second", 0) +
                                                   row.numberOr("audio_minute", 0) / 60)});
        }
    }
    return prices;
}

} // namespace

std::string providerName(const std::string& provider) {
    const auto found = providerList().byId.find(provider);
    return found == providerList().byId.end() ? provider : found->second.name;
}

bool isInTier(const std::string& provider, ProviderTier tier) {
    const auto found = providerList().byId.find(provider);
    return found == providerList().byId.end() || found->second.tier == tier;
}

double catalogYear() {
    return providerList().year;
}

bool isOutdated(const Provenance& rent) {
    return rent.basis != Basis::User && rent.date < providerList().rentsFrom;
}

std::optional<double> oldRentFactor(const std::string& provider) {
    const auto found = providerList().byId.find(provider);
    return found != providerList().byId.end() && found->second.oldRentFactor > 0
               ? std::optional(found->second.oldRentFactor)
               : std::nullopt;
}

std::span<const TokenPrice> tokenPrices(std::string_view model) {
    static const auto kPrices = readBuiltInFile("catalogs/api-prices.toml", readTokenPrices);
    const auto found = kPrices.find(model);
    return found == kPrices.end() ? std::span<const TokenPrice>() : found->second;
}

} // namespace rafter
