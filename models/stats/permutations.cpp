#include "models/stats/permutations.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

namespace benchlens {
namespace {

/// The standard fixes the engine's output, but not what std::shuffle makes of it.
void shuffle(std::uint32_t* order, std::size_t count, std::mt19937_64& engine) {
    for (; count > 1; --count)
        std::swap(order[count - 1], order[engine() % count]);
}

} // namespace

std::size_t assignmentCount(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t limit) {
    std::size_t ways = 1;
    for (std::size_t chosen = 1; chosen <= candidateRuns && ways <= limit; ++chosen)
        ways = ways * (baselineRuns + chosen) / chosen;
    return ways;
}

std::vector<Permutation> permutations(std::size_t baselineRuns, std::size_t candidateRuns, std::size_t most) {
    std::mt19937_64 engine;
    Permutation order(baselineRuns + candidateRuns);
    std::iota(order.begin(), order.end(), 0);
    std::vector<Permutation> all;
    if (assignmentCount(baselineRuns, candidateRuns, most) > most) {
        while (all.size() < most) {
            shuffle(order.data(), order.size(), engine);
            all.push_back(order);
        }
        return all;
    }
    std::vector<std::uint8_t> isCandidate(baselineRuns, 0);
    isCandidate.resize(order.size(), 1);
    while (std::next_permutation(isCandidate.begin(), isCandidate.end())) {
        // The order within each side matters to cases that lack some runs.
        shuffle(order.data(), order.size(), engine);
        std::stable_partition(order.begin(), order.end(), [&](std::uint32_t slot) { return isCandidate[slot] != 0; });
        all.push_back(order);
    }
    return all;
}

} // namespace benchlens
