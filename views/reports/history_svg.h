#pragma once

#include "models/analysis/history/history.h"

#include <string>

namespace benchlens {

/// One series with its noise band and steps, as an `<svg>` element.
std::string seriesSvg(const History& history, SeriesIndex index);

} // namespace benchlens
