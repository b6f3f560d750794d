#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace benchlens {

/// An order of all runs' slots, whose first ones stand for the candidate.
using Relabelling = std::vector<std::uint32_t>;

/// The number of ways to deal the runs to the two sides, or some number above `limit`.
std::size_t waysToDeal(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t limit);

/// Every other way to deal the runs to the two sides or, if those are more than `most`, the same random choice of
/// them on every machine.
std::vector<Relabelling> relabellings(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t most);

} // namespace benchlens
