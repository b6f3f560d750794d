#include "models/stats/best_runs.h"

#include "models/base/parallel.h"
#include "models/stats/case_runs.h"
#include "models/stats/distributions.h"
#include "models/stats/margin.h"
#include "models/stats/multiplicity.h"
#include "models/stats/null_distribution.h"
#include "models/stats/permutations.h"
#include "models/stats/pooled_error.h"
#include "models/stats/worse_runs.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace benchlens {
namespace {

/// The number of permutations is this budget over (runs × cases), within the two bounds below.
constexpr std::size_t permutationBudget = 20'000'000;
constexpr std::size_t minPermutations = 40;
constexpr std::size_t maxPermutations = 1000;
/// Where the permutation test adjusts for the number of cases, the t-test's Bonferroni factor counts at most this many.
constexpr double maxBonferroniCases = 5;

/// The permutation test's nominal one-sided level. Centring each case makes the test about 1.5 times as liberal on
/// recorded noise, so this gives the one side of a two-sided test.
constexpr double nominalLevel = significance / 3;

/// The multiplicity adjustments of the two tests.
struct Multiplicity {
    /// What the t-test's p-value is multiplied by.
    double bonferroniFactor = 1;
    /// The permutation test's one-sided family-wise error rate for this metric.
    double permutationLevel = significance;
};

Multiplicity multiplicityFor(std::span<const CaseRuns> cases, std::size_t comparisons) {
    std::size_t baselineRuns = 0;
    std::size_t candidateRuns = 0;
    for (const CaseRuns& runs : cases) {
        baselineRuns = std::max(baselineRuns, runs.baselineCount());
        candidateRuns = std::max(candidateRuns, runs.candidateCount());
    }
    const double minAttainableP =
        1 / static_cast<double>(assignmentCount(baselineRuns, candidateRuns, maxPermutations));
    const auto count = static_cast<double>(cases.size());
    const double metrics = static_cast<double>(comparisons) / count;
    // Never below the smallest attainable p-value: 1/11 for one run against ten.
    const double level =
        std::clamp(minAttainableP, nominalLevel, 2 * significance) * std::min(1., correlatedMetrics / metrics);
    if (minAttainableP > level)
        return {static_cast<double>(comparisons), level};
    return {metrics * std::min(count, maxBonferroniCases), level};
}

/// The test of one case.
struct CaseTest {
    double standardError = 0;
    double df = 0;
    /// The larger of the two tests' adjusted p-values, before the Benjamini-Hochberg step.
    double familywiseP = 0;
};

class Pool {
public:
    Pool(std::span<const Hypothesis> hypotheses, std::size_t comparisons);
    std::vector<Estimate> estimates() const;

private:
    CaseTest test(std::size_t index) const;

    double margin(const CaseTest& test, bool worse, double bhFactor) const;

    std::span<const Hypothesis> m_hypotheses;
    std::vector<CaseRuns> m_cases;
    std::vector<PooledStandardError> m_standardErrors;
    NullDistribution m_null;
    Multiplicity m_multiplicity;
};

Pool::Pool(std::span<const Hypothesis> hypotheses, std::size_t comparisons)
    : m_hypotheses(hypotheses), m_cases(hypotheses.size()) {
    std::size_t baselineSlots = 0;
    std::size_t candidateSlots = 0;
    for (const Hypothesis& hypothesis : hypotheses) {
        baselineSlots = std::max(baselineSlots, hypothesis.baseline.size());
        candidateSlots = std::max(candidateSlots, hypothesis.candidate.size());
    }
    parallelBlocks(hypotheses.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            m_cases[index] = CaseRuns(hypotheses[index], baselineSlots);
    });
    m_multiplicity = multiplicityFor(m_cases, comparisons);

    const std::size_t slotCount = baselineSlots + candidateSlots;
    const PooledDeviation pooled = pooledDeviation(m_cases, slotCount);
    m_standardErrors.reserve(m_cases.size());
    for (const CaseRuns& runs : m_cases)
        m_standardErrors.emplace_back(runs, pooled, significance / static_cast<double>(comparisons));

    const std::size_t most =
        std::clamp(permutationBudget / (slotCount * m_cases.size()), minPermutations, maxPermutations);
    m_null = NullDistribution(m_cases, m_standardErrors, permutations(baselineSlots, candidateSlots, most));
}

CaseTest Pool::test(std::size_t index) const {
    const Contrast& contrast = m_cases[index].observed();
    CaseTest result{.standardError = m_standardErrors[index].standardError(contrast),
                    .df = m_standardErrors[index].df(contrast)};
    if (result.standardError > 0) {
        const double statistic = std::abs(contrast.loss()) / result.standardError;
        result.familywiseP = std::max(studentP(statistic, result.df) * m_multiplicity.bonferroniFactor,
                                      m_null.expectedExceedances(statistic, contrast.loss() > 0) * significance /
                                          m_multiplicity.permutationLevel);
    }
    return result;
}

double Pool::margin(const CaseTest& test, bool worse, double bhFactor) const {
    return test.standardError *
           std::max(studentCritical(significance * bhFactor / m_multiplicity.bonferroniFactor, test.df),
                    m_null.critical(m_multiplicity.permutationLevel * bhFactor, worse));
}

std::vector<Estimate> Pool::estimates() const {
    std::vector<Estimate> estimates(m_cases.size());
    std::vector<CaseTest> tests(m_cases.size());
    std::vector<DirectedP> adjusted(m_cases.size());
    parallelBlocks(m_cases.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            tests[index] = test(index);
            estimates[index] = m_cases[index].values();
            estimates[index].tailLoss = narrowed(lossInWorseRuns(m_hypotheses[index]));
            // With zero variance, any difference is significant.
            const double loss = m_cases[index].observed().loss();
            adjusted[index] = {loss == 0 ? 1 : tests[index].familywiseP, tests[index].standardError > 0 ? loss : 0};
        }
    });
    const StepUp stepUp = benjaminiHochberg(adjusted, m_multiplicity.bonferroniFactor);
    for (std::size_t index = 0; index < m_cases.size(); ++index) {
        const CaseTest& result = tests[index];
        const Direction better = m_hypotheses[index].better;
        const double worseBy = margin(result, true, stepUp.worse);
        const double betterBy = margin(result, false, stepUp.better);
        estimates[index].p = static_cast<float>(adjusted[index].p);
        applyMargin(estimates[index],
                    better == Direction::Higher ? MarginOfError{worseBy, betterBy} : MarginOfError{betterBy, worseBy},
                    m_cases[index].scale(), better);
        setLossBound(estimates[index], result.standardError * studentCritical(significance, result.df),
                     m_cases[index].scale(), better);
        // A test that could not detect a tenfold change is no evidence of equality, unless the data are identical.
        constexpr float maxDetectable = 10;
        const Hypothesis& hypothesis = m_hypotheses[index];
        const auto sameValue = [](const Observation& a, const Observation& b) {
            return a.value == b.value || (std::isnan(a.value) && std::isnan(b.value));
        };
        if (estimates[index].detectable > maxDetectable && estimates[index].p > significance &&
            !std::is_permutation(hypothesis.baseline.begin(), hypothesis.baseline.end(), hypothesis.candidate.begin(),
                                 hypothesis.candidate.end(), sameValue))
            estimates[index].tailLoss = std::numeric_limits<float>::infinity();
    }
    return estimates;
}

} // namespace

std::vector<Estimate> testBestRuns(std::span<const Hypothesis> pool, std::size_t comparisons) {
    return Pool(pool, comparisons).estimates();
}

} // namespace benchlens
