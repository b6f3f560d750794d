#include "models/analysis/evidence/case_runs.h"

#include "models/analysis/evidence/distributions.h"
#include "models/analysis/evidence/ranks.h"

#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace benchlens {
namespace {

/// The floor is the mean of the best three in ten runs.
std::size_t floorRuns(std::size_t runs) {
    return (3 * runs + 9) / 10;
}

/// The range of a long series leaves out its worst twentieth, or it would only ever grow.
std::size_t rangeRuns(std::size_t runs) {
    return runs - runs / 20;
}

/// The sample count of the run with the fewest. All runs are read at the quantiles that it allows, since the best
/// of fifty samples would beat the best of five.
std::size_t fewestSamples(const Question& question) {
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const auto side : {question.baseline, question.candidate})
        for (const Observation& run : side)
            if (std::isfinite(run.value))
                fewest = std::min(fewest, run.samples.size());
    return fewest;
}

std::pair<double, double> medianRange(const Observation& run, std::size_t fewest) {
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
    return fewer == 1 ? Design::Lone : fewer <= 3 ? Design::Few : Design::Many;
}

CaseRuns::CaseRuns(const Question& question, std::size_t firstCandidateSlot) : m_question(&question) {
    const std::size_t fewest = fewestSamples(question);
    m_runs.reserve(question.baseline.size() + question.candidate.size());
    for (const bool candidate : {false, true}) {
        auto slot = static_cast<std::uint32_t>(candidate ? firstCandidateSlot : 0);
        for (const Observation& run : candidate ? question.candidate : question.baseline) {
            if (std::isfinite(run.value)) {
                const auto [low, high] = medianRange(run, fewest);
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
        if (question.better == Direction::Higher)
            run = {-run.worst, -run.best, run.slot, run.candidate};
    }
    m_sides = {sideOf(m_sides[0].count), sideOf(m_sides[1].count)};

    sortRuns();
    m_observed = contrast([](const Run& run) { return run.candidate; });
    // A real change must not pass for noise when the runs are dealt anew.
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
    const std::size_t kept = rangeRuns(count);
    // The degrees of freedom follow how much each measure varies for normal noise.
    Side side{.count = count,
              .normalRange = normalScore(static_cast<double>(kept), count) - normalScore(1, count),
              .freedom = std::pow(static_cast<double>(std::min<std::size_t>(kept, 50) - 1), 0.9)};
    if (designFor(fewer(), fewer()) == Design::Many) {
        const auto best = static_cast<double>(floorRuns(fewer()));
        side.normalScatter = normalScore(matchingRank(best + 1, fewer(), count), count) -
                             normalScore(matchingRank(1, fewer(), count), count);
        side.freedom = std::pow(best * static_cast<double>(count) / static_cast<double>(fewer()), 0.8);
    }
    return side;
}

template <typename IsCandidate>
Contrast CaseRuns::contrast(IsCandidate isCandidate) const {
    thread_local std::vector<double> buffer;
    buffer.resize(m_runs.size());
    const std::array sides{std::span(buffer).first(m_sides[0].count), std::span(buffer).last(m_sides[1].count)};
    const std::array kept{rangeRuns(m_sides[0].count), rangeRuns(m_sides[1].count)};
    std::array<std::size_t, 2> dealt{};
    std::array worst{-HUGE_VAL, -HUGE_VAL};
    for (const Run& run : m_runs) {
        const bool side = isCandidate(run);
        sides[side][dealt[side]] = run.best;
        if (dealt[side]++ < kept[side])
            worst[side] = std::max(worst[side], run.worst);
    }

    const std::size_t best = floorRuns(fewer());
    std::array<double, 2> floors{};
    double scatter = 0;
    double range = 0;
    for (const bool side : {false, true}) {
        const Side& shape = m_sides[side];
        const double first = atRank(sides[side], 1, fewer());
        double excess = 0;
        for (std::size_t rank = 2; rank <= best; ++rank)
            excess += atRank(sides[side], static_cast<double>(rank), fewer()) - first;
        floors[side] = first + excess / static_cast<double>(best);
        if (shape.normalRange > 0)
            range += shape.freedom * std::pow((worst[side] - sides[side].front()) / shape.normalRange, 2);
        if (shape.normalScatter > 0)
            scatter += shape.freedom * std::pow((atRank(sides[side], static_cast<double>(best + 1), fewer()) - first) /
                                                    shape.normalScatter,
                                                2);
    }
    // Best runs that tie, as a coarse clock makes them, do not show that there is no noise.
    const double whole = std::sqrt(range / freedom());
    return {floors[0], floors[1], scatter > 0 ? std::sqrt(scatter / freedom()) : whole, whole};
}

Contrast CaseRuns::relabelled(std::span<const std::uint32_t> order) const {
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

double CaseRuns::errorFactor() const {
    // For normal noise, a floor of many runs varies about twice as much as their mean.
    const double inefficiency = 2 - 1 / static_cast<double>(fewer());
    return std::sqrt(inefficiency / static_cast<double>(m_sides[0].count) +
                     inefficiency / static_cast<double>(m_sides[1].count));
}

double CaseRuns::scoreFreedom() const {
    // A lucky best run widens the deviation as it lowers the floor, which thins the score's tails. Simulated normal
    // noise bears this out for sides of like size, from three runs on.
    const bool alike = fewer() >= 3 && m_runs.size() <= 3 * fewer();
    return freedom() * (alike ? 1.5 : 1);
}

void CaseRuns::addDepartures(std::span<double> sums) const {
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
    const double scaled = m_question->better == Direction::Higher ? -cost : cost;
    const double value = m_scale == Scale::Ratio ? std::exp(scaled) : scaled;
    // A size must come back from its logarithm to the byte.
    for (const Observation& run : candidate ? m_question->candidate : m_question->baseline)
        if (std::abs(run.value - value) <= 1e-13 * std::abs(value))
            return run.value;
    return value;
}

Estimate CaseRuns::values() const {
    return {.baseline = valueOf(m_observed.baseline, false),
            .candidate = valueOf(m_observed.candidate, true),
            .baselineCount = static_cast<std::uint32_t>(m_sides[0].count),
            .candidateCount = static_cast<std::uint32_t>(m_sides[1].count),
            .evidence = Evidence::Runs};
}

} // namespace benchlens
