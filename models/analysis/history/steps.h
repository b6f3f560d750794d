#pragma once

#include "models/run/metric.h"
#include "models/run/numbers.h"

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
    /// If the last stretch has crept past the threshold: its first runs against its last, where `previous` is its
    /// first.
    std::optional<Step> drift;
    /// The standard deviation of a run about its level, as a share of that level. Absent with too few runs to tell,
    /// and for a series that reaches or crosses zero.
    double noise = noValue;
    /// The same in the series' own unit, only for a series that reaches or crosses zero.
    double absoluteNoise = noValue;

    /// The drift, else the last step; null if there is neither.
    const Step* latestChange() const { return drift ? &*drift : steps.empty() ? nullptr : &steps.back(); }
    /// The standard deviation of a run at `level`, in the series' unit.
    double deviationAt(double level) const { return std::isnan(noise) ? absoluteNoise : noise * std::abs(level); }
};

/// Finds the steps that exceed `threshold` in one value a run; a value that is not finite is a gap.
/// `typicalNoise` is the relative noise of similar series, which a short one leans on. docs/history.md has the method.
Levels findLevels(std::span<const double> values, const Threshold& threshold, double typicalNoise = noValue);

} // namespace benchlens
