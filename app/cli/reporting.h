#pragma once

#include "app/cli/common_flags.h"
#include "models/session/result.h"
#include "views/reports/report.h"

// The steps of the commands that report.

namespace benchlens {

/// Throws `UsageError` if a flag names a key that no case has, and `Error`.
Result answerFor(const Arguments& arguments, Inputs inputs, Request::Goal goal);

/// Writes the report where the flags say, and the problems to standard error.
void deliverReport(const Result& result, ReportOptions options, const Arguments& arguments, const Outputs& outputs,
                   Console& console);

/// On standard error, for the formats that have no place to name it.
void sayRulesFile(const Comparison& comparison, const Outputs& outputs, Console& console);

} // namespace benchlens
