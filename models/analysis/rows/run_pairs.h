#pragma once

#include "models/run/run.h"

#include <span>
#include <vector>

namespace benchlens {

/// Runs whose paths hold the same counter, such as main-3.json and branch-3.json, are a pair. Returns the place of each
/// baseline run's partner among the candidate's; nothing unless every run has one.
std::vector<std::size_t> partnersOf(std::span<const Run* const> baseline, std::span<const Run* const> candidate);

} // namespace benchlens
