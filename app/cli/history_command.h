#pragma once

#include "app/cli/command.h"
#include "models/analysis/comparison.h"

// What `check` needs of the history command.

namespace benchlens {

/// --history, --order and --leave-out.
std::vector<Flag> historyGateFlags();
/// Whether any of those is given.
bool gatesOnHistory(const Arguments& arguments);
/// Reads the history and the candidate that the arguments name, and compares them. Throws `UsageError` or `Error`.
ComparisonPtr compareAgainstHistory(const Arguments& arguments);

} // namespace benchlens
