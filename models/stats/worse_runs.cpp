#include "models/stats/worse_runs.h"

#include "models/stats/ranks.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace benchlens {
namespace {

/// A worsening counts if it exceeds this share of the value, or the range of the baseline's runs.
constexpr double minRelativeLoss = 0.2;

/// Signs the values so that higher is better, and sorts them in ascending order.
void sortWorstFirst(std::span<const Observation> runs, Direction better, std::vector<double>& values) {
    values.clear();
    for (const Observation& run : runs)
        if (std::isfinite(run.value))
            values.push_back(better == Direction::Higher ? run.value : -run.value);
    std::sort(values.begin(), values.end());
}

} // namespace

double lossInWorseRuns(const Hypothesis& hypothesis) {
    thread_local std::vector<double> baseline;
    thread_local std::vector<double> candidate;
    sortWorstFirst(hypothesis.baseline, hypothesis.better, baseline);
    sortWorstFirst(hypothesis.candidate, hypothesis.better, candidate);
    const double range = baseline.back() - baseline.front();
    double largest = 0;
    // The baseline's kth worst run is matched with the candidate's (2k - 1)th, and never with its single worst: bad
    // runs must recur, and be about twice as frequent as in the baseline.
    const std::size_t several = std::min<std::size_t>(candidate.size(), 2);
    for (std::size_t rank = 1; 2 * rank - 1 <= candidate.size(); ++rank) {
        const double before =
            candidate.size() == 1 ? baseline.front() : atRank(baseline, static_cast<double>(rank), candidate.size());
        const double after = candidate[std::max(2 * rank - 1, several) - 1];
        if (before - after > std::min(range, minRelativeLoss * std::min(std::abs(before), std::abs(after))))
            largest = std::max(largest, before - after);
    }
    return largest;
}

} // namespace benchlens
