#include "timing/tally.h"

#include <algorithm>

namespace rafter {

void Tally::add(const Tally& other, double times) {
    time += times * other.time;
    const auto addEach = [times](auto& sums, const auto parts) {
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[index] += times * parts[index];
        }
    };
    addEach(causes, other.causes);
    addEach(losses, other.losses);
    operations += times * other.operations;
    bytes += times * other.bytes;
    matrixBusy += times * other.matrixBusy;
    kernels += times * other.kernels;
}

Bottleneck Tally::limit() const {
    const Tally& spent = *this;
    const std::array byBottleneck{
        spent[Cause::Compute] + spent[Cause::Prefill],
        spent[Cause::Weights] + spent[Cause::KvCache] + spent[Cause::Activations], spent[Cause::Network],
        spent[Cause::Host] + spent[Cause::Fallback] + spent[Cause::Offload], spent[Cause::PowerLimit]};
    return static_cast<Bottleneck>(std::ranges::max_element(byBottleneck) - byBottleneck.begin());
}

} // namespace rafter
