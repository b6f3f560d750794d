#pragma once

#include "models/analysis/matching/identity.h"

// The ways in which a case's keys, and a metric's name, are changed before matching.

namespace benchlens {

/// Gives keys the names that formats share. An attribute that has such a name becomes a key.
void applyCommonNames(RunIdentity& identity);
void applyKeyPatterns(RunIdentity& identity, std::span<const KeyPattern> patterns);
void applyAliases(RunIdentity& identity, const Aliases& aliases);
/// The new name that `renames` gives, else the old one.
Symbol renamed(Symbol name, KeySpan renames);

} // namespace benchlens
