#pragma once

#include "models/run/run.h"

// What a run's records and its monitor say about the machine.

namespace benchlens {

/// The range and mean of the finite values added. None is a number until there is one.
struct ValueRange {
    double lowest = noValue;
    double highest = noValue;
    double sum = 0;
    std::size_t count = 0;

    void add(double value);
    double mean() const { return count == 0 ? noValue : sum / static_cast<double>(count); }
};

/// What one of the run's records states; not a number if nothing.
double readingOf(const Run& run, const Record& record, const Gauge& gauge);

struct HealthSummary {
    /// Bytes.
    ValueRange swapUsed;
    ValueRange ramFree;
    ValueRange zombies;
    /// Records that state their free RAM or zombies. The next three count among these.
    std::size_t known = 0;
    std::size_t clean = 0;
    std::size_t lowRam = 0;
    std::size_t withZombies = 0;

    double cleanShare() const { return known == 0 ? noValue : static_cast<double>(clean) / static_cast<double>(known); }
};
/// From the records alone, so it is the same with and without a monitor.
HealthSummary summarizeHealth(const Run& run);

/// The monitor's samples while one record ran.
struct GpuUse {
    const Record* record = nullptr;
    std::size_t samples = 0;
    /// Means, in percent.
    double device = noValue;
    double renderer = noValue;
    bool underPressure = false;
};
GpuUse gpuUseOf(const Run& run, const Record& record);
/// Each record that ran and has samples, but for set-up checks, in the file's order.
std::vector<GpuUse> gpuUsePerTest(const Run& run);

/// Anything quicker checks a fixture and loads no model.
inline constexpr double shortestInference = 0.5;
/// Each model's earliest test that ran for at least `shortestInference`, in order of time.
std::vector<GpuUse> coldStarts(const Run& run);

} // namespace benchlens
