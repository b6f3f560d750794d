#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Gives each matched case its outcomes and rows, with thresholds and estimates. Paired rows are left for `judgeRows`.
void buildRows(Comparison& comparison, Progress* progress);

/// Applies the threshold override, decides each paired row, and gives each case the verdict of its worst.
void judgeRows(Comparison& comparison);

} // namespace benchlens
