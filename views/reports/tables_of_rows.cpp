#include "models/analysis/explain/row_text.h"
#include "models/base/tr.h"
#include "models/run/units.h"
#include "views/reports/tables.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace benchlens {
namespace {

constexpr VerdictSet moved{Verdict::Regressed, Verdict::Improved, Verdict::Inconclusive};

/// Lower ranks come first.
struct RankedRow {
    double rank = 0;
    const Row* row = nullptr;
    /// Keeps rows of equal rank in order.
    std::size_t place = 0;

    bool operator<(const RankedRow& other) const { return std::tie(rank, place) < std::tie(other.rank, other.place); }
};

/// A case's rows stay together, ranked by its largest move. Of its stages, only those that moved furthest follow, since
/// fifty slower steps would bury the next case.
void rankMovedCase(const Comparison& comparison, std::span<const Row*> rows, std::vector<RankedRow>& ranked) {
    constexpr std::ptrdiff_t mostParts = 3;
    const auto isWhole = [&](const Row* row) { return comparison.metricOf(*row).partOf.empty(); };
    const auto distance = [](const Row* row) { return std::abs(row->estimate.candidate - row->estimate.baseline); };
    auto parts = rows.end();
    if (!std::all_of(rows.begin(), rows.end(), isWhole)) {
        parts = std::stable_partition(rows.begin(), rows.end(), isWhole);
        std::stable_sort(parts, rows.end(), [&](const Row* a, const Row* b) { return distance(a) > distance(b); });
    }
    const auto end = parts + std::min(mostParts, rows.end() - parts);
    double largest = 0;
    for (const Row* row : std::span(rows.begin(), parts == rows.begin() ? end : parts))
        largest = std::max(largest, std::abs(severity(comparison, *row)));
    for (const Row* row : std::span(rows.begin(), end))
        ranked.push_back({-largest, row, ranked.size()});
}

/// Puts the rows in order, keeps the first `most`, and returns how many went. Where nothing moved, the report's metric
/// comes first and stages last.
std::size_t keepFirst(const ReportSubject& subject, RowList& rows, std::size_t most) {
    const Comparison& comparison = subject.comparison;
    std::vector<RankedRow> ranked;
    // Once this many rows have the best rank that an unmoved one can have, no later row can displace them.
    std::size_t settled = 0;
    for (auto first = rows.begin(); first != rows.end() && settled < most;) {
        const Row& row = **first;
        const Metric& metric = comparison.metricOf(row);
        auto end = first + 1;
        if (moved.contains(row.verdict)) {
            end = std::find_if(end, rows.end(), [&](const Row* next) { return next->caseIndex != row.caseIndex; });
            rankMovedCase(comparison, {first, end}, ranked);
        } else {
            const double rank = metric.name == subject.metric ? 0 : metric.partOf.empty() ? 1 : 2;
            ranked.push_back({rank, &row, ranked.size()});
            settled += rank == 0;
        }
        first = end;
    }
    const std::size_t count = rows.size();
    rows.resize(std::min(most, ranked.size()));
    const auto kept = ranked.begin() + std::ssize(rows);
    std::partial_sort(ranked.begin(), kept, ranked.end());
    std::transform(ranked.begin(), kept, rows.begin(), [](const RankedRow& entry) { return entry.row; });
    return count - rows.size();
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
    for (std::size_t place = 0; place < rows.size(); ++place) {
        table.rows.push_back(comparedCells(subject, *rows[place], roomy));
        if (place > 0 && rows[place]->caseIndex == rows[place - 1]->caseIndex)
            table.rows.back().front().tone = Tone::Muted;
    }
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
