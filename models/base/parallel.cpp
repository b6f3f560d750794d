#include "models/base/parallel.h"

#include <QScopedValueRollback>
#include <QtConcurrentMap>

#include <QThreadPool>
#include <algorithm>
#include <exception>
#include <mutex>
#include <numeric>
#include <vector>

namespace benchlens {
namespace {

/// The cores of the task that this thread runs; 0 outside any.
thread_local std::size_t coresOfTask = 0;

/// Keeps the exception of the earliest task that threw, so that the error does not depend on timing.
/// Its lock also shows ThreadSanitizer that each task has ended, which it cannot see inside a distribution's Qt.
class FirstFailure {
public:
    bool precedes(std::size_t index) {
        const std::scoped_lock lock(m_mutex);
        return m_exception && m_index < index;
    }
    void finish(std::size_t index, const std::exception_ptr& exception) {
        const std::scoped_lock lock(m_mutex);
        if (exception && (!m_exception || index < m_index)) {
            m_exception = exception;
            m_index = index;
        }
    }
    void rethrow() {
        const std::scoped_lock lock(m_mutex);
        if (m_exception)
            std::rethrow_exception(m_exception);
    }

private:
    std::mutex m_mutex;
    std::exception_ptr m_exception;
    std::size_t m_index = 0;
};

} // namespace

std::size_t coreCount() {
    if (coresOfTask > 0)
        return coresOfTask;
    // Unlike the standard library's count, Qt's respects the cores that the process is confined to.
    return static_cast<std::size_t>(std::max(1, QThreadPool::globalInstance()->maxThreadCount()));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    const std::size_t cores = coreCount();
    if (std::min(count, cores) <= 1) {
        for (std::size_t index = 0; index < count; ++index)
            task(index);
        return;
    }
    std::vector<std::size_t> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    FirstFailure failure;
    // A pool of its own, so that a long job elsewhere cannot hold this one up, and ThreadSanitizer sees its threads
    // start.
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(cores));
    QtConcurrent::blockingMap(&pool, indexes, [&](std::size_t index) {
        if (failure.precedes(index))
            return;
        const QScopedValueRollback share(coresOfTask, std::max<std::size_t>(cores / count, 1));
        std::exception_ptr exception;
        try {
            task(index);
        } catch (...) {
            exception = std::current_exception();
        }
        failure.finish(index, exception);
    });
    failure.rethrow();
}

void parallelBlocks(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task) {
    constexpr std::size_t blockSize = 4096;
    parallelFor((count + blockSize - 1) / blockSize,
                [&](std::size_t block) { task(block * blockSize, std::min(count, (block + 1) * blockSize)); });
}

} // namespace benchlens
