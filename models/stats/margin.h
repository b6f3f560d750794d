#pragma once

#include "models/stats/estimate.h"

#include <cmath>
#include <cstdint>

namespace benchlens {

/// The scale of the analysis: logarithmic where all values are positive, else linear.
enum class Scale : std::uint8_t { Ratio, Difference };

inline double distance(double from, double to, Scale scale) {
    return scale == Scale::Ratio ? std::log(to / from) : to - from;
}

/// The margin of error on a `Scale`. The permutation test's critical values make it asymmetric.
struct MarginOfError {
    double down = 0;
    double up = 0;
};

/// The nearest finite float.
float narrowed(double value);

/// Sets the confidence interval, `reach` and `detectable` of an estimate that has its locations.
void applyMargin(Estimate& estimate, MarginOfError margin, Scale scale, Direction better);

} // namespace benchlens
