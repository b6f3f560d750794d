#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Fills `matching` and the names and roles of `cases`, and adds a problem for each ambiguous match.
void matchCases(Comparison& comparison);

/// The matching alone, which is far cheaper than a comparison. Throws `CannotCompare`.
std::shared_ptr<const Matching> matchingOf(std::vector<Variant> variants, CompareOptions options);

/// For each variant, whether any of its runs has each case of `Matching::keys`.
using PresenceByVariant = std::vector<std::vector<bool>>;
PresenceByVariant presenceByVariant(const Matching& matching);

/// The pairs of a baseline's case and a candidate's, over all candidates.
std::size_t countPairs(const PresenceByVariant& presence);

} // namespace benchlens
