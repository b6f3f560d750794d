#pragma once

#include "models/analysis/comparison.h"

namespace benchlens {

/// Fills `matching` and the names and roles of `cases`, and adds a problem for each ambiguous match.
void matchCases(Comparison& comparison);

} // namespace benchlens
