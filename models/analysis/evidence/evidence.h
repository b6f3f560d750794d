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
    SomeRunsWorse,
    /// Past the threshold, but with one run a side, and other cases scatter as far both ways. A loss is then
    /// inconclusive; a gain keeps its verdict.
    Unconfirmed
};

struct Judgement {
    /// Regressed, Improved, Unchanged, Inconclusive or Unjudged.
    Verdict verdict = Verdict::Unjudged;
    Caveat caveat = Caveat::None;
    /// For an inconclusive row, roughly how many more runs a side may settle it; 0 if no sensible number would.
    std::uint16_t moreRuns = 0;
};

/// A threshold that the format or the user gave already allows for the noise between runs, so the scatter of other
/// cases does not overrule it.
Judgement decide(const Estimate& estimate, Direction better, const Threshold& threshold, bool thresholdIsGiven = false);

/// Whether an inconclusive row looks so much worse that a check must not pass on it.
bool isLargeLoss(const Estimate& estimate, Direction better, const Threshold& threshold);

} // namespace benchlens
