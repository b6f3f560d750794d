#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Gives each matched case its outcomes and rows, with thresholds and estimates. Paired rows get no verdict yet.
void buildRows(Comparison& comparison, Progress* progress);

} // namespace benchlens
