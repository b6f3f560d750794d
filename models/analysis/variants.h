#pragma once

#include "models/config/filter.h"
#include "models/run/run.h"

namespace benchlens {

/// A place in `Comparison::variants`. The baseline is the first.
enum class VariantId : std::uint32_t {};

namespace names {
/// These can be used wherever a key can, unless the cases have a key of that name.
inline const Symbol variant{"variant"};
inline const Symbol metric{"metric"};
} // namespace names

/// A named thing to compare: one or more runs, or a selection of their cases.
struct Variant {
    Runs runs;
    /// If it is empty, the comparison takes one from `where` or from the runs' paths.
    Symbol name;
    /// Selects its cases. A key that all variants' filters name is ignored if it is what tells them apart.
    Filter where;
    /// If it has a name, the variant is the cases that have this key or attribute.
    Key selector;
    /// Its values are those that the candidate's files give as their baseline. What it lacks is unjudged, not added.
    bool isCarried = false;
};

/// Memory grows with variants times cases, so more are refused.
inline constexpr std::size_t mostVariants = 200;

/// For each list of paths, the shortest end of them that tells it from the others, without the extension.
std::vector<Symbol> namesOfPaths(std::span<const QStringList> paths);
/// Fills in the names that are empty, and makes all of them distinct.
void nameVariants(std::span<Variant> variants);

/// The baseline that these runs' files state beside their results.
Variant carriedBaseline(const Runs& runs);

} // namespace benchlens
