#pragma once

#include "models/analysis/selection.h"

namespace benchlens {

/// A key value that accounts for several regressions.
struct Cluster {
    Key key;
    std::uint32_t regressed = 0;
    /// Compared cases with that value.
    std::uint32_t total = 0;
};

/// The fewest key values that account for the regressions, largest first. Empty where chance would do as well.
std::vector<Cluster> findClusters(const Selection& selection);

} // namespace benchlens
