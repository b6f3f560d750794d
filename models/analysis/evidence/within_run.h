#pragma once

#include "models/analysis/evidence/evidence.h"

#include <cmath>
#include <cstddef>

namespace benchlens {

inline bool hasKnownNoise(const Question& question) {
    return std::isfinite(question.knownNoise) && question.knownNoise >= 0;
}

/// Weighs a question that needs no others: one run a side by its samples or stated errors, or any number of runs
/// by the known noise. Of several runs without known noise it gives the medians alone.
Estimate estimateWithinRun(const Question& question, std::size_t comparisons);

} // namespace benchlens
