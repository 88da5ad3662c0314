#include "calibrate/prior_widths.h"

#include <algorithm>
#include <set>
#include <valarray>

namespace rafter {

PriorWidths bestWidths(Regression regression, std::span<const Sample* const> used) {
    std::set<std::string_view> origins;
    std::ranges::transform(used, std::inserter(origins, origins.end()), &Sample::origin);
    const auto groups = dealOut({origins.begin(), origins.end()});
    const auto lossesUnder = [&](const PriorWidths& widths) {
        regression.setWidths(widths);
        std::valarray<double> losses(groups.size());
        for (std::size_t index = 0; index < groups.size(); ++index) {
            losses[index] =
                regression.lossOutside([&](const Sample& sample) { return !groups[index].contains(sample.origin()); });
        }
        return losses;
    };
    PriorWidths best = kAssumedWidths;
    std::valarray<double> least = lossesUnder(best);
    for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
        for (const double times : {1.5, 1 / 1.5}) {
            PriorWidths tried = best;
            tried.at(layer) = times;
            const std::valarray<double> losses = lossesUnder(tried);
            const std::valarray<bool> gains = losses < least;
            if (losses.sum() < least.sum() && std::ranges::count(gains, true) >= 4) {
                best = tried;
                least = losses;
            }
        }
    }
    return best;
}

} // namespace rafter
