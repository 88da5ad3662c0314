#pragma once

#include "timing/pass_time.h"

#include <cstdint>
#include <map>
#include <memory>
#include <unordered_map>

namespace rafter {

/// The passes that one plan has timed. A planner tries many loads on the same few layouts, so most of its passes
/// repeat. For one thread.
class PassMemo {
public:
    /// Those of one graph on one executor.
    class Passes {
    public:
        /// As passTime(), for a pass of inference that logs nothing.
        PassTime timeOf(const Graph& graph, const Pass& pass, const Executor& executor, const PassOptions& options);

    private:
        using Key = std::array<std::uint64_t, 13>;
        struct Hash {
            std::size_t operator()(const Key& key) const noexcept;
        };
        std::unordered_map<Key, PassTime, Hash> m_times;
    };

    /// For an executor of that device without a second engine. They last as long as the memo.
    Passes& of(const std::shared_ptr<const Graph>& graph, const std::shared_ptr<const Device>& device,
               const Machine& machine, const Shard& shard);

private:
    struct Entry {
        // Held, so that no other takes their addresses.
        std::shared_ptr<const Graph> graph;
        std::shared_ptr<const Device> device;
        Machine machine;
        Passes passes;
    };
    std::multimap<Shard, Entry> m_entries;
};

} // namespace rafter
