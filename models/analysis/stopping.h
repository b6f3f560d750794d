#pragma once

#include "models/analysis/selection.h"

namespace benchlens {

/// The selected cases that further pairs of runs may yet decide. docs/method.md gives the rule.
std::vector<CaseIndex> undecidedCases(const Selection& selection);

/// Whether an inconclusive row shows the worsening that the pairs were to rule out, so that they cannot end in a pass.
bool leavesLossOpen(const Comparison& comparison, const Row& row);

} // namespace benchlens
