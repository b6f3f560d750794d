#pragma once

#include "app/cli/command.h"
#include "models/analysis/history/history.h"

// How history and check find the runs of a history.

namespace benchlens {

/// --order and --leave-out.
std::vector<Flag> arrangementFlags();
/// Leaves out the `candidate`, which may lie among the history's files and must not become its own baseline.
HistoryPtr loadHistory(const QStringList& paths, const Arguments& arguments, CompareOptions options,
                       const Runs& candidate = {});

/// Those, and --history.
std::vector<Flag> historyGateFlags();
/// Whether any of those is given.
bool gatesOnHistory(const Arguments& arguments);
/// Reads the history and the candidate that the arguments name, and compares them. Throws `UsageError` or `Error`.
ComparisonPtr compareAgainstHistory(const Arguments& arguments);

} // namespace benchlens
