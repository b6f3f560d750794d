#pragma once

#include "models/analysis/evidence/evidence.h"

namespace benchlens {

/// Weighs one run a side by its samples or stated errors, and by the question's `knownNoise`.
Estimate estimateWithinRun(const Observation& baseline, const Observation& candidate, const Question& question,
                           std::size_t comparisons);

} // namespace benchlens
