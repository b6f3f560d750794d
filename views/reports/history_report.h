#pragma once

#include "models/analysis/history/events.h"
#include "views/reports/document.h"
#include "views/reports/output_format.h"

// The report of a history, the same from the window and from the command line.

namespace benchlens {

/// For a table, Markdown or HTML. `arrangement` is one line on how the files became runs. With keys in `by`, the events
/// are listed for each group of cases.
Document historyDocument(const HistorySelection& selection, const QString& arrangement,
                         std::span<const Symbol> by = {});
/// In any of `commonOutputFormats`.
std::string historyReportText(const HistorySelection& selection, const QString& arrangement, OutputFormat format);

} // namespace benchlens
