#include "models/analysis/comparison.h"
#include "models/analysis/matching/match.h"
#include "models/analysis/row_builder.h"
#include "models/run/lists.h"
#include "models/run/tr.h"

namespace benchlens {
namespace {

void collectProblems(Comparison& comparison) {
    std::vector<const Run*> seen;
    for (const Side side : {Side::Baseline, Side::Candidate})
        for (const RunPtr& run : comparison.runs(side)) {
            comparison.incomplete = comparison.incomplete || (side == Side::Candidate && run->lostRecords());
            if (holds(seen, run.get()))
                continue;
            seen.push_back(run.get());
            comparison.problems.insert(comparison.problems.end(), run->problems.begin(), run->problems.end());
            comparison.notes.insert(comparison.notes.end(), run->notes.begin(), run->notes.end());
        }
}

ComparisonPtr complete(Comparison comparison, Progress* progress) {
    if (comparison.candidate.empty())
        throw Error(Tr::tr("There is no run to compare"));
    collectProblems(comparison);
    matchCases(comparison);
    buildRows(comparison, progress);
    judgeRows(comparison);
    return std::make_shared<const Comparison>(std::move(comparison));
}

} // namespace

ComparisonPtr compare(Runs baseline, Runs candidate, CompareOptions options, Progress* progress) {
    return complete({std::move(baseline), std::move(candidate), std::move(options)}, progress);
}

ComparisonPtr compareWithCarried(Runs candidate, CompareOptions options) {
    Runs baseline = candidate;
    return complete({std::move(baseline), std::move(candidate), std::move(options), true}, nullptr);
}

ComparisonPtr describe(Runs runs, CompareOptions options) {
    return complete({{}, std::move(runs), std::move(options)}, nullptr);
}

ComparisonPtr rejudge(const Comparison& comparison, std::optional<double> threshold) {
    auto copy = std::make_shared<Comparison>(comparison);
    copy->options.threshold = threshold;
    judgeRows(*copy);
    return copy;
}

} // namespace benchlens
