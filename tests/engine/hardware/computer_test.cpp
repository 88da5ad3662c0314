#include "hardware/computer/blas.h"
#include "hardware/computer/computer.h"
#include "planning/own_hardware/timed_products.h"
#include "rafter/estimate.h"

#include <gmock/gmock.h>

#include <array>

namespace rafter {
namespace {

TEST(ThisComputer, TheLibraryMultipliesAsALinearLayerDoes) {
    const std::array<float, 6> x{1, 2, 3, 4, 5, 6};
    const std::array<float, 6> weights{1, 0, 1, 0, 2, 0};
    std::array<float, 4> y{};
    tunedLibrary().value().multiply(2, 2, 3, x.data(), weights.data(), y.data());
    EXPECT_THAT(y, testing::ElementsAre(4, 4, 10, 10));
    y = {};
    tunedLibrary()->multiply(1, 2, 3, x.data(), weights.data(), y.data());
    EXPECT_THAT(y, testing::ElementsAre(4, 4, 0, 0));
}

TEST(ThisComputer, StopsWhenItIsCancelled) {
    int calls = 0;
    EXPECT_FALSE(timeThisComputer([&](double) { return ++calls < 2; }));
    EXPECT_EQ(calls, 2);
}

TEST(ThisComputer, ItsEstimatesReachTheMeasuredRoofs) {
    const ComputerTimings timings{
        40 * kGigabytePerSecond, 0.5 * kTops, std::vector(timedProductShapes().size(), Seconds(1)),
        16 * kGigabyte,          8,           "a library"};
    const auto computer = std::make_shared<const Device>(deviceOfComputer(timings));
    Catalog catalog;
    catalog.add(computer);
    const std::vector<TimedProduct> products = timedProductsOf(*computer, catalog);
    ASSERT_EQ(products.size(), timings.products.size());
    EXPECT_NEAR(products.at(0).estimated.value / (products[0].bytes / timings.bandwidth).value, 1.05, 0.05);
    EXPECT_NEAR(products.at(5).estimated.value / (products[5].operations / timings.peak).value, 1.05, 0.05);
}

TEST(ThisComputer, ServesALanguageModelInThe16BitsThatItComesIn) {
    const auto computer = std::make_shared<const Device>(
        deviceOfComputer({40 * kGigabytePerSecond, 0.5 * kTops, std::vector(timedProductShapes().size(), Seconds(1)),
                          24 * kGigabyte, 8}));
    Catalog catalog;
    catalog.add(computer);
    const Result result = estimate({{.model = "llama-3-8b", .concurrency = 1}, {computer->id}}, catalog).value();
    EXPECT_TRUE(result.fits());
    EXPECT_EQ(result.inputs.setup.weights, Format::Bf16);
}

} // namespace
} // namespace rafter
