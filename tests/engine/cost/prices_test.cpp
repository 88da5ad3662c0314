#include "cost/api.h"
#include "cost/rent.h"
#include "tests/engine/estimate/scenarios.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <map>

namespace rafter {
namespace {

Cost pricedCost(const char* device, const std::string& inputs, const Assumptions& changes = {}) {
    return costOf(resultOf("llama-3-8b", device, inputs), *builtInDevice(device), changes);
}

TEST(Rents, ComeFromOneTierAndNearOneDate) {
    for (const std::string& id : builtInDeviceIds()) {
        const Device& device = *builtInDevice(id);
        for (const ProviderTier tier : {ProviderTier::Hyperscaler, ProviderTier::Neocloud, ProviderTier::Marketplace}) {
            const RentalMarket market = rentalMarket(device, tier);
            EXPECT_TRUE(market.tier == tier || device.availability == Availability::CloudOnly) << id;
            const auto isOld = [](const Rental* offer) {
                return offer->plan == RentalPlan::OnDemand && isOutdated(offer->provenance);
            };
            const auto isNew = [&](const Rental* offer) {
                return offer->plan == RentalPlan::OnDemand && !isOld(offer);
            };
            EXPECT_FALSE(std::ranges::any_of(market.offers, isOld) && std::ranges::any_of(market.offers, isNew)) << id;
            for (const Rental* offer : market.offers) {
                EXPECT_TRUE(isInTier(offer->provider, market.tier)) << id;
            }
        }
    }
}

/// Today's median in the tier, over each old rent on demand, by provider.
void addRentRatios(const Device& device, ProviderTier tier, std::map<std::string, std::vector<double>>& ratios) {
    std::vector<double> recent;
    std::vector<const Rental*> old;
    for (const Rental& rental : device.prices.rentals) {
        if (rental.plan != RentalPlan::OnDemand || !isInTier(rental.provider, tier)) {
            continue;
        }
        if (isOutdated(rental.provenance)) {
            old.push_back(&rental);
        } else {
            recent.push_back(rental.rate.value);
        }
    }
    std::ranges::sort(recent);
    for (const Rental* rental : old) {
        std::vector<double>& found = ratios[rental->provider];
        if (!recent.empty()) {
            found.push_back(recent[recent.size() / 2] / rental->rate.value);
        }
    }
}

TEST(Rents, OldOnesAreScaledAsTheCatalogSays) {
    std::map<std::string, std::vector<double>> ratios;
    for (const std::string& id : builtInDeviceIds()) {
        addRentRatios(*builtInDevice(id), ProviderTier::Neocloud, ratios);
        addRentRatios(*builtInDevice(id), ProviderTier::Marketplace, ratios);
    }
    ASSERT_GE(ratios.size(), 5U);
    for (auto& [provider, found] : ratios) {
        std::ranges::sort(found);
        const double median = found.empty() ? 0 : (found[(found.size() - 1) / 2] + found[found.size() / 2]) / 2;
        EXPECT_NEAR(oldRentFactor(provider).value_or(0), median, 0.006) << provider;
    }
}

// Only one provider's old rent is known for each successor, and that provider is cheap throughout.
TEST(Rents, OfASuccessorDoNotUndercutItsPredecessors) {
    const auto rate = [](const char* device) {
        return pricedCost(device, "devices=8").rent.at(RentalPlan::OnDemand).offer.rate.value;
    };
    EXPECT_GT(rate("amd-mi325x"), rate("amd-mi300x"));
    EXPECT_GT(rate("nvidia-gb300"), rate("nvidia-gb200"));
}

// In the autumn of 2026, neoclouds listed an H100 at $3.20 to $6.16 an hour, and hyperscalers at $6.88 to $12.29.
TEST(Rents, DifferByTier) {
    const auto hourly = [](const char* tier) {
        return (pricedCost("nvidia-h100-sxm", std::string("devices=8 ") + tier)
                    .rent.at(RentalPlan::OnDemand)
                    .offer.rate *
                kHour)
            .value;
    };
    EXPECT_NEAR(hourly(""), 4.2, 0.3);
    EXPECT_NEAR(hourly("provider_tier=hyperscaler"), 11.06, 0.01);
    EXPECT_EQ(pricedCost("google-tpu-v6e", "").rent.at(RentalPlan::OnDemand).tier, ProviderTier::Hyperscaler);
}

TEST(Rents, ThatAreAssumedWidenTheBand) {
    const auto width = [](const Cost& cost) { return cost.best->total.high / cost.best->total.low; };
    const Cost assumed = pricedCost("google-tpu-v6e", "demand=1e5 utilization=0.2");
    const Cost quoted =
        pricedCost("google-tpu-v6e", "demand=1e5 utilization=0.2", {{"on_demand_usd_per_hour.google-tpu-v6e", 2.7}});
    EXPECT_TRUE(assumed.best->priceIsAssumed);
    EXPECT_FALSE(quoted.best->priceIsAssumed);
    EXPECT_DOUBLE_EQ(assumed.best->total.value, quoted.best->total.value);
    EXPECT_GT(width(assumed), 1.1 * width(quoted));
}

// A year at 100 tokens a second is 3,153.6 million, in answers of 250 to prompts of 1,000, half of them cached.
TEST(TokenPrices, ChargeInputCachedAndOutputApart) {
    const Result result =
        resultOf("gpt-oss-120b", "nvidia-h100-sxm",
                 "demand=100 utilization=1 years=1 input_tokens=1000 output_tokens=250 prefix_hit_rate=0.5");
    const ApiCost api = apiCostOf(result, costOf(result, *builtInDevice("nvidia-h100-sxm")), {}).value();
    const TokenPrice& price = api.price;
    EXPECT_NEAR(api.total / (3153.6e6 * (price.output + 2 * price.input + 2 * price.cachedInput)), 1, 1e-9);
    EXPECT_EQ(api.cheapestProvider, "deepinfra");
    EXPECT_NEAR(api.cheapest.value, 3153.6 * (0.19 + 4 * 0.039), 0.01);
}

} // namespace
} // namespace rafter
