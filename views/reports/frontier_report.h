#pragma once

#include "models/analysis/sweeps/frontier.h"
#include "views/reports/document.h"

#include <string>

namespace benchlens {

// The report of `frontier`. The sweep has points and a front.

Document frontierDocument(const Sweep& sweep, const Limits& limits);
std::string frontierJson(const Sweep& sweep, const Limits& limits);
std::string frontierCsv(const Sweep& sweep, const Limits& limits);

} // namespace benchlens
