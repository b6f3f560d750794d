#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Cases that share some keys, seen through one metric.
struct Group {
    /// One for each key grouped by; the value is empty for cases that lack the key.
    Keys keys;
    std::vector<CaseIndex> cases;
    /// Cases per verdict, over all metrics.
    VerdictCounts counts;

    /// Where members differ in unit, the unit is empty and there are no values; where they differ in direction,
    /// `change` is that of cost, so lower is better.
    Metric metric;
    /// Cases that passed on both sides. The next three figures cover only those; without any, the values cover what
    /// each side has.
    std::uint32_t matched = 0;
    /// Totals if the metric adds up, else geometric means.
    double baseline = noValue;
    double candidate = noValue;
    double change = noValue;
    /// Of the change. Without matched cases, the worst of its members'.
    Verdict verdict = Verdict::Unjudged;

    /// Over the candidate's values, matched or not.
    double lowest = noValue;
    double highest = noValue;
    double median = noValue;
    /// A model's size in GB, if all members that state one agree.
    double sizeGb = noValue;
};

/// In order of first appearance. With no keys, one group of all cases (none if there are no cases).
/// Nest by calling it again on a group's cases.
std::vector<Group> groupCases(const Comparison& comparison, std::span<const CaseIndex> cases,
                              std::span<const Symbol> by, Symbol metric);

/// Worst change first; for a single side, the largest value first.
void sortWorstFirst(std::vector<Group>& groups);

/// The keys that play the parts of model, modality and test: those of that name where they exist, else the keys that
/// divide the cases most usefully. Any may be empty, and no two are the same.
struct Facets {
    Symbol model;
    Symbol modality;
    Symbol test;
};
Facets facetsOf(const Comparison& comparison);

} // namespace benchlens
