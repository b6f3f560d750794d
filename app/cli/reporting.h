#pragma once

#include "app/cli/common_flags.h"
#include "views/reports/report.h"

// The last steps of the commands that report.

namespace benchlens {

/// Throws `UsageError` if a filter, or --by, names a key that no case has.
void requireKnownKeys(const Arguments& arguments, const Comparison& comparison);
/// Applies --filter, after that check.
Selection selectionOf(const Arguments& arguments, ComparisonPtr comparison);

/// Writes the report where the flags say, and the problems to standard error.
void deliverReport(const Selection& selection, ReportOptions options, const Arguments& arguments,
                   const Outputs& outputs, Console& console);

/// On standard error, for the formats that have no place to name it.
void sayRulesFile(const Comparison& comparison, const Outputs& outputs, Console& console);

} // namespace benchlens
