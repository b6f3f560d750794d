#pragma once

#include "models/stats/estimate.h"

namespace benchlens {

struct TTest {
    Estimate estimate;
    /// The two-sided p-value before any adjustment for multiple comparisons.
    double unadjustedP = 1;
};

/// Student's two-sample t-test on the logarithm of each run's mean or median, with the variance shrunk toward the
/// suite's. What a pair of runs shares over all cases is taken out of the variance, and never out of the difference.
/// Each hypothesis needs three runs in all.
std::vector<TTest> moderatedTTest(std::span<const Hypothesis> pool, Statistic statistic, const FamilyTraits& traits);

} // namespace benchlens
