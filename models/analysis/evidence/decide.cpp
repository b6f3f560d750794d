#include "models/analysis/evidence/evidence.h"
#include "models/stats/distributions.h"

#include <algorithm>
#include <cmath>

namespace benchlens {
namespace {

/// `Estimate::hintedLoss` has passed no test, so it counts only beyond this multiple of the threshold.
constexpr double hintFactor = 2;
/// With fewer runs a side, the variance between runs cannot be estimated usefully.
constexpr double fewestUsefulRuns = 3;
constexpr double mostRunsAdvised = 100;

/// A sample-size estimate: the margin of error falls with the square root of the number of runs. The headroom gives
/// more than the 50% power of a margin that just equals the change.
std::uint16_t moreRunsNeeded(const Estimate& estimate, double move) {
    constexpr double headroom = 1.5;
    const double runs =
        estimate.evidence == Evidence::Runs ? std::min(estimate.baselineCount, estimate.candidateCount) : 1;
    const double needed = std::ceil(runs * headroom * std::pow(std::max(1., estimate.reach / move), 2));
    return static_cast<std::uint16_t>(std::clamp(std::max(needed, fewestUsefulRuns) - runs, 1., mostRunsAdvised));
}

} // namespace

Judgement decide(const Estimate& estimate, Direction better, const Threshold& threshold) {
    const double move = estimate.candidate - estimate.baseline;
    if (better == Direction::None || std::isnan(move))
        return {};
    const bool large = threshold.exceededBy(estimate.baseline, estimate.candidate);
    if (large && !isSignificant(estimate.p))
        return {Verdict::Inconclusive, Caveat::WithinNoise, moreRunsNeeded(estimate, std::abs(move))};
    if (large && isLoss(move, better))
        return {Verdict::Regressed};
    if (!large && std::isinf(estimate.hintedLoss))
        return {Verdict::Inconclusive, Caveat::TooNoisy};
    if (estimate.hintedLoss > hintFactor * threshold.allowance(estimate.baseline)) {
        const Caveat caveat = estimate.evidence == Evidence::Runs ? Caveat::SomeRunsWorse : Caveat::TooNoisy;
        return {Verdict::Inconclusive, caveat, moreRunsNeeded(estimate, estimate.hintedLoss)};
    }
    return {large ? Verdict::Improved : Verdict::Unchanged};
}

} // namespace benchlens
