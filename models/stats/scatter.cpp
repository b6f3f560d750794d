#include "models/stats/scatter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace benchlens {
namespace {

constexpr std::size_t fewestOtherCases = 5;
/// Noise is heavy-tailed: its largest move is often several times the next.
constexpr double tailFactor = 4;

/// The logarithm of the ratio; not a number for an estimate that takes no part.
double moveOf(const Estimate& estimate) {
    const bool isExact = estimate.detectable == 0;
    const bool takesPart = estimate.evidence <= Evidence::Samples && estimate.baseline > 0 && estimate.candidate > 0;
    return takesPart && !isExact ? std::log(estimate.candidate / estimate.baseline) : noValue;
}

/// The two largest moves in one direction.
struct Extremes {
    double first = 0;
    double second = 0;

    void add(double size) {
        second = std::max(second, std::min(first, size));
        first = std::max(first, size);
    }
};

/// The largest move before the first gap above the median. Noise has moves of all sizes, while real changes in a suite
/// that otherwise stands still leave a gap.
double largestBeforeGap(std::span<const double> sizes, double medianSize) {
    double largest = medianSize;
    for (double before = 0; largest > before;) {
        before = largest;
        for (const double size : sizes)
            largest = std::max(largest, size <= tailFactor * largest ? size : 0);
    }
    return largest;
}

} // namespace

void markScatter(std::span<Estimate> family) {
    std::vector<double> moves;
    std::vector<double> sizes;
    moves.reserve(family.size());
    sizes.reserve(family.size());
    std::array<Extremes, 2> extremes;
    for (const Estimate& estimate : family) {
        if (const double move = moves.emplace_back(moveOf(estimate)); std::isfinite(move)) {
            sizes.push_back(std::abs(move));
            extremes[move > 0].add(std::abs(move));
        }
    }
    if (sizes.size() <= fewestOtherCases)
        return;
    const double medianSize = median(sizes);
    const double noiseLimit = largestBeforeGap(sizes, medianSize);
    for (std::size_t index = 0; index < family.size(); ++index) {
        // The largest move the other way may be a real change, so it counts only up to the median move.
        const Extremes& opposite = extremes[moves[index] < 0];
        const double scatter = std::min(std::clamp(medianSize, opposite.second, opposite.first), noiseLimit);
        family[index].withinScatter = std::abs(moves[index]) < std::min(tailFactor * scatter, std::numbers::ln2);
    }
}

} // namespace benchlens
