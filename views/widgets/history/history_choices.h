#pragma once

#include "models/analysis/history/events.h"
#include "models/items/view_state.h"

namespace benchlens {

/// The workspace's ids. The metric is its name, and its unit where that is part of the choice.
inline const QString historyMetricId = QStringLiteral("history.metric");
inline const QString historyRegressionsId = QStringLiteral("history.regressions");

/// What the user chose in the History view, as far as the open history has it.
HistoryFocus historyFocusIn(const ViewState& state);

} // namespace benchlens
