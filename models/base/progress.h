#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>

namespace benchlens {

class Cancelled : public std::exception {};

/// Shared by a job and whoever waits for it; safe on any thread.
class Progress {
public:
    void expect(std::uint64_t bytes) { m_total += bytes; }
    /// Throws `Cancelled` once `cancel` has been called.
    void advance(std::uint64_t bytes) {
        m_done += bytes;
        if (m_cancelled)
            throw Cancelled();
    }
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled; }
    double fraction() const {
        return m_total == 0 ? 0 : std::min(1.0, static_cast<double>(m_done) / static_cast<double>(m_total));
    }

private:
    std::atomic<std::uint64_t> m_total = 0;
    std::atomic<std::uint64_t> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace benchlens
