#pragma once

#include "models/stats/estimate.h"

namespace benchlens {

/// One run a side cannot show a case's noise between runs, but the suite's other cases can: noise moves cases both
/// ways, while a slowdown moves them one way. Sets `withinScatter` of the estimates that rest on one run a side.
void markScatter(std::span<Estimate> family);

} // namespace benchlens
