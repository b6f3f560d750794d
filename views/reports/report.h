#pragma once

#include "models/analysis/selection.h"
#include "models/presentation/subject.h"
#include "views/reports/render.h"
#include "views/reports/text_sink.h"

#include <unordered_map>

// The report of a comparison or of a single run, the same from the window and from the command line.

namespace benchlens {

/// The parts of a report that can be left out. The answer cannot.
enum class Section : std::uint8_t { FailingCases, OtherCases, Groups, Context, Problems, Method };

struct ReportOptions {
    /// The metric of totals, groups and charts; the deciding one if empty. Verdicts always cover all metrics.
    Symbol metric;
    /// One table grouped by these keys, in place of those per modality, model and test.
    std::vector<Symbol> by;
    std::vector<RowNote> notes;
    /// With `by`, these keys make the columns of that table.
    std::vector<Symbol> columns;
    /// One line on how the inputs were arranged.
    QString arrangement;
    std::vector<Section> leftOut;
    /// A table or a chart that follows the answer.
    std::optional<Block> currentView;
    /// A row for every metric of every case, and nothing folded but what is unchanged.
    bool full = false;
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
