#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace benchlens {

/// A value further than this many standard deviations from its level is an outlier.
inline constexpr double outlierDistance = 3;

/// Cuts finite `values` into constant segments so that the biweight loss, min(z², outlierDistance²) with z in units
/// of `noise`, plus `penalty` for each cut is least (Fearnhead and Rigaill, "Changepoint detection in the presence of
/// outliers", 2019). Returns where each segment but the first begins. Takes O(n log n).
std::vector<std::size_t> segment(std::span<const double> values, double noise, double penalty);

} // namespace benchlens
