#pragma once

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

namespace rafter {

/// The last few results of a costly pure function. Safe to use from many threads.
template <typename Key, typename Value>
class Recent {
public:
    /// Calls `make` only for a key that is not among them. `key` may be a view that a Key can be made of.
    template <typename Wanted, typename Make>
    Value get(const Wanted& key, const Make& make) {
        std::unique_lock lock(m_mutex);
        const auto known = std::ranges::find_if(m_entries, [&](const Entry& entry) { return key == entry.first; });
        if (known != m_entries.end()) {
            return known->second;
        }
        lock.unlock();
        Value value = make();
        lock.lock();
        m_entries.emplace_front(Key(key), value);
        if (m_entries.size() > kMostEntries) {
            m_entries.pop_back();
        }
        return value;
    }

private:
    using Entry = std::pair<Key, Value>;
    static constexpr std::size_t kMostEntries = 32;

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
};

} // namespace rafter
