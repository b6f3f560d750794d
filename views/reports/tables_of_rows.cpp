#include "models/analysis/explain/row_text.h"
#include "models/run/tr.h"
#include "models/run/units.h"
#include "views/reports/tables.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace benchlens {
namespace {

constexpr VerdictSet moved{Verdict::Regressed, Verdict::Improved, Verdict::Inconclusive};

/// Keeps the first `most`, and returns how many went. Wholes come before their parts; then, among rows that moved,
/// the largest moves, and among the others the report's metric.
std::size_t keepFirst(const ReportSubject& subject, RowList& rows, std::size_t most) {
    const Comparison& comparison = subject.comparison;
    std::vector<std::tuple<bool, double, const Row*>> ranked;
    ranked.reserve(rows.size());
    for (const Row* row : rows) {
        const Metric& metric = comparison.metricOf(*row);
        const double rank = moved.contains(row->verdict) ? -std::abs(severity(comparison, *row))
                                                         : static_cast<double>(metric.name != subject.metric);
        ranked.emplace_back(!metric.partOf.empty(), rank, row);
    }
    rows.resize(std::min(most, rows.size()));
    const auto kept = ranked.begin() + std::ssize(rows);
    std::nth_element(ranked.begin(), kept, ranked.end());
    std::sort(ranked.begin(), kept);
    std::transform(ranked.begin(), kept, rows.begin(), [](const auto& entry) { return std::get<const Row*>(entry); });
    return ranked.size() - rows.size();
}

Cell metricCell(const Comparison& comparison, const Row& row) {
    return comparison.metrics.size() > 1 ? comparison.metricOf(row).name.text() : QString();
}

/// Empty for no value, so that a column without any can go.
Cell optionalValueCell(double value, Symbol unit) {
    return std::isnan(value) ? Cell() : valueCell(value, unit);
}

QString labelUnlessPassed(Outcome outcome) {
    if (outcome == Outcome::Passed)
        return {};
    return outcome == Outcome::Failed ? Tr::tr("failed") : Tr::tr("skipped");
}

std::vector<Cell> comparedCells(const ReportSubject& subject, const Row& row, bool roomy) {
    const Comparison& comparison = subject.comparison;
    const Estimate& estimate = row.estimate;
    const Symbol unit = comparison.metricOf(row).unit;
    const bool weighed = row.paired && estimate.evidence != Evidence::Single;
    const bool undecided = row.verdict == Verdict::Inconclusive || row.verdict == Verdict::Unchanged;
    const bool ruled = row.ruleSource == RuleSource::RulesFile || (roomy && row.ruleSource == RuleSource::Format);
    return {subject.label(row.caseIndex),
            metricCell(comparison, row),
            optionalValueCell(estimate.baseline, unit),
            optionalValueCell(estimate.candidate, unit),
            row.paired ? changeCell(row.change(), toneOf(row.verdict)) : Cell(),
            Cell(intervalText(row), estimate.low),
            verdictCell(row.verdict),
            roomy && weighed ? evidenceText(row) : QString(),
            undecided && weighed && std::isfinite(estimate.detectable)
                ? Cell(formatShare(std::round(estimate.detectable * 1000.0) / 1000), estimate.detectable)
                : Cell(),
            ruled && row.paired ? ruleText(comparison, row) : QString(),
            remarkText(comparison, row)};
}

} // namespace

std::unordered_map<Verdict, RowList> rowsByVerdict(const ReportSubject& subject) {
    const Comparison& comparison = subject.comparison;
    std::array<RowList, allVerdicts.size()> lists;
    const auto add = [&](const Row& row) { lists[static_cast<std::size_t>(row.verdict)].push_back(&row); };
    for (const CaseIndex index : subject.selection.cases) {
        const ComparedCase& entry = comparison[index];
        const bool ran =
            entry.candidateOutcome == Outcome::Passed &&
            (entry.baselineOutcome == Outcome::Passed || comparison.isSingle() || comparison.carriedBaseline);
        if (!ran)
            add(comparison.worstRow(index));
        else
            for (const Row& row : comparison.rowsOf(index))
                if (subject.selection.verdicts.empty() || subject.selection.verdicts.contains(row.verdict))
                    add(row);
    }
    std::unordered_map<Verdict, RowList> rows;
    for (const Verdict verdict : allVerdicts)
        rows[verdict] = std::move(lists[static_cast<std::size_t>(verdict)]);
    return rows;
}

Table comparedRowsTable(const ReportSubject& subject, RowList rows, std::size_t most, bool roomy) {
    Table table{.columns = {{Tr::tr("Case")},
                            {Tr::tr("Metric")},
                            {Tr::tr("Baseline"), true},
                            {Tr::tr("Candidate"), true},
                            {Tr::tr("Change"), true},
                            {Tr::tr("Interval"), true},
                            {Tr::tr("Verdict")},
                            {Tr::tr("Evidence")},
                            {Tr::tr("Detectable"), true},
                            {Tr::tr("Rule")},
                            {Tr::tr("Remark")}},
                .omitted = keepFirst(subject, rows, most)};
    for (const Row* row : rows)
        table.rows.push_back(comparedCells(subject, *row, roomy));
    table.dropEmptyColumns();
    return table;
}

Table singleRowsTable(const ReportSubject& subject, RowList rows, std::size_t most) {
    const Comparison& comparison = subject.comparison;
    Table table{.columns = {{Tr::tr("Case")},
                            {Tr::tr("Metric")},
                            {Tr::tr("Value"), true},
                            {comparison.candidate.size() > 1 ? Tr::tr("Runs") : Tr::tr("Samples"), true},
                            {Tr::tr("Outcome")},
                            {Tr::tr("Remark")}},
                .omitted = keepFirst(subject, rows, most)};
    for (const Row* row : rows) {
        const ShownValue shown = shownValue(comparison, *row).value_or(ShownValue{});
        const Outcome outcome = comparison[row->caseIndex].candidateOutcome;
        table.rows.push_back({subject.label(row->caseIndex), metricCell(comparison, *row),
                              optionalValueCell(shown.value, comparison.metricOf(*row).unit),
                              shown.count > 1 ? countCell(shown.count) : Cell(),
                              Cell(labelUnlessPassed(outcome), noValue, toneOf(row->verdict)),
                              remarkText(comparison, *row)});
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace benchlens
