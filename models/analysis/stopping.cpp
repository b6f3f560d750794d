#include "models/analysis/stopping.h"

#include "models/stats/margin.h"
#include "models/stats/sequential.h"

#include <algorithm>

namespace benchlens {
namespace {

bool isDecided(const Row& row) {
    if (!row.paired || row.estimate.errorIsFixed || row.gainedByFailing)
        return true;
    if (row.verdict == Verdict::Regressed || row.verdict == Verdict::Improved)
        return crossesInterimBoundary(row.estimate);
    return row.verdict == Verdict::Unchanged ? rulesOutLoss(row.estimate, row.threshold)
                                             : row.verdict != Verdict::Inconclusive;
}

bool isFirmlyWorse(const Row& row) {
    return isAlarming(row.verdict) && isDecided(row);
}

} // namespace

std::vector<CaseIndex> undecidedCases(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    const bool mayDecide = comparison.baselineRuns().size() >= fewestPairs;
    std::vector<CaseIndex> undecided;
    for (const CaseIndex index : selection.cases) {
        const std::span<const Row> rows = comparison.rowsOf(index);
        if (!mayDecide || !(std::ranges::any_of(rows, isFirmlyWorse) || std::ranges::all_of(rows, isDecided)))
            undecided.push_back(index);
    }
    return undecided;
}

bool leavesLossOpen(const Comparison& comparison, const Row& row) {
    // On a busy machine some wall time is always off by this much, while the case's CPU time can still clear it.
    const auto clearsCase = [&](const Row& other) {
        const Metric& metric = comparison.metricOf(other);
        return other.verdict == Verdict::Unchanged && isSpeed(metric) && metric.partOf.empty() && isDecided(other);
    };
    return suggestsLoss(row.estimate, comparison.metricOf(row).better, row.threshold) &&
           !(isSpeed(comparison.metricOf(row)) && isOrdinaryNoise(row.estimate) &&
             std::ranges::any_of(comparison.rowsOf(row.caseIndex), clearsCase));
}

} // namespace benchlens
