#pragma once

// Why cases did not match, and what would pair them.

#include "models/analysis/selection.h"

namespace benchlens {

/// A removed and an added case that look like one, renamed.
struct Rename {
    CaseIndex removed{};
    CaseIndex added{};
    /// Add it to `Rules::aliases` to pair them.
    Aliases::ValueAlias alias;
};

/// One for each key value that seems to have been renamed.
std::vector<Rename> findRenames(const Selection& selection);

/// Few or none of a candidate's cases have a partner in the baseline.
struct Mismatch {
    /// A key, with its values on each side.
    struct Difference {
        Symbol key;
        std::vector<Symbol> baseline;
        std::vector<Symbol> candidate;
    };
    VariantId candidate{};
    /// Where nothing matches: the keys that have no value in common.
    std::vector<Difference> differences;
    /// Empty unless ignoring them would pair cases without any collision.
    std::vector<Symbol> keysToIgnore;
    /// Where some cases match: how many would then.
    std::size_t wouldPair = 0;
};

/// For the first candidate that shares no case with the baseline, else the first for which a key keeps most apart.
std::optional<Mismatch> findMismatch(const Selection& selection);

} // namespace benchlens
