#pragma once

#include "models/analysis/history/events.h"
#include "models/presentation/tables/table.h"

namespace benchlens {

/// Newest first.
Table eventsTable(const HistorySelection& selection, std::size_t most, const QLocale& locale = QLocale::c());
/// In the order of the events: newest first, and within one, the worst.
std::vector<StepRef> allSteps(const HistorySelection& selection);
Table stepsTable(const HistorySelection& selection, const std::vector<StepRef>& steps, std::size_t most);
/// Drift is no step, but a series that crept a long way must not pass for steady.
Table driftTable(const HistorySelection& selection, std::size_t most);

} // namespace benchlens
