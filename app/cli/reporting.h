#pragma once

#include "app/cli/common_flags.h"
#include "views/reports/report.h"

// The last steps of show, compare and check.

namespace benchlens {

/// Applies --filter. Throws `UsageError` if it, or --by, names a key that no case has.
Selection selectionOf(const Arguments& arguments, ComparisonPtr comparison);

/// Writes the report where the flags say, and the problems to standard error.
void deliverReport(const Selection& selection, ReportOptions options, const Arguments& arguments, const Output& output,
                   Console& console);

} // namespace benchlens
