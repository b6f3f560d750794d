#include "models/analysis/rows/outcomes.h"

#include "models/base/lists.h"

namespace benchlens {
namespace {

/// How many of a side's runs a case passed and failed in.
struct Tally {
    std::uint32_t passed = 0;
    std::uint32_t failed = 0;
    /// Of the runs that did not skip it.
    Outcome newest = Outcome::Skipped;
    std::size_t lastPassedRun = 0;
    /// Those that are neither a known success nor a known failure.
    std::vector<Symbol> statuses;
    bool wasDegraded = false;
};

Tally tallyOf(const Comparison& comparison, CaseIndex index, Side side) {
    Tally tally;
    for (std::size_t run = 0; run < comparison.runs(index, side).size(); ++run)
        if (const RunCase found = comparison.inRun(index, side, run)) {
            const Case& own = (*found.run)[found.id];
            tally.passed += own.outcome == Outcome::Passed ? 1 : 0;
            tally.failed += own.outcome == Outcome::Failed ? 1 : 0;
            tally.newest = own.outcome == Outcome::Skipped ? tally.newest : own.outcome;
            tally.wasDegraded = tally.wasDegraded || own.health != 0;
            tally.lastPassedRun = own.outcome == Outcome::Passed ? run : tally.lastPassedRun;
            if (!own.unknownStatus.empty())
                addOnce(tally.statuses, own.unknownStatus);
        }
    return tally;
}

/// A baseline that only fails now and then still has values to compare with, and does not excuse a candidate that
/// fails more often.
Outcome baselineOutcome(const Tally& baseline, const Tally& candidate) {
    if (baseline.failed == 0 || baseline.passed == 0)
        return baseline.newest;
    const bool asOften = baseline.failed * (candidate.passed + candidate.failed) >=
                         candidate.failed * (baseline.passed + baseline.failed);
    return candidate.failed > 0 && asOften ? Outcome::Failed : Outcome::Passed;
}

/// One failure months ago must not make a new one look old, nor must last night's.
Outcome outcomeInHistory(const Tally& history, Outcome candidate, const SeriesHint& hint) {
    const bool passedLately = history.passed > 0 && history.lastPassedRun >= hint.firstRecentRun;
    return candidate != Outcome::Passed && passedLately ? Outcome::Passed : history.newest;
}

} // namespace

void settleOutcomes(Comparison& comparison, CaseIndex index) {
    const Tally baseline = tallyOf(comparison, index, Side::Baseline);
    const Tally candidate = tallyOf(comparison, index, Side::Candidate);
    ComparedCase& compared = comparison.cases[indexOf(index)];
    const auto isNew = [&](Symbol status) { return baseline.passed > 0 && !holds(baseline.statuses, status); };
    compared.candidateOutcome = candidate.failed > 0 || std::ranges::any_of(candidate.statuses, isNew) ? Outcome::Failed
                                : candidate.passed > 0                                                 ? Outcome::Passed
                                                       : Outcome::Skipped;
    const auto& history = comparison.options.history;
    compared.baselineOutcome =
        history ? outcomeInHistory(baseline, compared.candidateOutcome, history->of(comparison.keysOf(index)))
                : baselineOutcome(baseline, candidate);
    compared.wasDegraded = baseline.wasDegraded || candidate.wasDegraded;
}

std::optional<Verdict> verdictOfOutcomes(const Comparison& comparison, CaseIndex index) {
    const ComparedCase& compared = comparison[index];
    const bool hasBaselineRuns = comparison.hasBaseline() && !comparison.variants.front().isCarried;
    if (compared.candidateOutcome == Outcome::Failed)
        return hasBaselineRuns && compared.baselineOutcome == Outcome::Failed ? Verdict::StillFailing : Verdict::Failed;
    if (!hasBaselineRuns)
        return std::nullopt;
    if (compared.candidateOutcome == Outcome::Skipped)
        return Verdict::Removed;
    if (compared.baselineOutcome != Outcome::Passed)
        return compared.baselineOutcome == Outcome::Failed ? Verdict::Fixed : Verdict::Added;
    return std::nullopt;
}

} // namespace benchlens
