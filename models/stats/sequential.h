#pragma once

#include "models/stats/estimate.h"

// When a row has been measured often enough, if it is tested again after each pair of runs. The rule has no memory: it
// depends only on the estimate from all runs so far.

namespace benchlens {

/// No row is settled on fewer pairs of runs.
inline constexpr std::uint32_t fewestPairs = 3;

/// Whether a change past the threshold is certain enough to stop early. It takes a far smaller p than the last look
/// does (a Haybittle-Peto boundary), so that the looks before it add little to the false alarms.
bool crossesInterimBoundary(const Estimate& estimate);

/// Whether a row that is within its threshold needs no more runs: a worsening of twice the threshold is ruled out.
bool rulesOutLoss(const Estimate& estimate, const Threshold& threshold);

/// Whether the estimate itself is worse by twice the threshold, the worsening that the pairs were to rule out.
bool suggestsLoss(const Estimate& estimate, Direction better, const Threshold& threshold);

} // namespace benchlens
