#include "models/stats/sequential.h"
#include "models/stats/margin.h"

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
    // The processes of one run were not measured in turns.
    const std::uint32_t pairs = estimate.ofProcesses ? 0 : std::min(estimate.baselineCount, estimate.candidateCount);
    return !(estimate.p > interimLevel) && (isExact || pairs >= fewestPairsOfChange);
}

bool suggestsLoss(const Estimate& estimate, Direction better, const Threshold& threshold) {
    return relativeLoss(estimate, better) > equivalenceMargin * threshold.shareOf(estimate.baseline);
}

bool rulesOutLoss(const Estimate& estimate, const Threshold& threshold) {
    return !(estimate.lossBound > equivalenceMargin * threshold.shareOf(estimate.baseline));
}

} // namespace benchlens
