#include "models/stats/sequential.h"

#include <algorithm>

namespace benchlens {
namespace {

constexpr float interimLevel = 0.001F;
/// A case that flips between two levels can put all its slow runs on one side by chance: once in 252 times with five
/// pairs, and once in 184,756 with this many.
constexpr std::uint32_t fewestPairsOfChange = 10;
constexpr double equivalenceMargin = 2;

} // namespace

bool crossesInterimBoundary(const Estimate& estimate) {
    const bool isExact = !(estimate.detectable > 0);
    const std::uint32_t pairs = std::min(estimate.baselineCount, estimate.candidateCount);
    return !(estimate.p > interimLevel) && (isExact || pairs >= fewestPairsOfChange);
}

bool rulesOutLoss(const Estimate& estimate, const Threshold& threshold) {
    return !(estimate.lossBound > equivalenceMargin * threshold.shareOf(estimate.baseline));
}

} // namespace benchlens
