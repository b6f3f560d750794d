#include "models/stats/case_runs.h"

#include "models/stats/distributions.h"
#include "models/stats/ranks.h"

#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace benchlens {
namespace {

/// A side's location is the mean of its best 30% of runs, rounded up.
std::size_t bestRunCount(std::size_t runs) {
    return (3 * runs + 9) / 10;
}

/// The range leaves out the worst 5% of runs, or outliers would make it grow with their number.
std::size_t rangeRunCount(std::size_t runs) {
    return runs - runs / 20;
}

/// The sample count of the run with the fewest. All runs are read at the quantiles that it allows, since the best
/// of fifty samples would beat the best of five.
std::size_t fewestSamples(const Hypothesis& hypothesis) {
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const auto side : {hypothesis.baseline, hypothesis.candidate})
        for (const Observation& run : side)
            if (std::isfinite(run.value))
                fewest = std::min(fewest, run.samples.size());
    return fewest;
}

std::pair<double, double> medianInterval(const Observation& run, std::size_t fewest) {
    if (fewest < 2)
        return {run.value, run.value};
    thread_local std::vector<double> sorted;
    sorted.assign(run.samples.begin(), run.samples.end());
    std::sort(sorted.begin(), sorted.end());
    const auto count = static_cast<double>(fewest);
    const double rank = std::max(1., (count + 1) / 2 - std::sqrt(count));
    return {atRank(sorted, rank, fewest), atRank(sorted, count + 1 - rank, fewest)};
}

} // namespace

Design designFor(std::size_t baselineRuns, std::size_t candidateRuns) {
    const std::size_t fewer = std::min(baselineRuns, candidateRuns);
    return fewer == 1 ? Design::SingleRun : fewer <= 3 ? Design::Few : Design::Many;
}

CaseRuns::CaseRuns(const Hypothesis& hypothesis, std::size_t firstCandidateSlot) : m_hypothesis(&hypothesis) {
    const std::size_t fewest = fewestSamples(hypothesis);
    m_runs.reserve(hypothesis.baseline.size() + hypothesis.candidate.size());
    for (const bool candidate : {false, true}) {
        auto slot = static_cast<std::uint32_t>(candidate ? firstCandidateSlot : 0);
        for (const Observation& run : candidate ? hypothesis.candidate : hypothesis.baseline) {
            if (std::isfinite(run.value)) {
                const auto [low, high] = medianInterval(run, fewest);
                m_runs.push_back({low, high, slot, candidate});
                ++m_sides[candidate].count;
                if (low <= 0)
                    m_scale = Scale::Difference;
            }
            ++slot;
        }
    }
    for (Run& run : m_runs) {
        if (m_scale == Scale::Ratio)
            run = {std::log(run.best), std::log(run.worst), run.slot, run.candidate};
        if (hypothesis.better == Direction::Higher)
            run = {-run.worst, -run.best, run.slot, run.candidate};
    }
    m_sides = {sideOf(m_sides[0].count), sideOf(m_sides[1].count)};

    sortRuns();
    m_observed = contrast([](const Run& run) { return run.candidate; });
    // Centre the candidate on the baseline, so that a true effect does not widen the permutation distribution.
    for (Run& run : m_runs)
        if (run.candidate)
            run = {run.best - m_observed.loss(), run.worst - m_observed.loss(), run.slot, true};
    sortRuns();
}

void CaseRuns::sortRuns() {
    std::sort(m_runs.begin(), m_runs.end(),
              [](const Run& a, const Run& b) { return std::tie(a.best, a.slot) < std::tie(b.best, b.slot); });
}

CaseRuns::Side CaseRuns::sideOf(std::size_t count) const {
    if (count == 1)
        return {.count = 1};
    const std::size_t kept = rangeRunCount(count);
    // Approximate degrees of freedom, matched to the variance of each range estimator under normality.
    Side side{.count = count,
              .expectedRange = normalScore(static_cast<double>(kept), count) - normalScore(1, count),
              .df = std::pow(static_cast<double>(std::min<std::size_t>(kept, 50) - 1), 0.9)};
    if (designFor(fewer(), fewer()) == Design::Many) {
        const auto best = static_cast<double>(bestRunCount(fewer()));
        side.expectedBestRange = normalScore(matchingRank(best + 1, fewer(), count), count) -
                                 normalScore(matchingRank(1, fewer(), count), count);
        side.df = std::pow(best * static_cast<double>(count) / static_cast<double>(fewer()), 0.8);
    }
    return side;
}

template <typename IsCandidate>
Contrast CaseRuns::contrast(IsCandidate isCandidate) const {
    thread_local std::vector<double> buffer;
    buffer.resize(m_runs.size());
    const std::array sides{std::span(buffer).first(m_sides[0].count), std::span(buffer).last(m_sides[1].count)};
    const std::array kept{rangeRunCount(m_sides[0].count), rangeRunCount(m_sides[1].count)};
    std::array<std::size_t, 2> assigned{};
    std::array worst{-HUGE_VAL, -HUGE_VAL};
    for (const Run& run : m_runs) {
        const bool side = isCandidate(run);
        sides[side][assigned[side]] = run.best;
        if (assigned[side]++ < kept[side])
            worst[side] = std::max(worst[side], run.worst);
    }

    const std::size_t best = bestRunCount(fewer());
    std::array<double, 2> locations{};
    double bestRangeSquares = 0;
    double range = 0;
    for (const bool side : {false, true}) {
        const Side& shape = m_sides[side];
        const double first = atRank(sides[side], 1, fewer());
        double excess = 0;
        for (std::size_t rank = 2; rank <= best; ++rank)
            excess += atRank(sides[side], static_cast<double>(rank), fewer()) - first;
        locations[side] = first + excess / static_cast<double>(best);
        if (shape.expectedRange > 0)
            range += shape.df * std::pow((worst[side] - sides[side].front()) / shape.expectedRange, 2);
        if (shape.expectedBestRange > 0)
            bestRangeSquares +=
                shape.df *
                std::pow(
                    (atRank(sides[side], static_cast<double>(best + 1), fewer()) - first) / shape.expectedBestRange, 2);
    }
    // Ties among the best runs, as from a coarse clock, do not mean zero variance: fall back on the whole range.
    const double whole = std::sqrt(range / df());
    return {locations[0], locations[1], bestRangeSquares > 0 ? std::sqrt(bestRangeSquares / df()) : whole, whole};
}

Contrast CaseRuns::permuted(std::span<const std::uint32_t> order) const {
    enum Role : std::uint8_t { Absent, Baseline, Candidate };
    thread_local std::vector<Role> roles;
    roles.assign(order.size(), m_runs.size() == order.size() ? Baseline : Absent);
    if (m_runs.size() < order.size())
        for (const Run& run : m_runs)
            roles[run.slot] = Baseline;
    std::size_t wanted = m_sides[1].count;
    for (auto slot = order.begin(); wanted > 0; ++slot) {
        if (roles[*slot] == Baseline) {
            roles[*slot] = Candidate;
            --wanted;
        }
    }
    return contrast([role = roles.data()](const Run& run) { return role[run.slot] == Candidate; });
}

double CaseRuns::unitStandardError() const {
    // Under normality, the mean of the best 30% has about twice the variance of the mean of all.
    const double inefficiency = 2 - 1 / static_cast<double>(fewer());
    return std::sqrt(inefficiency / static_cast<double>(m_sides[0].count) +
                     inefficiency / static_cast<double>(m_sides[1].count));
}

double CaseRuns::statisticDf() const {
    // An unusually good run lowers the location and raises the deviation together, so the statistic has lighter tails
    // than Student's t. The factor is from simulations of normal data, with balanced sides of three runs or more.
    const bool balanced = fewer() >= 3 && m_runs.size() <= 3 * fewer();
    return df() * (balanced ? 1.5 : 1);
}

void CaseRuns::addResiduals(std::span<double> sums) const {
    std::array<double, 2> means{};
    for (const Run& run : m_runs)
        means[run.candidate] += run.best / static_cast<double>(m_sides[run.candidate].count);
    double squares = 0;
    for (const Run& run : m_runs)
        squares += std::pow(run.best - means[run.candidate], 2);
    if (squares > 0)
        for (const Run& run : m_runs)
            sums[run.slot] += (run.best - means[run.candidate]) / std::sqrt(squares);
}

double CaseRuns::valueOf(double cost, bool candidate) const {
    const double scaled = m_hypothesis->better == Direction::Higher ? -cost : cost;
    const double value = m_scale == Scale::Ratio ? std::exp(scaled) : scaled;
    // Undo the rounding error of exp(log(x)), so that a size in bytes stays exact.
    for (const Observation& run : candidate ? m_hypothesis->candidate : m_hypothesis->baseline)
        if (std::abs(run.value - value) <= 1e-13 * std::abs(value))
            return run.value;
    return value;
}

Estimate CaseRuns::values() const {
    return {.baseline = valueOf(m_observed.baseline, false),
            .candidate = valueOf(m_observed.candidate, true),
            .baselineCount = static_cast<std::uint32_t>(m_sides[0].count),
            .candidateCount = static_cast<std::uint32_t>(m_sides[1].count),
            .evidence = Evidence::Runs,
            .statistic = Statistic::BestRuns};
}

} // namespace benchlens
