#include "models/presentation/tables/case_tables.h"

#include "models/base/tr.h"
#include "models/presentation/charts/case_plots.h"
#include "models/presentation/charts/deltas.h"
#include "models/presentation/words/case_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

using RowList = std::vector<const Row*>;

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
    double largest = -HUGE_VAL;
    for (const Row* row : std::span(rows.begin(), parts == rows.begin() ? end : parts))
        largest = std::max(largest, prominence(comparison, *row));
    for (const Row* row : std::span(rows.begin(), end))
        ranked.push_back({-largest, row, ranked.size()});
}

/// Puts the rows in order, keeps the first `most`, and returns how many went. Where nothing moved, the report's metric
/// comes first and stages last.
std::size_t keepFirst(const Subject& subject, RowList& rows, std::size_t most) {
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

Cell rowVerdictCell(const Row& row) {
    Cell cell = verdictCell(row.verdict);
    if (isWithinScatter(row))
        cell.text = verdictSign(row.verdict) + u' ' +
                    (row.verdict == Verdict::Improved ? Tr::tr("faster, unconfirmed") : Tr::tr("slower, unconfirmed"));
    return cell;
}

/// Empty for no value, so that a column without any can go.
Cell optionalValueCell(double value, Symbol unit, const QLocale& locale) {
    return std::isnan(value) ? Cell() : valueCell(value, unit, locale);
}

std::vector<Column> rowColumns(const Comparison& comparison, Detail detail) {
    const bool compared = comparison.hasBaseline();
    return {{Tr::tr("Case")},
            {Tr::tr("Variant")},
            {Tr::tr("Metric")},
            {Tr::tr("Baseline"), true},
            {compared ? Tr::tr("Candidate") : Tr::tr("Value"), true},
            {comparison.variants.back().runs.size() > 1 ? Tr::tr("Runs") : Tr::tr("Samples"), true},
            {Tr::tr("Change"), true},
            {Tr::tr("Interval"), true},
            {compared ? Tr::tr("Verdict") : Tr::tr("Outcome")},
            {Tr::tr("Evidence")},
            {Tr::tr("Detectable"), true},
            {Tr::tr("Rule")},
            {Tr::tr("Remark"), false, {}, detail == Detail::Brief}};
}

void addRow(Table& table, const Subject& subject, const Row& row, Detail detail, const QString& furtherRemark = {}) {
    const Comparison& comparison = subject.comparison;
    const QLocale& locale = subject.locale;
    const Estimate& estimate = row.estimate;
    const Metric& metric = comparison.metricOf(row);
    const bool isFull = detail == Detail::Full && row.paired;
    const bool weighed = isFull && estimate.evidence != Evidence::Single;
    const bool undecided = row.verdict == Verdict::Inconclusive || row.verdict == Verdict::Unchanged;
    const std::size_t count = comparison.hasBaseline() ? 0 : shownValue(comparison, row).value_or(ShownValue{}).count;
    QStringList remarks{remarkText(comparison, row), furtherRemark};
    remarks.removeAll(QString());
    table.rows.push_back(
        {subject.label(row.caseIndex), subject.candidateName(comparison.variantOf(row.caseIndex)),
         comparison.metrics.size() > 1 ? metric.name.text() : QString(),
         optionalValueCell(estimate.baseline, metric.unit, locale),
         optionalValueCell(estimate.candidate, metric.unit, locale), count > 1 ? countCell(count, locale) : Cell(),
         row.paired ? changeCell(row.change(), row.verdict, locale) : Cell(),
         isFull ? Cell(intervalText(row, locale), estimate.low) : Cell(),
         caseVerdictCell(comparison, row.caseIndex, row), weighed ? evidenceText(row) : QString(),
         undecided && weighed && std::isfinite(estimate.detectable)
             ? Cell(formatShare(std::round(estimate.detectable * 1000.0) / 1000, locale), estimate.detectable)
             : Cell(),
         isFull && row.ruleSource != RuleSource::Default ? ruleText(comparison, row, locale) : QString(),
         remarks.join(Tr::tr("; "))});
    table.links.push_back(linkTo(comparison, row.caseIndex));
}

RowList rowsWithVerdict(const Selection& selection, Verdict verdict) {
    const Comparison& comparison = *selection.comparison;
    RowList rows;
    for (const CaseIndex index : selection.cases) {
        const ComparedCase& entry = comparison[index];
        const bool hadToRunBefore = comparison.hasBaseline() && !comparison.variants.front().isCarried;
        if (entry.candidateOutcome != Outcome::Passed || (hadToRunBefore && entry.baselineOutcome != Outcome::Passed)) {
            if (entry.verdict == verdict)
                rows.push_back(&comparison.worstRow(index));
        } else if (selection.verdicts.empty() || selection.verdicts.contains(verdict)) {
            for (const Row& row : comparison.rowsOf(index))
                if (row.verdict == verdict)
                    rows.push_back(&row);
        }
    }
    return rows;
}

} // namespace

Link linkTo(const Comparison& comparison, CaseIndex index) {
    const KeySpan keys = comparison.keysOf(index);
    return {{keys.begin(), keys.end()}, comparison[comparison.variantOf(index)].name};
}

Cell caseVerdictCell(const Comparison& comparison, CaseIndex index, const Row& row) {
    Cell cell = rowVerdictCell(row);
    if (!comparison.hasBaseline() && row.verdict != Verdict::Failed)
        cell = quietCell(comparison[index].candidateOutcome == Outcome::Skipped ? Tr::tr("skipped") : QString());
    if (comparison[index].wasDegraded)
        cell.text = (cell.text + QStringLiteral(" ⚠")).trimmed();
    return cell;
}

Table casesTable(const Subject& subject, std::span<const Verdict> verdicts, std::size_t most, Detail detail) {
    constexpr std::size_t fewestOfAVerdict = 3;
    const Selection& selection = subject.selection;
    const Comparison& comparison = subject.comparison;
    Table table{rowColumns(comparison, detail)};
    for (const Verdict verdict : verdicts) {
        if (selection.counts[verdict] == 0 || (!selection.verdicts.empty() && !selection.verdicts.contains(verdict)))
            continue;
        const std::size_t room =
            std::max(isQuiet(verdict) ? 0 : fewestOfAVerdict, most - std::min(most, table.rows.size()));
        const std::vector<CaseIndex> cases = mostChanged(selection, verdict, room);
        for (const CaseIndex index : cases) {
            const Row& row =
                isQuiet(verdict) ? comparison.representativeRow(index, subject.metric) : comparison.worstRow(index);
            addRow(table, subject, row, detail, otherMetricsText(comparison, row, subject.locale));
            // Without its remark, such a row would tell half the story.
            if (improvedWhole(comparison, row))
                table.columns.back().hiddenByDefault = false;
        }
        table.omitted += selection.counts[verdict] - cases.size();
    }
    table.dropEmptyColumns();
    return table;
}

Table rowsTable(const Subject& subject, Verdict verdict, std::size_t most, Detail detail) {
    RowList rows = rowsWithVerdict(subject.selection, verdict);
    Table table{.columns = rowColumns(subject.comparison, detail), .omitted = keepFirst(subject, rows, most)};
    for (std::size_t place = 0; place < rows.size(); ++place) {
        addRow(table, subject, *rows[place], detail);
        table.rows.back().front().quiet = place > 0 && rows[place]->caseIndex == rows[place - 1]->caseIndex;
    }
    table.dropEmptyColumns();
    return table;
}

Table membersTable(const Subject& subject, KeySpan keys, std::size_t most) {
    const Comparison& comparison = subject.comparison;
    const auto isOwnKey = [&](Symbol name) { return holds(comparison.matching->keyNames, name); };
    Symbol metric = subject.metric;
    Keys wanted;
    for (const Key& key : keys) {
        if (key.name == names::metric && !isOwnKey(key.name))
            metric = key.value;
        else if (key.name != names::variant || isOwnKey(key.name) || key.value != comparison.variants.front().name)
            wanted.push_back(key);
    }
    RowList rows;
    for (const CaseIndex index : subject.selection.cases)
        if (std::ranges::all_of(wanted,
                                [&](const Key& key) { return comparison.valueFor(index, key.name) == key.value; })) {
            const Row* row = comparison.find(index, metric);
            if (row || comparison[index].candidateOutcome != Outcome::Passed)
                rows.push_back(row ? row : &comparison.worstRow(index));
        }
    const std::size_t shown = std::min(most, rows.size());
    const auto order = [&](const Row* row) { return std::tuple(row->verdict, -severity(comparison, *row), row); };
    std::partial_sort(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(shown), rows.end(),
                      [&](const Row* left, const Row* right) { return order(left) < order(right); });

    Table table{.columns = rowColumns(comparison, Detail::Brief), .omitted = rows.size() - shown};
    for (const Row* row : std::span(rows).first(shown))
        addRow(table, subject, *row, Detail::Brief);
    table.title = keys.empty() ? Tr::tr("All") : toQString(labelOf(keys));
    table.dropEmptyColumns();
    return table;
}

Table largestTable(const Subject& subject, std::size_t most) {
    const DeltaPlot plot = deltaPlot(subject.selection, subject.metric);
    Table table{.columns = {{Tr::tr("Case")}, {Tr::tr("Value"), true}},
                .title = Tr::tr("Highest %1").arg(subject.metric.text())};
    double longest = 0;
    for (const auto& [row, length] : plot.entries) {
        if (table.rows.size() == most)
            break;
        if (std::isnan(length))
            continue;
        longest = std::max(longest, length);
        Cell value = valueCell(row->estimate.candidate, subject.comparison.metricOf(*row).unit, subject.locale);
        value.bar = length > 0 ? length / longest : 0;
        table.rows.push_back({subject.label(row->caseIndex), value});
        table.links.push_back(linkTo(subject.comparison, row->caseIndex));
    }
    table.omitted = plot.barCount - table.rows.size();
    return table;
}

Table notesTable(const Subject& subject) {
    const Comparison& comparison = subject.comparison;
    Table table{.columns = {{Tr::tr("Case")}, {Tr::tr("Variant")}, {Tr::tr("Verdict")}, {Tr::tr("Note")}},
                .title = Tr::tr("Notes")};
    for (const CaseIndex index : subject.hasNotes() ? std::span(subject.selection.cases) : std::span<const CaseIndex>())
        if (const QString note = subject.note(index); !note.isEmpty())
            table.rows.push_back({subject.label(index), subject.candidateName(comparison.variantOf(index)),
                                  caseVerdictCell(comparison, index, comparison.worstRow(index)), note});
    table.dropEmptyColumns();
    return table;
}

Table metricsTable(const Comparison& comparison, std::span<const Row* const> rows, const QLocale& locale) {
    Table table{{{Tr::tr("Metric"), false, "metric"}}};
    if (comparison.hasBaseline())
        table.columns.insert(table.columns.end(), {{Tr::tr("Baseline"), true, "baseline"},
                                                   {Tr::tr("Candidate"), true, "candidate"},
                                                   {Tr::tr("Change"), true, "change"},
                                                   {Tr::tr("Verdict"), false, "verdict", true},
                                                   {Tr::tr("Interval"), true, "interval", true}});
    else
        table.columns.push_back({Tr::tr("Value"), true, "value"});
    for (const Row* row : rows) {
        const Metric& metric = comparison.metricOf(*row);
        const QString name = metric.partOf.empty() ? metric.name.text() : QStringLiteral("› ") + stageName(metric.name);
        const Cell candidate = valueCell(row->estimate.candidate, metric.unit, locale);
        if (comparison.hasBaseline())
            table.rows.push_back({name,
                                  valueCell(row->estimate.baseline, metric.unit, locale),
                                  candidate,
                                  {changeFigure(*row, locale), row->change(), row->verdict},
                                  rowVerdictCell(*row),
                                  intervalText(*row, locale)});
        else
            table.rows.push_back({name, candidate});
    }
    return table;
}

Table keysTable(const Comparison& comparison, CaseIndex index) {
    Table table{{{Tr::tr("Name"), false, "name"}, {Tr::tr("Value"), false, "value"}, {Tr::tr("Kind"), false, "kind"}}};
    for (const Key& key : comparison.keysOf(index))
        table.rows.push_back({key.name.text(), key.value.text(), quietCell(Tr::tr("key"))});
    for (const AttributePair& pair : attributePairs(comparison, index)) {
        const bool differs = !pair.baseline.empty() && !pair.candidate.empty() && pair.baseline != pair.candidate;
        const QString value = differs ? pair.baseline.text() + QStringLiteral(" → ") + pair.candidate.text()
                                      : (pair.candidate.empty() ? pair.baseline : pair.candidate).text();
        table.rows.push_back({pair.name.text(), value, quietCell(Tr::tr("attribute"))});
    }
    return table;
}

} // namespace benchlens
