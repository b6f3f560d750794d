#pragma once

#include "models/stats/case_runs.h"

#include <cstddef>
#include <span>

namespace benchlens {

/// Whether a case takes part in pooling: it must be on the log scale, and have non-zero variance.
bool isPooled(const CaseRuns& runs);

/// The variance estimate that the cases of one metric share.
struct PooledDeviation {
    double median = 0;
    /// The effective number of independent cases: n for uncorrelated residuals, 1 for perfectly correlated ones.
    double effectiveCases = 1;
};

PooledDeviation pooledDeviation(std::span<const CaseRuns> cases, std::size_t slotCount);

/// One case's standard error, from the mean of its own variance and the pool's, as in a moderated t-test.
class PooledStandardError {
public:
    /// `rowLevel` is the Bonferroni-adjusted significance level of one row.
    PooledStandardError(const CaseRuns& runs, const PooledDeviation& pooled, double rowLevel);

    double standardError(const Contrast& contrast) const;
    /// The degrees of freedom of the t statistic.
    double df(const Contrast& contrast) const;

private:
    double cappedPooledDeviation(const Contrast& contrast) const;

    double m_unitStandardError;
    double m_ownDf;
    double m_statisticDf;
    /// Zero for a case that is not pooled.
    PooledDeviation m_pooled;
    /// The pooled deviation is capped at this multiple of the case's own: a larger ratio is not sampling error.
    double m_maxDeviationRatio = 0;
};

} // namespace benchlens
