#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Cases of one candidate that share some keys, seen through one metric.
struct Group {
    /// One for each key grouped by; the value is empty for cases that lack the key.
    Keys keys;
    VariantId variant{};
    std::vector<CaseIndex> cases;
    /// Cases per verdict, over all metrics.
    VerdictCounts counts;

    /// Where members differ in unit, the unit is empty and there are no values; where they differ in direction,
    /// `change` is that of cost, so lower is better.
    Metric metric;
    /// The cases that the change rests on: those that passed on both sides, but for zeros, which a geometric mean
    /// cannot take. Without any, the values cover what each side has.
    std::uint32_t matched = 0;
    /// The cases that `candidate` rests on.
    std::uint32_t measured = 0;
    /// Totals if the metric adds up, else geometric means.
    double baseline = noValue;
    double candidate = noValue;
    double change = noValue;
    /// Of the change. Without matched cases, the worst of its members'.
    Verdict verdict = Verdict::Unjudged;

    /// The members' usual relative threshold, and the margin of error of the change; 0 where that is unknown.
    double threshold = Threshold().relative;
    double margin = 0;
    /// Over the candidate's values, matched or not.
    double lowest = noValue;
    double highest = noValue;
    double median = noValue;
    /// A model's size in GB, if all members that state one agree.
    double sizeGb = noValue;

    /// The verdict of the change, unless a member failed or regressed: an unchanged total must not hide that.
    Verdict worstVerdict() const;
    /// Those that newly fail or are gone.
    std::uint32_t lostCases() const { return counts[Verdict::Failed] + counts[Verdict::Removed]; }
};

/// In order of first appearance. With no keys, one group for each candidate that has cases. A key may be anything that
/// `Comparison::valueFor` knows.
std::vector<Group> groupCases(const Comparison& comparison, std::span<const CaseIndex> cases,
                              std::span<const Symbol> by, Symbol metric);

/// Groups laid out by row keys and column keys.
struct Pivot {
    struct Place {
        std::uint32_t row = 0;
        std::uint32_t column = 0;
    };
    /// In order of first appearance.
    std::vector<Keys> rows;
    std::vector<Keys> columns;
    /// Each has its row's keys, then its column's. Several share a place where the keys leave their candidates or
    /// metrics together.
    std::vector<Group> groups;
    /// One for each group.
    std::vector<Place> places;
};

/// A group for each of `metrics` that its cases have, and always one for the first. `metric` can be among the keys.
Pivot pivot(const Comparison& comparison, std::span<const CaseIndex> cases, std::span<const Symbol> rowKeys,
            std::span<const Symbol> columnKeys, std::span<const Symbol> metrics);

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
