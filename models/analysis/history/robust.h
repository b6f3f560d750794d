#pragma once

#include <span>

// Estimates of level and spread that a few wild values do not move. All take finite values, at least one.

namespace benchlens::robust {

/// The standard deviation about the median, from the median absolute deviation.
double deviation(std::span<const double> values);

/// The standard deviation from one value to the next, which changes of level leave alone. 0 for a single value.
double successiveDeviation(std::span<const double> values);

/// A mean without the outer fifths, and what Yuen's test needs to know of it.
struct TrimmedMean {
    double mean = 0;
    /// About the mean, with the outer fifths moved in to the nearest value kept.
    double sumOfSquares = 0;
    double kept = 0;
};
TrimmedMean trimmedMean(std::span<const double> values);

} // namespace benchlens::robust
