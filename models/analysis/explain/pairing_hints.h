#pragma once

#include "models/analysis/explain/summary.h"

// Why cases did not match, and what would pair them.

namespace benchlens {

/// One for each key value that seems to have been renamed.
std::vector<Rename> findRenames(const Selection& selection);

struct Mismatch {
    /// Which keys differ between the sides.
    QString text;
    /// Empty unless setting them aside would pair cases without any collision.
    std::vector<Symbol> keysToSetAside;
};
/// For a comparison without a case in common.
Mismatch explainMismatch(const Comparison& comparison);
/// For one in which most cases have no partner. Empty unless a single key is to blame.
Mismatch explainFewMatches(const Selection& selection);

} // namespace benchlens
