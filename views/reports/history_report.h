#pragma once

#include "models/analysis/history/events.h"
#include "views/reports/document.h"
#include "views/reports/output_format.h"

// The report of a history, the same from the window and from the command line.

namespace benchlens {

/// For a table, Markdown or HTML.
Document historyDocument(const HistorySelection& selection);
/// In any of `commonOutputFormats`.
std::string historyReportText(const HistorySelection& selection, OutputFormat format);

} // namespace benchlens
