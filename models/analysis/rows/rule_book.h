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
    /// A note for each rule that matched no row, and a problem for each limit that checked nothing.
    void reportIdleRules();

private:
    template <class Visit>
    void forEachRuleOf(const Metric& metric, Visit visit);

    Comparison& m_comparison;
    const Rules& m_rules;
    Keys m_descriptions;
    std::vector<bool> m_fitsCase;
    std::vector<bool> m_used;
    std::vector<bool> m_limitUsed;
    /// For each metric name met, the rules whose glob it fits.
    std::unordered_map<Symbol, std::vector<std::size_t>> m_byMetric;
};

} // namespace benchlens
