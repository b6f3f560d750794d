#pragma once

#include "views/reports/subject.h"

// A report in each of its forms. Callers use report.h.

namespace benchlens {

/// For a table, Markdown or HTML, which differ in how many rows they hold and what they fold.
Document reportDocument(const ReportSubject& subject, OutputFormat format);
void writeJsonReport(const ReportSubject& subject, const TextSink& sink);
void writeCsvReport(const ReportSubject& subject, const TextSink& sink);
void writeJunitReport(const ReportSubject& subject, const TextSink& sink);

} // namespace benchlens
