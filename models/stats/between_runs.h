#pragma once

#include "models/stats/estimate.h"

#include <cstddef>
#include <span>
#include <vector>

namespace benchlens {

/// Estimates questions that have several runs on a side and the same `Design`, pooling their variance estimates.
std::vector<Estimate> estimateBetweenRuns(std::span<const Question> pool, std::size_t comparisons);

} // namespace benchlens
