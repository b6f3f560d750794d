#include "models/base/tr.h"
#include "models/presentation/words/gate_text.h"
#include "models/presentation/words/problem_text.h"
#include "models/presentation/words/row_text.h"
#include "models/presentation/words/verdict_text.h"
#include "models/run/units.h"
#include "views/reports/escape.h"
#include "views/reports/writers.h"

#include <utility>

namespace benchlens {
namespace {

/// A case that does not fail the gate counts as passed only if it was found to be no worse, and else as skipped.
constexpr VerdictSet noWorse{Verdict::Unchanged, Verdict::Improved, Verdict::Fixed};

std::string rowLine(const Comparison& comparison, const Row& row) {
    const Metric& metric = comparison.metricOf(row);
    const QString line =
        Tr::tr("%1: %2 went from %3 to %4 (%5).")
            .arg(verdictLabel(row.verdict), metric.name.text(), formatValue(row.estimate.baseline, metric.unit),
                 formatValue(row.estimate.candidate, metric.unit), formatChange(row.change()));
    return escapeXml((line + u' ' + remarkText(comparison, row)).trimmed());
}

std::string testCase(const Subject& subject, CaseIndex index, std::optional<VerdictSet> failOn) {
    const Comparison& comparison = subject.comparison;
    const QString candidate = subject.candidateName(comparison.variantOf(index));
    std::string text = R"(    <testcase classname="benchlens)" +
                       (candidate.isEmpty() ? "" : '.' + escapeXml(candidate)) + R"(" name=")" +
                       escapeXml(subject.fullLabel(index)) + "\">\n";
    std::string lines;
    for (const Row& row : comparison.rowsOf(index))
        lines += (lines.empty() ? "" : "\n") + rowLine(comparison, row);
    const Row* failing = failingRow(comparison, index, failOn);
    const std::string message =
        "message=\"" + rowLine(comparison, failing ? *failing : comparison.worstRow(index)) + '"';
    if (failing)
        text += "      <failure type=\"" + std::string(verdictId(failing->verdict)) + "\" " + message + '>' + lines +
                "</failure>\n";
    else if (!noWorse.contains(comparison[index].verdict))
        text += "      <skipped " + message + "/>\n";
    else
        text += "      <system-out>" + lines + "</system-out>\n";
    return text + "    </testcase>\n";
}

/// Keeps a CI page from showing green when the gate could not do its job.
std::string gateError(const Subject& subject, const Gate& gate) {
    std::string text = R"(    <testcase classname="benchlens" name="gate">)"
                       "\n      <error message=\"" +
                       escapeXml(answerTitle(gate.answer)) + "\">";
    for (const Doubt& doubt : gate.doubts)
        text += escapeXml(doubtText(subject.comparison, doubt)) + '\n';
    for (const Problem& problem : problemsOf(subject.comparison))
        text += escapeXml(problem.text()) + '\n';
    return text + "</error>\n    </testcase>\n";
}

} // namespace

void writeJunitReport(const Subject& subject, const TextSink& sink) {
    const Comparison& comparison = subject.comparison;
    const std::optional<VerdictSet> failOn = chosenFailOn(comparison.options);
    const Gate result = gate(subject.selection);
    const std::size_t errors = result.answer == Answer::NoAnswer ? 1 : 0;
    std::size_t failures = 0;
    std::size_t skipped = 0;
    for (const CaseIndex index : subject.selection.cases) {
        if (failingRow(comparison, index, failOn))
            ++failures;
        else if (!noWorse.contains(comparison[index].verdict))
            ++skipped;
    }
    const std::string counts = "name=\"benchlens\" tests=\"" + std::to_string(subject.selection.cases.size() + errors) +
                               "\" failures=\"" + std::to_string(failures) + "\" errors=\"" + std::to_string(errors) +
                               '"';
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites " + counts + ">\n  <testsuite " +
                       counts + " skipped=\"" + std::to_string(skipped) + "\">\n";
    if (errors > 0)
        text += gateError(subject, result);
    for (const CaseIndex index : subject.selection.cases) {
        text += testCase(subject, index, failOn);
        if (text.size() >= textPieceSize) {
            sink(text);
            text.clear();
        }
    }
    sink(text + "  </testsuite>\n</testsuites>\n");
}

} // namespace benchlens
