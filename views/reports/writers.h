#pragma once

// A report in each of its forms. Callers use report.h.

#include "models/analysis/pivot.h"
#include "views/reports/report.h"

namespace benchlens {

/// For a table, Markdown or HTML, which differ in how many rows they hold and what they fold.
Document reportDocument(const Subject& subject, const ReportOptions& options, OutputFormat format);

void writeJsonReport(const Subject& subject, const ReportOptions& options, const TextSink& sink);
void writeCsvReport(const Subject& subject, const ReportOptions& options, const TextSink& sink);
void writeJunitReport(const Subject& subject, const TextSink& sink);

/// Those of `ReportOptions::by` and `columns`, for each metric that they have.
std::vector<Group> requestedGroups(const Subject& subject, const ReportOptions& options);

} // namespace benchlens
