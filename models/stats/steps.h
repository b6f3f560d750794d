#pragma once

#include "models/base/numbers.h"
#include "models/base/threshold.h"

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace benchlens {

/// A lasting change of level in a series.
struct Step {
    /// The first run at the new level.
    std::uint32_t index = 0;
    /// The last run before `index` that has a value.
    std::uint32_t previous = 0;
    /// The medians of the runs next to the step.
    double before = noValue;
    double after = noValue;
    /// False while only the newest run is at the new level: the next one may show it to be a spike.
    bool confirmed = true;

    /// The relative change; absent from a level of zero.
    double change() const { return relativeChange(before, after); }
};

/// The runs from one step to the next.
struct LevelStretch {
    /// The first run with a value, and one past the last.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The median.
    double level = noValue;
};

struct Levels {
    std::vector<Step> steps;
    /// One more than the steps, unless the series has no value at all.
    std::vector<LevelStretch> stretches;
    /// Where the series began: the median of its first few runs.
    double firstLevel = noValue;
    /// Set if the last stretch has a trend that passes the threshold. It compares the first runs with the last, and
    /// `previous` is the first run.
    std::optional<Step> drift;
    /// The coefficient of variation of a run about its level. Absent with too few runs, and for a series that reaches
    /// or crosses zero.
    double noise = noValue;
    /// The same in the series' own unit, only for a series that reaches or crosses zero.
    double absoluteNoise = noValue;

    /// The drift, else the last step; null if there is neither.
    const Step* latestChange() const { return drift ? &*drift : steps.empty() ? nullptr : &steps.back(); }
    /// The standard deviation of a run at `level`, in the series' unit.
    double deviationAt(double level) const { return std::isnan(noise) ? absoluteNoise : noise * std::abs(level); }
};

/// Change-point detection: finds the shifts in level that exceed `threshold`. `values` has one a run, and one that is
/// not finite is a gap. `typicalNoise` is the coefficient of variation of similar series, a prior for a short one.
/// docs/history.md has the method.
Levels findLevels(std::span<const double> values, const Threshold& threshold, double typicalNoise = noValue);

} // namespace benchlens
