#pragma once

#include "app/cli/command.h"
#include "models/session/result.h"

// How history and check find the runs of a history.

namespace benchlens {

/// --order and --leave-out.
std::vector<Flag> arrangementFlags();
/// The paths as a history, arranged as those flags say.
Inputs historyInputs(const QStringList& paths, const Arguments& arguments);

/// Those, and --history.
std::vector<Flag> historyGateFlags();
/// Whether any of those is given.
bool gatesOnHistory(const Arguments& arguments);
/// Reads the history and the candidate that the arguments name, and compares them. Throws `UsageError` or `Error`.
Result compareAgainstHistory(const Arguments& arguments);

} // namespace benchlens
