#pragma once

#include "models/analysis/selection.h"
#include "views/reports/render.h"
#include "views/reports/text_sink.h"

#include <unordered_map>

// The report of a comparison or of a single run, the same from the window and from the command line.

namespace benchlens {

/// What the user wrote about a case.
struct RowNote {
    Keys keys;
    QString text;
};

/// Notes on cases that the comparison lacks are passed over.
std::unordered_map<CaseIndex, QString> notesByCase(const Comparison& comparison, std::span<const RowNote> notes);

struct ReportOptions {
    /// The metric of totals, groups and charts; the main one if empty. Verdicts always cover all metrics.
    Symbol metric;
    /// One table grouped by these keys, in place of those per modality, model and test.
    std::vector<Symbol> by;
    std::vector<RowNote> notes;
    /// Further candidates against the same baseline, which Markdown and HTML put beside the first.
    std::vector<ComparisonPtr> otherCandidates;
    /// The report is that of `check`: its title is the answer, and its Markdown fits a pull-request comment.
    bool isCheck = false;
    /// `exportReport` writes a Markdown report's charts as SVG files beside it.
    bool chartFiles = false;
    TerminalStyle terminal;
};

void writeReport(const Selection& selection, OutputFormat format, const ReportOptions& options, const TextSink& sink);
/// The same in one piece, as for a preview or the clipboard.
std::string reportText(const Selection& selection, OutputFormat format, const ReportOptions& options = {});
/// Atomic; throws `Error`.
void exportReport(const Selection& selection, OutputFormat format, const ReportOptions& options, const QString& path);

} // namespace benchlens
