#include "models/analysis/stopping.h"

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

bool isAlarmingForGood(const Row& row) {
    return isAlarming(row.verdict) && isDecided(row);
}

} // namespace

std::vector<CaseIndex> undecidedCases(const Selection& selection) {
    const Comparison& comparison = *selection.comparison;
    const bool mayDecide = comparison.baselineRuns().size() >= fewestPairs;
    std::vector<CaseIndex> undecided;
    for (const CaseIndex index : selection.cases) {
        const std::span<const Row> rows = comparison.rowsOf(index);
        if (!mayDecide || !(std::ranges::any_of(rows, isAlarmingForGood) || std::ranges::all_of(rows, isDecided)))
            undecided.push_back(index);
    }
    return undecided;
}

} // namespace benchlens
