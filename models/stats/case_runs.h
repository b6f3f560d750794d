#pragma once

#include "models/stats/estimate.h"
#include "models/stats/margin.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace benchlens {

/// How the standard deviation between runs is estimated, which depends on the smaller side's number of runs. Only cases
/// of one design are pooled.
enum class Design : std::uint8_t {
    /// One run: from the range of the other side.
    SingleRun,
    /// Two or three: from the ranges of both sides.
    Few,
    /// More: from the spacing of the best runs, which outliers among the others do not affect.
    Many
};

Design designFor(std::size_t baselineRuns, std::size_t candidateRuns);

/// Each side's location, the mean of its best runs, and the spread between runs. All are costs: on the case's `Scale`,
/// and negated where higher is better.
struct Contrast {
    double baseline = 0;
    double candidate = 0;
    /// The standard deviation between runs, estimated as the `Design` says.
    double deviation = 0;
    /// The standard deviation estimated from the range of the runs.
    double rangeDeviation = 0;

    double loss() const { return candidate - baseline; }
};

/// One case's runs on both sides, to be contrasted as observed or under a permutation of the side labels. A run's slot
/// is its position among the family's runs, the baseline's first.
class CaseRuns {
public:
    CaseRuns() = default;
    /// At least one side must have several runs. The hypothesis must outlive this.
    CaseRuns(const Hypothesis& hypothesis, std::size_t firstCandidateSlot);

    const Contrast& observed() const { return m_observed; }
    /// The contrast under the null hypothesis: the observed difference is subtracted, and the first slots of `order`
    /// are labelled as the candidate.
    Contrast permuted(std::span<const std::uint32_t> order) const;

    /// The standard error of `Contrast::loss` for a standard deviation of one.
    double unitStandardError() const;
    /// The degrees of freedom of `Contrast::deviation`.
    double df() const { return m_sides[0].df + m_sides[1].df; }
    /// The degrees of freedom of the t statistic, with the case's own standard error.
    double statisticDf() const;
    /// Adds each run's residual from its side's mean to its slot, with the residual vector scaled to unit length.
    void addResiduals(std::span<double> sums) const;

    std::size_t baselineCount() const { return m_sides[0].count; }
    std::size_t candidateCount() const { return m_sides[1].count; }
    Scale scale() const { return m_scale; }
    /// The estimate with its values and counts.
    Estimate values() const;

private:
    struct Run {
        /// The ends of a confidence interval for the run's median.
        double best = 0;
        double worst = 0;
        std::uint32_t slot = 0;
        bool candidate = false;
    };

    struct Side {
        std::size_t count = 0;
        /// The expected range of the runs, and of the best runs, for a standard normal distribution.
        double expectedRange = 0;
        double expectedBestRange = 0;
        double df = 0;
    };

    std::size_t fewer() const { return std::min(m_sides[0].count, m_sides[1].count); }
    void sortRuns();
    Side sideOf(std::size_t count) const;
    double valueOf(double cost, bool candidate) const;
    template <typename IsCandidate>
    Contrast contrast(IsCandidate isCandidate) const;

    const Hypothesis* m_hypothesis = nullptr;
    std::vector<Run> m_runs;
    std::array<Side, 2> m_sides{};
    Contrast m_observed;
    Scale m_scale = Scale::Ratio;
};

} // namespace benchlens
