#pragma once

#include "models/analysis/selection.h"
#include "views/reports/document.h"

namespace benchlens {

/// The sorted changes and the baseline-against-candidate scatter; for a single run, its largest values.
/// A chart that would show nothing is left out.
std::vector<Chart> reportCharts(const Selection& selection, Symbol metric);

} // namespace benchlens
