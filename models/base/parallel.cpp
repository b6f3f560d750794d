#include "models/base/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace benchlens {
namespace {
thread_local bool insideTask = false;
}

std::size_t coreCount() {
    // Unlike the standard library's count, Qt's respects the cores that the process is confined to.
    static const auto cores = static_cast<std::size_t>(std::max(1, QThread::idealThreadCount()));
    return cores;
}

// Not QtConcurrent: ThreadSanitizer cannot see the locks inside a distribution's Qt, and reports races in every map.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    const std::size_t threadCount = insideTask ? 1 : std::min(count, coreCount());
    if (threadCount <= 1) {
        for (std::size_t index = 0; index < count; ++index)
            task(index);
        return;
    }

    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    std::size_t failedTask = count;
    const auto work = [&] {
        insideTask = true;
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                task(index);
            } catch (...) {
                next = count;
                // The earliest task's, so that the error does not depend on timing.
                const std::lock_guard lock(mutex);
                if (index < failedTask) {
                    failedTask = index;
                    failure = std::current_exception();
                }
            }
        }
        insideTask = false;
    };
    std::vector<std::thread> threads;
    while (threads.size() + 1 < threadCount)
        threads.emplace_back(work);
    work();
    for (std::thread& thread : threads)
        thread.join();
    if (failure)
        std::rethrow_exception(failure);
}

void parallelBlocks(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task) {
    constexpr std::size_t blockSize = 4096;
    parallelFor((count + blockSize - 1) / blockSize,
                [&](std::size_t block) { task(block * blockSize, std::min(count, (block + 1) * blockSize)); });
}

} // namespace benchlens
