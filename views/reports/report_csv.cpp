#include "models/analysis/explain/row_text.h"
#include "models/run/units.h"
#include "views/reports/csv_writer.h"
#include "views/reports/writers.h"

#include <algorithm>

namespace benchlens {
namespace {

using Titles = std::vector<std::string_view>;

/// A key named like one of the other columns gets the prefix "key.", so that titles stay distinct.
void writeHeader(CsvWriter& csv, const Titles& before, std::span<const Symbol> keys, const Titles& after) {
    for (const std::string_view title : before)
        csv.text(title);
    for (const Symbol key : keys) {
        const bool taken =
            std::count(before.begin(), before.end(), key.view()) || std::count(after.begin(), after.end(), key.view());
        csv.text((taken ? "key." : "") + key.str());
    }
    for (const std::string_view title : after)
        csv.text(title);
    csv.endRow();
}

void writeMetricCells(CsvWriter& csv, const Metric& metric) {
    csv.texts({metric.name.view(), metric.unit.view(), directionId(metric.better)});
}

void writeCaseCells(CsvWriter& csv, const Comparison& comparison, const Row& row) {
    csv.text(comparison.nameOf(row.caseIndex));
    for (const Symbol name : comparison.matching->keyNames)
        csv.text(valueOf(comparison.keysOf(row.caseIndex), name).view());
    writeMetricCells(csv, comparison.metricOf(row));
}

void writeSingleCells(CsvWriter& csv, const Comparison& comparison, const Row& row) {
    const ShownValue shown = shownValue(comparison, row).value_or(ShownValue{});
    csv.numbers({shown.value, static_cast<double>(shown.count)});
    csv.text(outcomeId(comparison[row.caseIndex].candidateOutcome));
}

void writeComparedCells(CsvWriter& csv, const Comparison& comparison, const Row& row) {
    const Estimate& estimate = row.estimate;
    csv.numbers({estimate.baseline, estimate.candidate, row.change()});
    csv.texts({verdictId(row.verdict), evidenceId(estimate.evidence)});
    csv.numbers({static_cast<double>(estimate.baselineCount), static_cast<double>(estimate.candidateCount)});
    csv.roughNumbers({estimate.low, estimate.high, estimate.p, estimate.detectable});
    csv.numbers({row.threshold.relative, row.threshold.absolute, row.moreRuns > 0 ? row.moreRuns : noValue});
    csv.text(ruleText(comparison, row).toStdString());
}

void writeRows(CsvWriter& csv, const ReportSubject& subject) {
    const Comparison& comparison = subject.comparison;
    const Titles single{"metric", "unit", "better", "value", "n", "outcome", "remark", "note"};
    const Titles compared{"metric",
                          "unit",
                          "better",
                          "baseline",
                          "candidate",
                          "change",
                          "verdict",
                          "evidence",
                          "baseline_n",
                          "candidate_n",
                          "interval_low",
                          "interval_high",
                          "p",
                          "detectable",
                          "threshold_relative",
                          "threshold_absolute",
                          "more_runs",
                          "rule",
                          "remark",
                          "note"};
    writeHeader(csv, {"name"}, comparison.matching->keyNames, comparison.isSingle() ? single : compared);
    for (const CaseIndex index : subject.selection.cases)
        for (const Row& row : comparison.rowsOf(index)) {
            writeCaseCells(csv, comparison, row);
            (comparison.isSingle() ? writeSingleCells : writeComparedCells)(csv, comparison, row);
            csv.texts({remarkText(comparison, row).toStdString(), subject.note(index).toStdString()});
            csv.endRow();
        }
}

void writeGroups(CsvWriter& csv, const ReportSubject& subject) {
    const bool isSingle = subject.comparison.isSingle();
    const Titles single{"metric", "unit", "better", "cases", "value", "lowest", "median", "highest"};
    const Titles compared{"metric", "unit", "better", "cases", "matched", "baseline", "candidate", "change", "verdict"};
    writeHeader(csv, {}, subject.options.by, isSingle ? single : compared);
    for (const Group& group : subject.groupsOfAllMetrics()) {
        for (const Key& key : group.keys)
            csv.text(key.value.view());
        writeMetricCells(csv, group.metric);
        csv.numbers({static_cast<double>(group.cases.size())});
        if (isSingle) {
            csv.numbers({group.candidate, group.lowest, group.median, group.highest});
        } else {
            csv.numbers({static_cast<double>(group.matched), group.baseline, group.candidate, group.change});
            csv.text(verdictId(group.verdict));
        }
        csv.endRow();
    }
}

} // namespace

void writeCsvReport(const ReportSubject& subject, const TextSink& sink) {
    CsvWriter csv(sink);
    (subject.options.by.empty() ? writeRows : writeGroups)(csv, subject);
    csv.finish();
}

} // namespace benchlens
