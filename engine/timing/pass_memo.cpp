#include "timing/pass_memo.h"

#include <algorithm>
#include <bit>
#include <boost/container_hash/hash.hpp>

namespace rafter {

std::size_t PassMemo::Passes::Hash::operator()(const Key& key) const noexcept {
    return boost::hash_value(key);
}

PassTime PassMemo::Passes::timeOf(const Graph& graph, const Pass& pass, const Executor& executor,
                                  const PassOptions& options) {
    // Bound by name, so that a new member of a pass cannot be left out of its key.
    const auto& [samples, prefill, decode, logits, sourceTokens, encoded, training] = pass;
    const auto& [front, layers, back] = options.shares;
    const auto [known, isNew] = m_times.try_emplace(std::bit_cast<Key>(
        std::array{samples, prefill.sequences, prefill.tokens, prefill.context, decode.sequences, decode.tokens,
                   decode.context, logits, sourceTokens, encoded, front, layers, back}));
    if (isNew) {
        known->second = passTime(graph, pass, executor, options);
    }
    return known->second;
}

PassMemo::Passes& PassMemo::of(const std::shared_ptr<const Graph>& graph, const std::shared_ptr<const Device>& device,
                               const Machine& machine, const Shard& shard) {
    const auto [first, last] = m_entries.equal_range(shard);
    const auto found = std::find_if(first, last, [&](const auto& known) {
        const Entry& entry = known.second;
        // The stages of a pipeline differ only in where their weights live, so that is compared first.
        return entry.machine.residency() == machine.residency() && entry.machine == machine && entry.graph == graph &&
               entry.device == device;
    });
    return (found != last ? found : m_entries.emplace_hint(first, shard, Entry{graph, device, machine}))->second.passes;
}

} // namespace rafter
