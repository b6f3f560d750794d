#pragma once

#include "models/stats/case_runs.h"
#include "models/stats/permutations.h"
#include "models/stats/pooled_error.h"

#include <array>
#include <span>
#include <vector>

namespace benchlens {

/// The permutation distribution of the t statistic, pooled over all cases. Runs are permuted whole, which keeps the
/// correlation between cases.
class NullDistribution {
public:
    NullDistribution() = default;
    /// `standardErrors` has one for each case.
    NullDistribution(std::span<const CaseRuns> cases, std::span<const PooledStandardError> standardErrors,
                     std::span<const Permutation> orders);

    /// The expected number of cases whose statistic is at least `statistic` under the null hypothesis, in one
    /// direction. It bounds the family-wise error rate.
    double expectedExceedances(double statistic, bool worse) const;
    /// The critical value: beyond it, `expectedExceedances` is at most `exceedances`.
    double critical(double exceedances, bool worse) const;

private:
    /// Largest first: for the better, and for the worse.
    std::array<std::vector<float>, 2> m_statistics;
    double m_permutationCount = 1;
};

} // namespace benchlens
