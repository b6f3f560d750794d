#include "models/analysis/evidence/evidence.h"
#include "models/stats/distributions.h"
#include "models/stats/margin.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// `Estimate::tailLoss` is not significant, so it counts only beyond this multiple of the threshold.
constexpr double tailFactor = 2;

constexpr double mostRunsAdvised = 50;
/// The relative loss that is large, and the one that is so even where enough runs show it to be ordinary noise.
constexpr double largeLoss = 0.25;
constexpr double largeOrdinaryLoss = 0.75;

/// A sample-size estimate: the margin of error falls with the square root of the number of runs. The headroom gives
/// more than the 50% power of a margin that just equals the change.
std::uint16_t moreRunsNeeded(const Estimate& estimate, double move) {
    constexpr double headroom = 1.5;
    if (estimate.errorIsFixed)
        return 0;
    const double runs =
        estimate.evidence == Evidence::Runs ? std::min(estimate.baselineCount, estimate.candidateCount) : 1;
    const double shortfall = std::fmax(1, estimate.detectable * std::abs(estimate.baseline) / move);
    // A doubt about the worst runs is not one of precision, so the formula does not apply.
    if (shortfall == 1 && runs >= fewestUsefulRuns && estimate.tailLoss == move)
        return 0;
    const double needed = std::max<double>(std::ceil(runs * headroom * shortfall * shortfall), fewestUsefulRuns);
    return needed - runs > mostRunsAdvised ? 0 : static_cast<std::uint16_t>(needed - runs);
}

} // namespace

Judgement decide(const Estimate& estimate, Direction better, const Threshold& threshold, bool thresholdIsGiven) {
    const double move = estimate.candidate - estimate.baseline;
    if (better == Direction::None || std::isnan(move))
        return {};
    const bool large = threshold.exceededBy(estimate.baseline, estimate.candidate);
    if (large && !isSignificant(estimate.p))
        return {Verdict::Inconclusive, Caveat::WithinNoise, moreRunsNeeded(estimate, std::abs(move))};
    const bool unconfirmed = large && estimate.withinScatter && !thresholdIsGiven;
    if (unconfirmed && isLoss(move, better))
        return {Verdict::Inconclusive, Caveat::Unconfirmed, moreRunsNeeded(estimate, std::abs(move))};
    if (large && isLoss(move, better))
        return {Verdict::Regressed};
    if (!large && std::isinf(estimate.tailLoss))
        return {Verdict::Inconclusive, Caveat::TooNoisy};
    if (estimate.tailLoss > tailFactor * threshold.allowance(estimate.baseline)) {
        const Caveat caveat = estimate.evidence == Evidence::Runs ? Caveat::SomeRunsWorse : Caveat::TooNoisy;
        return {Verdict::Inconclusive, caveat, moreRunsNeeded(estimate, estimate.tailLoss)};
    }
    return {large ? Verdict::Improved : Verdict::Unchanged, unconfirmed ? Caveat::Unconfirmed : Caveat::None};
}

bool isLargeLoss(const Estimate& estimate, Direction better, const Threshold& threshold) {
    const double large = isOrdinaryNoise(estimate) ? largeOrdinaryLoss : largeLoss;
    const auto isLarge = [&](double candidate) {
        return threshold.exceededBy(estimate.baseline, candidate) &&
               relativeLoss(estimate.baseline, candidate, better) >= large;
    };
    return isLarge(estimate.candidate) ||
           isLarge(estimate.baseline + estimate.meanChange * std::abs(estimate.baseline));
}

} // namespace benchlens
