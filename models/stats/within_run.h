#pragma once

#include "models/stats/estimate.h"

#include <cmath>
#include <cstddef>

namespace benchlens {

inline bool hasKnownNoise(const Question& question) {
    return std::isfinite(question.knownNoise) && question.knownNoise >= 0;
}

/// Estimates a question without pooling: one run a side from its samples or reported standard errors, or any number of
/// runs from `knownNoise`. For several runs without that, it gives the medians alone.
Estimate estimateWithinRun(const Question& question, std::size_t comparisons);

} // namespace benchlens
