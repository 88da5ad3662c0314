#include "units/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace rafter {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(count, std::max(std::thread::hardware_concurrency(), 1U)));
    for (auto& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
    for (auto& worker : workers) {
        worker.get();
    }
}

} // namespace rafter
