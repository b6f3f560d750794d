#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace benchlens {

/// An order of all runs' slots. The first ones are labelled as the candidate.
using Permutation = std::vector<std::uint32_t>;

/// The number of ways to assign the runs to the two sides (a binomial coefficient), or some number above `limit`.
std::size_t assignmentCount(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t limit);

/// All assignments of runs to sides but the observed one or, if there are more than `most`, a random sample of that
/// size. The seed is fixed.
std::vector<Permutation> permutations(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t most);

} // namespace benchlens
