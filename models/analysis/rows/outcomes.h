#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Sets the case's outcome and degradation on each side, from its runs.
void settleOutcomes(Comparison& comparison, CaseIndex index);
/// The verdict that the outcomes alone settle, if they do. A side alone, or against its carried baseline, has only
/// failures.
std::optional<Verdict> verdictOfOutcomes(const Comparison& comparison, CaseIndex index);

} // namespace benchlens
