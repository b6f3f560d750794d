#include "models/base/lists.h"
#include "models/presentation/words/row_text.h"
#include "models/run/units.h"
#include "views/reports/csv_writer.h"
#include "views/reports/writers.h"

#include <algorithm>

namespace benchlens {
namespace {

using Titles = std::vector<std::string_view>;

/// A key named like one of the other columns gets the prefix "key.", so that titles stay distinct.
void writeHeader(CsvWriter& csv, const Titles& before, std::span<const Symbol> keys, const Titles& after,
                 bool namesVariant) {
    for (const std::string_view title : before)
        csv.text(title);
    for (const Symbol key : keys) {
        const bool taken =
            std::count(before.begin(), before.end(), key.view()) || std::count(after.begin(), after.end(), key.view());
        csv.text((taken ? "key." : "") + key.str());
    }
    for (const std::string_view title : after)
        csv.text(title);
    if (namesVariant)
        csv.text(holds(keys, names::variant) ? "variant_name" : "variant");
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

void writeRows(CsvWriter& csv, const Subject& subject) {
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
    writeHeader(csv, {"name"}, comparison.matching->keyNames, !comparison.hasBaseline() ? single : compared,
                comparison.hasBaseline());
    for (const CaseIndex index : subject.selection.cases)
        for (const Row& row : comparison.rowsOf(index)) {
            writeCaseCells(csv, comparison, row);
            (!comparison.hasBaseline() ? writeSingleCells : writeComparedCells)(csv, comparison, row);
            csv.texts({remarkText(comparison, row).toStdString(), subject.note(index).toStdString()});
            if (comparison.hasBaseline())
                csv.text(comparison[comparison.variantOf(index)].name.view());
            csv.endRow();
        }
}

void writeGroups(CsvWriter& csv, const Subject& subject, const ReportOptions& options) {
    std::vector<Symbol> keys = options.by;
    addAllOnce(keys, options.columns);
    const bool isSingle = !subject.comparison.hasBaseline();
    const Titles single{"metric", "unit", "better", "cases", "value", "lowest", "median", "highest"};
    const Titles compared{"metric", "unit", "better", "cases", "matched", "baseline", "candidate", "change", "verdict"};
    writeHeader(csv, {}, keys, isSingle ? single : compared, !isSingle);
    for (const Group& group : requestedGroups(subject, options)) {
        for (const Key& key : group.keys)
            csv.text(key.value.view());
        writeMetricCells(csv, group.metric);
        csv.numbers({static_cast<double>(group.cases.size())});
        if (isSingle) {
            csv.numbers({group.candidate, group.lowest, group.median, group.highest});
        } else {
            csv.numbers({static_cast<double>(group.matched), group.baseline, group.candidate, group.change});
            csv.texts({verdictId(group.verdict), subject.comparison[group.variant].name.view()});
        }
        csv.endRow();
    }
}

} // namespace

void writeCsvReport(const Subject& subject, const ReportOptions& options, const TextSink& sink) {
    CsvWriter csv(sink);
    if (options.by.empty() && options.columns.empty())
        writeRows(csv, subject);
    else
        writeGroups(csv, subject, options);
    csv.finish();
}

} // namespace benchlens
