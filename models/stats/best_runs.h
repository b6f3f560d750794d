#pragma once

#include "models/stats/estimate.h"

#include <cstddef>
#include <span>
#include <vector>

namespace benchlens {

/// Compares the means of each side's best runs, which one-sided noise leaves alone. The studentised difference must
/// pass both a t-test and a permutation test. All hypotheses have the same `Design`, and pool their variances.
std::vector<Estimate> testBestRuns(std::span<const Hypothesis> pool, std::size_t comparisons);

} // namespace benchlens
