#pragma once

#include <cstddef>
#include <functional>

namespace benchlens {

std::size_t coreCount();

/// Runs `task(0)` to `task(count - 1)` on all cores and waits. Rethrows the first exception.
/// A call from inside a task runs on that task's thread alone.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

/// The same for many small items: `task(begin, end)` gets blocks of them.
void parallelBlocks(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task);

} // namespace benchlens
