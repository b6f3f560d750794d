#pragma once

#include "models/analysis/history/events.h"

#include <string>

// A history for programs to read. docs/history.md lists the fields and columns.

namespace benchlens {

std::string historyJson(const HistorySelection& selection);
/// A line for each series and run.
std::string historyCsv(const HistorySelection& selection);

} // namespace benchlens
