#pragma once

#include "app/cli/command.h"
#include "models/analysis/history/history.h"

namespace benchlens {

/// --order and --leave-out.
std::vector<Flag> historyFlags();

/// Reads the runs at `paths` and arranges them as `historyFlags` say. A run from the same file as one of `excluded`
/// is left out. Throws `Error`.
HistoryPtr loadHistory(const QStringList& paths, const Arguments& arguments, CompareOptions options,
                       const Runs& excluded = {});

} // namespace benchlens
