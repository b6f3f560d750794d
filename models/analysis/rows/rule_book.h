#pragma once

#include "models/analysis/comparison.h"

#include <unordered_map>

namespace benchlens {

/// Applies a rules file to rows: what the reader attached, overridden by the file.
class RuleBook {
public:
    explicit RuleBook(Comparison& comparison);

    /// Call before the case's rows.
    void enterCase(CaseIndex index);
    /// Sets the row's threshold and rule, and may change the metric's direction. `attached` is the reader's.
    void apply(Row& row, Metric& metric, const std::optional<Threshold>& attached);
    /// Marks the row if the candidate's value, which for several runs is still their median, is not within a hard
    /// limit.
    void checkLimits(Row& row, const Metric& metric);
    /// Lists the amounts that could not be applied, and gives a note for each other rule that matched no row.
    void reportIdleRules();

private:
    /// How far a rule got.
    struct Use {
        bool selectedCase = false;
        bool matchedRow = false;
        bool maxFitted = false;
        bool minFitted = false;
        bool absoluteFitted = false;
        std::optional<UnappliedRule> bareAmount;
    };

    /// Whether the amount can be held against the current case's metric.
    bool fits(const std::optional<Amount>& amount, const Metric& metric, std::size_t rule);
    template <class Visit>
    void forEachRuleOf(const Metric& metric, Visit visit);

    Comparison& m_comparison;
    const Rules& m_rules;
    Keys m_descriptions;
    std::vector<bool> m_fitsCase;
    std::vector<Use> m_uses;
    /// That of the current case.
    const Run* m_run = nullptr;
    /// For each metric name met, the rules whose glob it fits.
    std::unordered_map<Symbol, std::vector<std::size_t>> m_byMetric;
};

} // namespace benchlens
