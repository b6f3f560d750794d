#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace benchlens {

/// A closed stretch of numbers; empty until it includes one.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    /// Ignores what is not finite.
    void include(double value) {
        if (!std::isfinite(value))
            return;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    bool empty() const { return !(low <= high); }
    bool contains(double value) const { return low <= value && value <= high; }
    double length() const { return high - low; }
    double clamp(double value) const { return std::clamp(value, low, high); }
    bool operator==(const Extent&) const = default;
};

/// Maps values to shares of an axis: 0 at its low end and 1 at its high end.
struct AxisScale {
    Extent extent{0, 1};
    bool logarithmic = false;

    /// A scale that holds `values` with a share of room at both ends. It has a length even if they have none, and is
    /// linear if they are not all positive.
    static AxisScale around(Extent values, bool logarithmic = false, double room = 0.05);

    /// Not finite for a value that has no place, such as zero on a logarithmic scale.
    double shareOf(double value) const;
    double valueAt(double share) const;
    AxisScale part(double fromShare, double toShare) const;
    /// Round values within the extent, ascending, no more than `most` (which counts as at least 3).
    /// They are round as multiples of `unit`.
    std::vector<double> ticks(int most, double unit = 1) const;

    bool operator==(const AxisScale&) const = default;
};

/// Whether the values are positive and so far apart that a linear axis would crowd most of them into a corner.
bool suitsLogarithm(Extent values);

} // namespace benchlens
