#pragma once

#include "models/analysis/evidence/case_runs.h"

#include <cstddef>
#include <span>

namespace benchlens {

/// Whether a case lends its noise to the others and borrows theirs: not an exact one, nor one without ratios.
bool sharesNoise(const CaseRuns& runs);

/// What a pool of cases knows of noise.
struct SharedNoise {
    double typicalDeviation = 0;
    /// Cases that rise and fall together, as their machine does, count as one.
    double independentCases = 1;
};

SharedNoise sharedNoise(std::span<const CaseRuns> cases, std::size_t slotCount);

/// Gives one case's standard error, from its own deviation and the pool's typical one in equal parts.
class Yardstick {
public:
    /// `rare` is the chance that is small enough to be ignored for one row.
    Yardstick(const CaseRuns& runs, const SharedNoise& shared, double rare);

    double error(const Contrast& contrast) const;
    /// The degrees of freedom of the loss over `error`.
    double freedom(const Contrast& contrast) const;

private:
    double borrowed(const Contrast& contrast) const;

    double m_factor;
    double m_ownFreedom;
    double m_scoreFreedom;
    /// Nothing is typical for a case that does not share noise.
    SharedNoise m_shared;
    /// How many times quieter than it is a case may look by luck.
    double m_luck = 0;
};

} // namespace benchlens
