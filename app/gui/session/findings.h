#pragma once

#include "app/gui/session/loading.h"
#include "models/items/view_state.h"

namespace benchlens {

/// The steps from runs to what is shown, in order. A change of the workspace repeats only those from its own on.
enum class Stage : std::uint8_t {
    /// Rules or keys changed.
    Prepare,
    /// Other runs of a collection were chosen.
    Compare,
    Threshold,
    Select,
    Done
};

struct Findings {
    Loaded loaded;
    /// One for each candidate.
    std::vector<ComparisonPtr> comparisons;
    Shown shown;
    /// Says which side is which, and why.
    QString reason;

    bool empty() const { return comparisons.empty(); }
};

/// Throws `Error` and `Cancelled`.
Findings advance(Findings findings, const Workspace& workspace, Stage from, Progress& progress);

/// Names for some runs of the collection that stay the same when it is read again, here or on another machine.
QStringList namesOfRuns(const Loaded& loaded, const Runs& runs);

} // namespace benchlens
