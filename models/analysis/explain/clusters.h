#pragma once

#include "models/analysis/explain/summary.h"

namespace benchlens {

/// The fewest key values that account for the regressions, largest first. Empty where chance would do as well.
std::vector<Cluster> findClusters(const Selection& selection);
QString describeClusters(std::span<const Cluster> clusters);

} // namespace benchlens
