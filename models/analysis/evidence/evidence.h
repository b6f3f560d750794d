#pragma once

#include "models/analysis/verdict.h"
#include "models/stats/estimate.h"

#include <cstdint>

// Judging has two stages. `estimate` does the statistics and knows no threshold. `decide` is cheap, so that a new
// threshold re-judges every row at once.

namespace benchlens {

/// Why a verdict is not what the change and the threshold alone would give.
enum class Caveat : std::uint8_t {
    None,
    /// Past the threshold, but not significant.
    WithinNoise,
    /// Under the threshold, but the data suggest a much larger change, or could not rule one out.
    TooNoisy,
    /// The best runs held, but several others became much worse.
    SomeRunsWorse
};

struct Judgement {
    /// Regressed, Improved, Unchanged, Inconclusive or Unjudged.
    Verdict verdict = Verdict::Unjudged;
    Caveat caveat = Caveat::None;
    /// For an inconclusive row, roughly how many more runs a side would settle it.
    std::uint16_t moreRuns = 0;
};

Judgement decide(const Estimate& estimate, Direction better, const Threshold& threshold);

} // namespace benchlens
