#pragma once

#include "models/formats/arrangement/part.h"

namespace benchlens {

/// The text with each absolute path in it cut to its last part. `/api/v1/users` is no such path.
Symbol withoutDirectories(Symbol text);

/// Cuts the paths in keys that differ between the sides only in their directories, as those of two checkouts do. Paths
/// that differ within a side tell its cases apart, and stay.
void ignoreCheckoutPaths(std::span<SideParts> sides);

} // namespace benchlens
