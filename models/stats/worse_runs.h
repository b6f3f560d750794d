#pragma once

#include "models/stats/estimate.h"

namespace benchlens {

/// Compares the worse tails of the two sides' runs, which the best-run means ignore. Returns the largest worsening
/// between matched order statistics, in the metric's unit, or zero if none is large.
double lossInWorseRuns(const Hypothesis& hypothesis);

} // namespace benchlens
