#pragma once

#include "models/analysis/evidence/evidence.h"

#include <cstddef>
#include <span>
#include <vector>

namespace benchlens {

/// Weighs questions that have several runs on a side and share one `Design`, learning from each other's noise.
std::vector<Estimate> estimateBetweenRuns(std::span<const Question> pool, std::size_t comparisons);

} // namespace benchlens
