#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// The cases of a comparison that pass a filter: what every view and report is made from.
struct Selection {
    ComparisonPtr comparison;
    /// Ascending.
    std::vector<CaseIndex> cases;
    Filter filter;
    /// Empty for all.
    VerdictSet verdicts;
    /// Cases per verdict that pass `filter`, whether or not `verdicts` lets them through.
    VerdictCounts counts;
};

/// A filter may also name `variant`, or the key whose values the variants are. A bound on a metric keeps a case if
/// either side is within it, so that it cannot hide one that crossed the bound. Throws `CannotCompare` if the bound's
/// unit is missing or is not the metric's.
Selection select(ComparisonPtr comparison, Filter filter = {}, VerdictSet verdicts = {});

/// Throws what `select` would, without selecting.
void requireUsableFilter(const Comparison& comparison, const Filter& filter);
/// All but those that the filter leaves out by their names.
std::vector<VariantId> selectedCandidates(const Selection& selection);
/// Whether one of those shares no case with the baseline.
bool hasUnrelatedCandidate(const Selection& selection);
/// The same under its filter alone.
Selection withAllVerdicts(const Selection& selection);

/// The part of it that belongs to one candidate. Its counts cover only the cases that it holds.
Selection ofCandidate(const Selection& selection, VariantId candidate);

/// The main metric, unless only others regressed: then the one that did so in most cases.
Symbol decidingMetric(const Selection& selection);

/// How much worse the row got, for sorting worst first: its change, turned round where higher is better.
/// Infinite for a move from zero; 0 without a change.
double severity(const Comparison& comparison, const Row& row);
/// Orders the rows of one verdict: the size of the move, but an inconclusive gain comes after every loss.
double prominence(const Comparison& comparison, const Row& row);
/// The selected cases of one verdict, most changed first (by their worst rows), at most `most`.
std::vector<CaseIndex> mostChanged(const Selection& selection, Verdict verdict, std::size_t most);

} // namespace benchlens
