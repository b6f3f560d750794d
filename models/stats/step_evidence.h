#pragma once

#include "models/base/numbers.h"
#include "models/base/threshold.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The tests that a candidate change point (a cut) must pass to be reported as a step.

namespace benchlens::steps {

using Values = std::span<const double>;

/// In a shorter series, an outlier at either end cannot be told from a step.
inline constexpr std::size_t shortSeries = 12;

/// A series without its gaps.
struct Points {
    explicit Points(Values values);
    std::size_t size() const { return raw.size(); }

    std::vector<std::uint32_t> runs;
    std::vector<double> raw;
    /// Variance-stabilised: logarithms, unless the series reaches or crosses zero.
    std::vector<double> scaled;
    bool logarithmic = false;
    /// What a series that is not logarithmic was divided by, so that no square overflows.
    double unit = 1;
};

/// A change point between the segments [begin, cut) and [cut, end).
struct Split {
    /// The most runs a side that the tests use. Runs further off reflect drift more than the change point.
    static constexpr std::size_t window = 30;

    std::size_t begin = 0;
    std::size_t cut = 0;
    std::size_t end = 0;

    Values left(Values values, std::size_t most = window) const;
    Values right(Values values, std::size_t most = window) const;
};

class ChangePointTests {
public:
    ChangePointTests(const Points& points, const Threshold& threshold, double typicalNoise);

    /// The standard deviation of the scaled values, never zero.
    double noise() const { return m_noise; }
    /// Whether the series is bimodal here: it switches between these two levels so often that this switch is no step.
    bool isBimodal(const Split& split) const;
    /// For a step, Yuen's t over its critical value, so above 1. Otherwise a rank for elimination: spikes lowest, then
    /// by the size of the shift.
    double strength(const Split& split) const;

private:
    bool isSpike(const Split& split, double before, double after) const;
    double yuenRatio(Values left, Values right) const;

    const Points& m_points;
    Threshold m_threshold;
    double m_noise = 0;
    /// The prior for a short series' standard deviation, and its weight in degrees of freedom.
    double m_priorDeviation = 0;
    std::size_t m_priorDf = 0;
};

} // namespace benchlens::steps
