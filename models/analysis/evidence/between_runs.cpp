#include "models/analysis/evidence/between_runs.h"

#include "models/analysis/evidence/case_runs.h"
#include "models/analysis/evidence/chance_scores.h"
#include "models/analysis/evidence/distributions.h"
#include "models/analysis/evidence/margin.h"
#include "models/analysis/evidence/relabellings.h"
#include "models/analysis/evidence/shared_noise.h"
#include "models/analysis/evidence/worse_runs.h"
#include "models/run/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace benchlens {
namespace {

/// The work that relabelling may take, in runs dealt, between the least and the most relabellings.
constexpr std::size_t dealingBudget = 20'000'000;
constexpr std::size_t fewestRelabellings = 40;
constexpr std::size_t mostRelabellings = 1000;
/// Metrics tend to come in pairs that say the same, such as wall and CPU time, or a time and its rate.
constexpr double metricsAlike = 2;
/// Where the relabellings correct for the number of cases, the t-test is corrected for no more than this many.
constexpr double guardedCases = 5;

/// How strict each of the two tests is.
struct Strictness {
    /// The number of comparisons that the t-test is corrected for.
    double comparisons = 1;
    /// The share of unchanged comparisons in which a score may beat the relabellings, in each direction.
    double level = significance;
};

Strictness strictnessFor(std::span<const CaseRuns> cases, std::size_t comparisons) {
    std::size_t baselineRuns = 0;
    std::size_t candidateRuns = 0;
    for (const CaseRuns& runs : cases) {
        baselineRuns = std::max(baselineRuns, runs.baselineCount());
        candidateRuns = std::max(candidateRuns, runs.candidateCount());
    }
    const double finest = 1 / static_cast<double>(waysToDeal(baselineRuns, candidateRuns, mostRelabellings));
    const auto count = static_cast<double>(cases.size());
    const double metrics = static_cast<double>(comparisons) / count;
    // One run is the worst of eleven one time in eleven, so no test on such runs alone can be stricter than that.
    const double level = std::clamp(finest, significance, 2 * significance) * std::min(1., metricsAlike / metrics);
    if (finest > level)
        return {static_cast<double>(comparisons), level};
    return {metrics * std::min(count, guardedCases), level};
}

/// One case's loss against its noise.
struct Test {
    double error = 0;
    double freedom = 0;
    /// The p-value of the stricter test, corrected as if this were the only change.
    double lonePValue = 0;
};

class Pool {
public:
    Pool(std::span<const Question> questions, std::size_t comparisons);
    std::vector<Estimate> estimates() const;

private:
    Test test(std::size_t index) const;
    double correct(bool worse, std::span<const Test> tests, std::span<Estimate> estimates) const;
    double margin(const Test& test, bool worse, double relief) const;

    std::span<const Question> m_questions;
    std::vector<CaseRuns> m_cases;
    std::vector<Yardstick> m_yardsticks;
    ChanceScores m_chance;
    Strictness m_strictness;
};

Pool::Pool(std::span<const Question> questions, std::size_t comparisons)
    : m_questions(questions), m_cases(questions.size()) {
    std::size_t baselineSlots = 0;
    std::size_t candidateSlots = 0;
    for (const Question& question : questions) {
        baselineSlots = std::max(baselineSlots, question.baseline.size());
        candidateSlots = std::max(candidateSlots, question.candidate.size());
    }
    parallelBlocks(questions.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            m_cases[index] = CaseRuns(questions[index], baselineSlots);
    });
    m_strictness = strictnessFor(m_cases, comparisons);

    const std::size_t slotCount = baselineSlots + candidateSlots;
    const SharedNoise shared = sharedNoise(m_cases, slotCount);
    m_yardsticks.reserve(m_cases.size());
    for (const CaseRuns& runs : m_cases)
        m_yardsticks.emplace_back(runs, shared, significance / static_cast<double>(comparisons));

    const std::size_t most =
        std::clamp(dealingBudget / (slotCount * m_cases.size()), fewestRelabellings, mostRelabellings);
    m_chance = ChanceScores(m_cases, m_yardsticks, relabellings(baselineSlots, candidateSlots, most));
}

Test Pool::test(std::size_t index) const {
    const Contrast& contrast = m_cases[index].observed();
    Test result{.error = m_yardsticks[index].error(contrast), .freedom = m_yardsticks[index].freedom(contrast)};
    if (result.error > 0) {
        const double score = std::abs(contrast.loss()) / result.error;
        result.lonePValue =
            std::max(studentP(score, result.freedom) * m_strictness.comparisons,
                     m_chance.rowsReaching(score, contrast.loss() > 0) * significance / m_strictness.level);
    }
    return result;
}

/// Benjamini and Hochberg's correction of the noisy cases that moved one way: the more of them stand out, the less
/// each must. Gives them their p, and returns the factor by which the tests were eased.
double Pool::correct(bool worse, std::span<const Test> tests, std::span<Estimate> estimates) const {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const double loss = m_cases[index].observed().loss();
        if (loss != 0 && (loss > 0) == worse && tests[index].error > 0)
            ranked.emplace_back(tests[index].lonePValue, index);
    }
    std::sort(ranked.begin(), ranked.end());
    // A drift of the machine moves every case at once, and must not ease the tests without limit:
    // at most a quarter of the cases count, and the t-test is never easier than an uncorrected one.
    const double mostRelief = std::clamp(static_cast<double>(m_cases.size()) / 4, 1., m_strictness.comparisons);
    double p = 1;
    double relief = 1;
    for (std::size_t rank = ranked.size(); rank > 0; --rank) {
        const auto [lonePValue, index] = ranked[rank - 1];
        const double discoveries = std::min(static_cast<double>(rank), mostRelief);
        p = std::min(p, lonePValue / discoveries);
        estimates[index].p = static_cast<float>(p);
        if (isSignificant(estimates[index].p))
            relief = std::max(relief, discoveries);
    }
    return relief;
}

double Pool::margin(const Test& test, bool worse, double relief) const {
    return test.error * std::max(studentCritical(significance * relief / m_strictness.comparisons, test.freedom),
                                 m_chance.critical(m_strictness.level * relief, worse));
}

std::vector<Estimate> Pool::estimates() const {
    std::vector<Estimate> estimates(m_cases.size());
    std::vector<Test> tests(m_cases.size());
    parallelBlocks(m_cases.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            tests[index] = test(index);
            estimates[index] = m_cases[index].values();
            // This stays the p of an exact case: any move is real.
            estimates[index].p = m_cases[index].observed().loss() == 0 ? 1 : 0;
            estimates[index].hintedLoss = narrowed(lossInWorseRuns(m_questions[index]));
        }
    });
    const std::array relief{correct(false, tests, estimates), correct(true, tests, estimates)};
    for (std::size_t index = 0; index < m_cases.size(); ++index) {
        const Direction better = m_questions[index].better;
        const bool downIsWorse = better == Direction::Higher;
        const Margin both{.down = margin(tests[index], downIsWorse, relief[downIsWorse]),
                          .up = margin(tests[index], !downIsWorse, relief[!downIsWorse])};
        applyMargin(estimates[index], both, m_cases[index].scale(), better);
        // Runs so unlike that not even a tenfold change would show rule out no loss, unless the sides are the same.
        constexpr float blind = 10;
        const Question& question = m_questions[index];
        const auto sameValue = [](const Observation& a, const Observation& b) {
            return a.value == b.value || (std::isnan(a.value) && std::isnan(b.value));
        };
        if (estimates[index].detectable > blind && estimates[index].p > significance &&
            !std::is_permutation(question.baseline.begin(), question.baseline.end(), question.candidate.begin(),
                                 question.candidate.end(), sameValue))
            estimates[index].hintedLoss = std::numeric_limits<float>::infinity();
    }
    return estimates;
}

} // namespace

std::vector<Estimate> estimateBetweenRuns(std::span<const Question> pool, std::size_t comparisons) {
    return Pool(pool, comparisons).estimates();
}

} // namespace benchlens
