#pragma once

#include "models/analysis/groups.h"
#include "views/reports/report.h"

#include <unordered_map>

namespace benchlens {

/// What a report is about, with the look-ups that all of its formats need.
class ReportSubject {
public:
    ReportSubject(const Selection& selection, const ReportOptions& options);

    const Selection& selection;
    const Comparison& comparison;
    const ReportOptions& options;
    /// The metric of totals, groups and charts.
    const Symbol metric;

    /// Of the first candidate and the others. Empty if there are no others.
    QStringList candidateLabels() const;
    /// The shortest text that tells the case from all others.
    QString label(CaseIndex index) const;
    /// What the user wrote about the case; empty for most.
    QString note(CaseIndex index) const;
    /// The groups of `ReportOptions::by`, for each metric that they have.
    std::vector<Group> groupsOfAllMetrics() const;

private:
    std::vector<Symbol> m_varyingKeys;
    std::unordered_map<CaseIndex, QString> m_notes;
};

/// A single side's value of a row, and what it rests on.
struct ShownValue {
    double value = noValue;
    /// Those of the one run, else one value a run.
    std::vector<double> samples;
    std::size_t count = 0;
    Statement statement;
};
/// Nothing if no run measured it, as for a skipped case.
std::optional<ShownValue> shownValue(const Comparison& comparison, const Row& row);

} // namespace benchlens
