#pragma once

#include <span>

// Robust estimators of location and scale. All take finite values, at least one.

namespace benchlens::robust {

/// The median absolute deviation (MAD), scaled to estimate a normal standard deviation.
double deviation(std::span<const double> values);

/// The standard deviation from the median absolute successive difference, which level shifts do not affect. 0 for a
/// single value.
double successiveDeviation(std::span<const double> values);

/// The 20% trimmed mean, with the statistics that Yuen's test needs.
struct TrimmedMean {
    double mean = 0;
    /// The winsorised sum of squares about the trimmed mean.
    double sumOfSquares = 0;
    double kept = 0;
};
TrimmedMean trimmedMean(std::span<const double> values);

} // namespace benchlens::robust
