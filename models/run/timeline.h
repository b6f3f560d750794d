#pragma once

#include "models/run/metric.h"

#include <span>
#include <vector>

namespace benchlens {

/// One reading of a machine monitor. What it did not record is not a number.
struct TimelineSample {
    /// Unix seconds.
    double time = 0;
    /// Bytes.
    double ramFree = noValue;
    double swapUsed = noValue;
    /// 1 is normal, 2 a warning and 4 critical.
    float pressure = noValue;
    /// Percent.
    float cpuUser = noValue;
    float cpuSystem = noValue;
    float gpuDevice = noValue;
    float gpuRenderer = noValue;
};

struct Timeline {
    /// The monitor's file, if it is not the run's own.
    std::string source;
    /// In order of time.
    std::vector<TimelineSample> samples;
    /// Seconds between samples, if stated.
    double interval = noValue;

    /// Both ends count. Empty if either is unknown.
    std::span<const TimelineSample> between(double start, double end) const;
};

} // namespace benchlens
