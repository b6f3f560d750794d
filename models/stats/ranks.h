#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

// Order statistics, counted from 1. The plotting position rank / (n + 1) matches samples of different sizes.

namespace benchlens {

/// The rank among `count` values that has the same plotting position as `rank` among `outOf`.
inline double matchingRank(double rank, std::size_t outOf, std::size_t count) {
    if (count == outOf)
        return rank;
    return std::clamp(rank * static_cast<double>(count + 1) / static_cast<double>(outOf + 1), 1.,
                      static_cast<double>(count));
}

/// The value that would have `rank` if `sorted` had `outOf` values.
inline double atRank(std::span<const double> sorted, double rank, std::size_t outOf) {
    const double position = matchingRank(rank, outOf, sorted.size()) - 1;
    const auto index = static_cast<std::size_t>(position);
    const double part = position - static_cast<double>(index);
    return part > 0 ? sorted[index] + part * (sorted[index + 1] - sorted[index]) : sorted[index];
}

} // namespace benchlens
