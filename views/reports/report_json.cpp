#include "models/presentation/words/finding_text.h"
#include "models/presentation/words/gate_text.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/summary.h"
#include "models/run/units.h"
#include "views/reports/json_parts.h"
#include "views/reports/writers.h"

#include <array>
#include <cmath>

namespace benchlens {
namespace {

void writeCaseMembers(JsonWriter& json, const Comparison& comparison, CaseIndex index) {
    json.member("name", comparison.nameOf(index));
    json.member("keys", comparison.keysOf(index));
}

void writeThreshold(JsonWriter& json, const Threshold& threshold, bool rules = false) {
    json.key("threshold").beginObject();
    json.member("relative", threshold.relative);
    json.member("absolute", threshold.absolute);
    if (rules)
        json.member("rules", true);
    json.endObject();
}

void writeRole(JsonWriter& json, CaseRole role) {
    if (role != CaseRole::Benchmark)
        json.member("role", role == CaseRole::Rollup ? "rollup" : "infrastructure");
}

void writeNote(JsonWriter& json, const Subject& subject, CaseIndex index) {
    if (const QString note = subject.note(index); !note.isEmpty())
        json.member("note", note);
}

void writeMeasurement(JsonWriter& json, const Metric& metric, const ShownValue& shown) {
    json.key(metric.name.view()).beginObject();
    json.member("value", shown.value);
    json.member("unit", metric.unit);
    json.member("better", directionId(metric.better));
    json.member("n", shown.count);
    if (shown.samples.size() > 1)
        json.list("samples", shown.samples);
    if (shown.processSizes.size() > 1)
        json.list("processes", shown.processSizes);
    if (std::isfinite(shown.reported.standardError))
        json.member("standard_error", shown.reported.standardError);
    if (metric.addsUp)
        json.member("adds_up", true);
    if (metric.quality)
        json.member("quality", true);
    if (metric.meaningUnknown)
        json.member("meaning_unknown", true);
    if (metric.countsFailures)
        json.member("counts_failures", true);
    if (metric.formatSetsThreshold)
        json.member("fixed_threshold", true);
    if (!metric.partOf.empty())
        json.member("part_of", metric.partOf);
    if (shown.reported.threshold)
        writeThreshold(json, *shown.reported.threshold, shown.reported.thresholdOverrides);
    if (std::isfinite(shown.reported.baseline))
        json.member("baseline", shown.reported.baseline);
    json.endObject();
}

void writeCase(JsonWriter& json, const Subject& subject, CaseIndex index) {
    const Comparison& comparison = subject.comparison;
    json.beginObject();
    writeCaseMembers(json, comparison, index);
    json.member("outcome", outcomeId(comparison[index].candidateOutcome));
    if (const KeySpan attributes = ownAttributes(comparison.attributesOf(index)); !attributes.empty())
        json.member("attributes", attributes);
    const RunCase origin = comparison.origin(index);
    const Case& own = (*origin.run)[origin.id];
    if (!own.message.empty())
        json.member("message", own.message);
    if (!own.unknownStatus.empty())
        json.member("unknown_status", own.unknownStatus);
    writeRole(json, comparison[index].role);
    writeNote(json, subject, index);
    json.key("metrics").beginObject();
    for (const Row& row : comparison.rowsOf(index))
        if (const std::optional<ShownValue> shown = shownValue(comparison, row))
            writeMeasurement(json, comparison.metricOf(row), *shown);
    json.endObject();
    json.endObject();
}

void writeRow(JsonWriter& json, const Subject& subject, const Row& row) {
    const Comparison& comparison = subject.comparison;
    const Estimate& estimate = row.estimate;
    json.beginObject();
    writeCaseMembers(json, comparison, row.caseIndex);
    json.member("variant", comparison[comparison.variantOf(row.caseIndex)].name);
    writeMetricMembers(json, comparison.metricOf(row));
    json.member("baseline", estimate.baseline);
    json.member("candidate", estimate.candidate);
    json.list("n", std::array{estimate.baselineCount, estimate.candidateCount});
    json.member("change", row.change());
    if (std::isnan(estimate.low) || std::isnan(estimate.high))
        json.key("interval").null();
    else
        json.list("interval", std::array{estimate.low, estimate.high});
    json.member("p", estimate.p);
    json.member("verdict", verdictId(row.verdict));
    json.member("evidence", evidenceId(estimate.evidence));
    json.member("statistic", statisticId(estimate.statistic));
    if (row.isUnconfirmed())
        json.member("unconfirmed", true);
    writeThreshold(json, row.threshold);
    json.memberOrNull("rule", ruleText(comparison, row));
    json.member("detectable", estimate.detectable);
    json.member("more_runs", row.moreRuns > 0 ? row.moreRuns : noValue);
    json.memberOrNull("remark", remarkText(comparison, row));
    writeRole(json, comparison[row.caseIndex].role);
    writeNote(json, subject, row.caseIndex);
    json.endObject();
}

void writeGroup(JsonWriter& json, const Comparison& comparison, const Group& group) {
    json.beginObject();
    json.member("keys", KeySpan(group.keys));
    json.member("variant", comparison[group.variant].name);
    writeMetricMembers(json, group.metric);
    json.member("cases", group.cases.size());
    if (!comparison.hasBaseline()) {
        json.member("measured", group.measured);
        json.member("value", group.candidate);
        json.member("lowest", group.lowest);
        json.member("median", group.median);
        json.member("highest", group.highest);
    } else {
        json.member("matched", group.matched);
        json.member("baseline", group.baseline);
        json.member("candidate", group.candidate);
        json.member("change", group.change);
        json.member("verdict", verdictId(group.verdict));
        json.member("worst_verdict", verdictId(group.worstVerdict()));
    }
    json.endObject();
}

void writeFindings(JsonWriter& json, const Comparison& comparison, const Findings& findings) {
    json.list("clusters", findings.clusters, [&](const Cluster& cluster) {
        json.beginObject();
        json.member("key", cluster.key.name);
        json.member("value", cluster.key.value);
        json.member("regressed", cluster.regressed);
        json.member("cases", cluster.total);
        json.endObject();
    });
    json.list("contributions", findings.contributions, [&](const Contribution& contribution) {
        json.beginObject();
        writeCaseMembers(json, comparison, contribution.caseIndex);
        json.member("difference", contribution.difference);
        json.endObject();
    });
    json.list("renames", findings.renames, [&](const Rename& rename) {
        json.beginObject();
        json.member("key", rename.alias.key);
        json.member("from", rename.alias.from);
        json.member("to", rename.alias.to);
        json.member("removed", comparison.keysOf(rename.removed));
        json.member("added", comparison.keysOf(rename.added));
        json.endObject();
    });
}

void writeExplanations(JsonWriter& json, const Comparison& comparison, const Summary& summary) {
    const Findings& findings = summary.findings;
    if (findings.totals.empty())
        json.key("total").null();
    else
        writeGroup(json.key("total"), comparison, findings.totals.front());
    writeFindings(json, comparison, findings);
    json.list("context", findings.context, [&](const ContextEntry& entry) {
        json.beginObject();
        json.member("name", entry.name);
        json.memberOrNull("baseline", valuesText(entry.values.front()));
        json.memberOrNull("candidate", candidateValuesText(entry));
        json.member("differs", entry.differs);
        json.member("doubtful", entry.doubtful);
        json.endObject();
    });
    json.list("keys_left_aside", comparison.matching->unusedKeys);
    json.list("keys_to_set_aside", findings.mismatch ? findings.mismatch->keysToIgnore : std::vector<Symbol>());
    json.list("method", summary.method);
}

std::string_view gateId(const Gate& gate) {
    if (gate.answer != Answer::NoAnswer)
        return answerId(gate.answer);
    return gate.doubt(Doubt::Cause::NothingCompared) ? "nothing_compared" : "incomplete";
}

void writeGate(JsonWriter& json, const Comparison& comparison, const Gate& gate) {
    json.member("gate", gateId(gate));
    json.member("answer", answerId(gate.answer));
    json.key("judged").beginObject();
    json.member("cases", gate.judgedCases);
    json.member("of", gate.cases);
    json.list("metrics", gate.judgedMetrics);
    json.endObject();
    json.list("doubts", gate.doubts, [&](const Doubt& doubt) {
        json.beginObject();
        json.member("cause", doubtId(doubt.cause));
        json.member("message", doubtText(comparison, doubt));
        json.endObject();
    });
    json.key("let_through").beginObject();
    for (const Verdict verdict : allVerdicts)
        if (gate.letThrough[verdict] > 0)
            json.member(verdictId(verdict), gate.letThrough[verdict]);
    json.endObject();
}

void writeCounts(JsonWriter& json, const VerdictCounts& counts) {
    json.key("summary").beginObject();
    for (const Verdict verdict : allVerdicts)
        json.member(verdictId(verdict), counts[verdict]);
    json.endObject();
}

/// The baseline is judged against nothing, so it has no counts and no gate.
void writeVariants(JsonWriter& json, const Selection& selection, const Gate& whole) {
    const Comparison& comparison = *selection.comparison;
    const Selection all = selection.verdicts.empty() ? selection : withAllVerdicts(selection);
    json.list("variants", comparison.variants, [&](const Variant& variant) {
        const VariantId id{static_cast<std::uint32_t>(&variant - comparison.variants.data())};
        const auto part = std::ranges::find(whole.parts, id, &Gate::candidate);
        json.beginObject();
        json.member("name", variant.name);
        writeRuns(json, "runs", variant.runs);
        writeCounts(json, ofCandidate(all, id).counts);
        if (part != whole.parts.end())
            json.member("gate", gateId(*part));
        else if (whole.parts.empty() && id != VariantId{})
            json.member("gate", gateId(whole));
        else
            json.key("gate").null();
        json.endObject();
    });
}

void writeComparisonMembers(JsonWriter& json, const Subject& subject) {

    const Comparison& comparison = subject.comparison;
    const Summary summary = summarize(subject.selection, subject.metric);
    const Runs runs = comparison.allRuns();
    writeRuns(json, "baseline", comparison.baselineRuns());
    writeRuns(json, "candidate", {runs.begin() + std::ssize(comparison.baselineRuns()), runs.end()});
    writeVariants(json, subject.selection, summary.findings.gate);
    writeGate(json, comparison, summary.findings.gate);
    json.member("headline", summary.headline);
    writeCounts(json, subject.selection.counts);
    json.memberOrNull("noise_warning", summary.noiseWarning);
    json.list("warnings", summary.doubts + summary.remarks + summary.warnings);
    writeExplanations(json, comparison, summary);
    json.key("rows").beginList();
    for (const CaseIndex index : subject.selection.cases)
        for (const Row& row : comparison.rowsOf(index))
            writeRow(json, subject, row);
    json.endList();
}

void writeSingleMembers(JsonWriter& json, const Subject& subject) {
    const Runs& runs = subject.comparison.variants.front().runs;
    writeRun(json.key("run"), *runs.back());
    if (runs.size() > 1)
        writeRuns(json, "runs", runs);
    json.list("cases", subject.selection.cases, [&](CaseIndex index) { writeCase(json, subject, index); });
}

} // namespace

void writeJsonReport(const Subject& subject, const ReportOptions& options, const TextSink& sink) {
    const Comparison& comparison = subject.comparison;
    JsonWriter json(sink);
    beginJsonReport(json);
    if (!comparison.hasBaseline())
        writeSingleMembers(json, subject);
    else
        writeComparisonMembers(json, subject);
    json.list("groups", requestedGroups(subject, options),
              [&](const Group& group) { writeGroup(json, comparison, group); });
    json.memberOrNull("rules_file", comparison.options.rules.file);
    writeProblems(json, problemsOf(comparison));
    writeNotes(json, notesOf(comparison));
    json.endObject();
}

} // namespace benchlens
