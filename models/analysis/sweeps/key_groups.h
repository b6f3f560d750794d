#pragma once

#include "models/run/keys.h"

#include <span>
#include <vector>

namespace benchlens {

// How keys divide a list of cases.

struct KeyGroups {
    /// For each case, its group. Groups are numbered in order of first appearance.
    std::vector<std::uint32_t> ofCase;
    /// The keys of each group's first case.
    std::vector<KeySpan> firsts;
};

KeyGroups groupByKeys(std::span<const KeySpan> cases, std::span<const Symbol> keyNames);
/// In order of first appearance.
std::vector<Symbol> varyingKeys(std::span<const KeySpan> cases);
/// Stops counting past `most`.
std::size_t countValues(std::span<const KeySpan> cases, Symbol key, std::size_t most);
/// Whether cases with one value of `leader` all have one value of `key`.
bool keyFollows(std::span<const KeySpan> cases, Symbol key, Symbol leader);
/// Without the keys that follow another and so tell nothing more. Those in `kept` stay.
std::vector<Symbol> withoutFollowers(std::span<const KeySpan> cases, std::vector<Symbol> keyNames,
                                     std::span<const Symbol> kept);

} // namespace benchlens
