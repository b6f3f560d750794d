#pragma once

#include "models/analysis/matching/identity.h"

namespace benchlens {

/// Runs from different hardware are not repeats of each other, so what tells them apart becomes a key.
/// `runs` are the baseline's, then the candidate's.
void keepUnlikeRunsApart(const Comparison& comparison, std::vector<RunIdentity>& runs);

/// The distinct named folders that a side's runs were opened from, below the folder that they share.
std::vector<Symbol> namedFoldersOf(const Runs& side);

} // namespace benchlens
