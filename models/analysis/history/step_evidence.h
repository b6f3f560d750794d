#pragma once

#include "models/run/metric.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The tests that a proposed cut must pass to be a step. Used by steps.cpp alone.

namespace benchlens::steps {

using Values = std::span<const double>;

/// A series shorter than this cannot tell a spike at either end from a step.
inline constexpr std::size_t shortSeries = 12;

/// A series without its gaps.
struct Points {
    explicit Points(Values values);
    std::size_t size() const { return raw.size(); }

    std::vector<std::uint32_t> runs;
    std::vector<double> raw;
    /// On a scale where noise is the same at every level: logarithms, unless the series reaches or crosses zero.
    std::vector<double> scaled;
    bool logarithmic = false;
    /// What a series that is not logarithmic was divided by, so that no square overflows.
    double unit = 1;
};

/// A cut between the stretches [begin, cut) and [cut, end).
struct Site {
    /// How many runs a side testify to a cut. Runs further off say more about drift than about the cut.
    static constexpr std::size_t window = 30;

    std::size_t begin = 0;
    std::size_t cut = 0;
    std::size_t end = 0;

    Values left(Values values, std::size_t most = window) const;
    Values right(Values values, std::size_t most = window) const;
};

class Judge {
public:
    Judge(const Points& points, const Threshold& threshold, double typicalNoise);

    /// The noise of the scaled values, never zero.
    double noise() const { return m_noise; }
    /// Whether the series goes back and forth between these two levels so often that this cut is nothing special.
    bool isFlip(const Site& site) const;
    /// Above 1 for a step. Below that, it orders cuts for removal: spikes first, then the smallest.
    double strength(const Site& site) const;

private:
    bool isSpike(const Site& site, double before, double after) const;
    double contrast(Values left, Values right) const;

    const Points& m_points;
    Threshold m_threshold;
    double m_noise = 0;
    /// What a short series' noise is taken to be until its own runs say otherwise, and how many runs that is worth.
    double m_expectedNoise = 0;
    std::size_t m_expectedNoiseWeight = 0;
};

} // namespace benchlens::steps
