#pragma once

#include "models/analysis/selection.h"

namespace benchlens {

/// The selected cases that further pairs of runs may yet decide. docs/method.md gives the rule.
std::vector<CaseIndex> undecidedCases(const Selection& selection);

} // namespace benchlens
