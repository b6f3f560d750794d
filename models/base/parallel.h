#pragma once

#include <cstddef>
#include <functional>

namespace benchlens {

/// Inside a task, its share of them.
std::size_t coreCount();

/// Runs `task(0)` to `task(count - 1)` on all cores and waits. Rethrows the first exception.
/// Where tasks are fewer than cores, they share the cores for calls of their own.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

/// The same for many small items: `task(begin, end)` gets blocks of them.
void parallelBlocks(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task);

} // namespace benchlens
