#pragma once

#include "models/analysis/evidence/evidence.h"

#include <cmath>
#include <cstdint>

namespace benchlens {

/// Noise is weighed in ratios where all values are positive, else in differences.
enum class Scale : std::uint8_t { Ratio, Difference };

inline double distance(double from, double to, Scale scale) {
    return scale == Scale::Ratio ? std::log(to / from) : to - from;
}

/// How far noise alone may move the candidate from the baseline, on a `Scale`.
struct Margin {
    double down = 0;
    double up = 0;
};

/// The nearest finite float.
float narrowed(double value);

/// Gives an estimate that has its values the interval, `reach` and `detectable` that follow from a margin.
void applyMargin(Estimate& estimate, Margin margin, Scale scale, Direction better);

} // namespace benchlens
