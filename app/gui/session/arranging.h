#pragma once

#include "app/gui/session/session.h"

// What it means to hand the window some runs, given what is open or still being read.

namespace benchlens {

/// An input, after a look into its files.
struct Dropped {
    Input whole;
    /// The same without the monitor files.
    Input results;
    QStringList monitors;
    /// If it is a workspace file.
    std::optional<Workspace> workspace;
};

/// Reads files, so it is for a worker thread. Throws `Error` for a damaged workspace.
Dropped inspect(Input input);

/// One path is a run or a collection, two are compared, and more are a collection. Monitor files do not count.
LoadRequest requestFor(const Dropped& dropped);

/// A drop or a paste on the window at large. It joins a lone run as its other side, and a history as further runs;
/// monitor files join the runs they cover. Returns false, and does nothing, if it is a new thing to open.
bool joinOpenRuns(Session& session, const Dropped& dropped);
/// Several files are repeats; monitor files alone join the side's run.
void setSide(Session& session, Side side, const Dropped& dropped);
/// Makes a collection of all that is open.
void arrangeAs(Session& session, Arrangement arrangement);
void addCandidate(Session& session, const Input& input);
/// It changes places with the baseline.
void chooseBaselineVariant(Session& session, VariantId variant);
void removeCandidate(Session& session, std::size_t place);

bool canSwap(const Session& session);
void swapSides(Session& session);

} // namespace benchlens
