#pragma once

// Why cases did not match, and which keys to ignore so that they do.

#include "models/analysis/matching/match.h"
#include "models/analysis/selection.h"

#include <optional>
#include <vector>

namespace benchlens {

/// Few or none of a candidate's cases have a partner in the baseline.
struct Mismatch {
    /// A key, with its values among the cases of each side that have no partner.
    struct Difference {
        Symbol key;
        std::vector<Symbol> baseline;
        std::vector<Symbol> candidate;
    };

    /// The first that shares no case with the baseline, else the one that shares fewest.
    VariantId candidate{};
    /// Of `keysToIgnore` or, without any, of the keys that have no value in common.
    std::vector<Difference> differences;
    /// Ignoring them pairs more cases, and leaves each variant's own cases distinct. May be empty.
    std::vector<Symbol> keysToIgnore;
    /// Over all candidates: how many cases pair now, and how many would then.
    std::size_t paired = 0;
    std::size_t wouldPair = 0;
};

/// Nothing unless a candidate shares no case with the baseline, or ignoring keys would pair a tenth more cases.
std::optional<Mismatch> findMismatch(const Selection& selection);

/// Keys whose ignoring pairs more cases, none of which could be left out. Empty if the search finds none.
std::vector<Symbol> findKeysToIgnore(const Matching& matching, const PresenceByVariant& presence);

} // namespace benchlens
