#include "models/analysis/evidence/worse_runs.h"

#include "models/analysis/evidence/ranks.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace benchlens {
namespace {

/// A loss counts if it is this share of the value, or more than the whole range of the baseline's runs.
constexpr double muchWorse = 0.2;

/// Gives the runs' values a sign that makes more better, and sorts the worst first.
void sortWorstFirst(std::span<const Observation> runs, Direction better, std::vector<double>& merits) {
    merits.clear();
    for (const Observation& run : runs)
        if (std::isfinite(run.value))
            merits.push_back(better == Direction::Higher ? run.value : -run.value);
    std::sort(merits.begin(), merits.end());
}

} // namespace

double lossInWorseRuns(const Question& question) {
    thread_local std::vector<double> baseline;
    thread_local std::vector<double> candidate;
    sortWorstFirst(question.baseline, question.better, baseline);
    sortWorstFirst(question.candidate, question.better, candidate);
    const double range = baseline.back() - baseline.front();
    double largest = 0;
    // A level is suspect if the candidate reaches it several times, and over twice as often as the baseline nears it.
    const std::size_t several = std::min<std::size_t>(candidate.size(), 2);
    for (std::size_t rank = 1; 2 * rank - 1 <= candidate.size(); ++rank) {
        const double before =
            candidate.size() == 1 ? baseline.front() : atRank(baseline, static_cast<double>(rank), candidate.size());
        const double after = candidate[std::max(2 * rank - 1, several) - 1];
        if (before - after > std::min(range, muchWorse * std::min(std::abs(before), std::abs(after))))
            largest = std::max(largest, before - after);
    }
    return largest;
}

} // namespace benchlens
