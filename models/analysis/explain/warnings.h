#pragma once

#include "models/analysis/explain/summary.h"

// What a reader must know before trusting the verdicts.

namespace benchlens {

std::vector<ContextEntry> compareContexts(const Comparison& comparison);
QStringList findWarnings(const Selection& selection, std::span<const ContextEntry> context);
/// Empty unless one run a side scatters both ways in a manner that the clusters do not explain.
QString noiseWarning(const Selection& selection, std::span<const Cluster> clusters);

} // namespace benchlens
