#pragma once

#include "app/gui/session/session.h"

// What it means to hand the window some runs, given what is open or still being read.

namespace benchlens {

/// One path is a run or a collection, two are compared, and more are a collection. Monitor files do not count.
LoadRequest requestFor(const Input& input);

/// A drop or a paste on the window at large. It joins a lone run as its other side, and a history as further runs;
/// monitor files join the runs they cover. Returns false, and does nothing, if it is a new thing to open.
bool joinOpenRuns(Session& session, const Input& input);
/// Several files are repeats; monitor files alone join the side's run.
void setSide(Session& session, Side side, const Input& input);
void addCandidate(Session& session, const Input& input);
/// Brings a candidate to the front, where the pages show it in full.
void promoteCandidate(Session& session, std::size_t place);
void removeCandidate(Session& session, std::size_t place);

bool canSwap(const Session& session);
void swapSides(Session& session);

} // namespace benchlens
