#pragma once

#include "models/analysis/findings/mismatch.h"
#include "models/analysis/findings/renames.h"
#include "models/analysis/findings/warnings.h"
#include "models/analysis/gate.h"
#include "models/analysis/pivot.h"

namespace benchlens {

/// A case's part in the change of total time.
struct Contribution {
    CaseIndex caseIndex{};
    /// In the metric's held unit.
    double difference = 0;
};

/// Everything that there is to tell about a selection.
struct Findings {
    /// A variant alone has only an answer: failed if any case did.
    Gate gate;
    std::optional<Scatter> scatter;
    std::vector<Warning> warnings;
    std::vector<Cluster> clusters;
    /// All of each candidate's cases together, worst change first. Empty if the selection is.
    std::vector<Group> totals;
    /// To the first total: largest first, at most five. Empty unless the metric adds up.
    std::vector<Contribution> contributions;
    std::vector<ContextEntry> context;
    std::vector<Rename> renames;
    std::optional<Mismatch> mismatch;
};

/// The selection holds all verdicts. `metric` serves the totals and the contributions; the rest covers all metrics.
Findings findingsOf(const Selection& selection, Symbol metric);

} // namespace benchlens
