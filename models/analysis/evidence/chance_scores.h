#pragma once

#include "models/analysis/evidence/case_runs.h"
#include "models/analysis/evidence/relabellings.h"
#include "models/analysis/evidence/shared_noise.h"

#include <array>
#include <span>
#include <vector>

namespace benchlens {

/// The scores that noise alone gives: each case's loss over its standard error, in every relabelling of the runs.
class ChanceScores {
public:
    ChanceScores() = default;
    /// `yardsticks` has one for each case.
    ChanceScores(std::span<const CaseRuns> cases, std::span<const Yardstick> yardsticks,
                 std::span<const Relabelling> orders);

    /// How many rows of an unchanged comparison reach `score`, on average, for the worse or for the better.
    double rowsReaching(double score, bool worse) const;
    /// The score beyond which `rowsReaching` is at most `rows`.
    double critical(double rows, bool worse) const;

private:
    /// Largest first: for the better, and for the worse.
    std::array<std::vector<float>, 2> m_scores;
    double m_relabellings = 1;
};

} // namespace benchlens
