#pragma once

#include "models/stats/estimate.h"

namespace benchlens {

/// Welch's t-test of the medians of one run a side, from its samples or reported standard errors, and of their means.
/// For several runs, it gives the medians alone.
Estimate testWithinRun(const Hypothesis& hypothesis, const FamilyTraits& traits);

/// A t-test of the median runs. Its variance is each hypothesis's `knownNoise`, shrunk toward the suite's.
std::vector<Estimate> testAgainstHistory(std::span<const Hypothesis> pool, const FamilyTraits& traits);

} // namespace benchlens
