#include "models/stats/margin.h"

#include "models/base/numbers.h"

#include <algorithm>
#include <limits>

namespace benchlens {
namespace {

constexpr float largestFloat = std::numeric_limits<float>::max();

/// Rounds outwards, so that an interval without width still contains its change.
float bound(double value, float outwards) {
    const float near = narrowed(value);
    const bool inside = outwards > 0 ? near < value : near > value;
    return inside ? std::nextafter(near, outwards) : near;
}

} // namespace

bool isOrdinaryNoise(const Estimate& estimate) {
    constexpr float ordinaryP = 0.2F;
    return estimate.evidence >= Evidence::Runs && estimate.p > ordinaryP &&
           std::max(estimate.baselineCount, estimate.candidateCount) >= fewestUsefulRuns;
}

float narrowed(double value) {
    return static_cast<float>(std::clamp<double>(value, -largestFloat, largestFloat));
}

void applyMargin(Estimate& estimate, MarginOfError margin, Scale scale, Direction better) {
    const bool rose =
        estimate.candidate == estimate.baseline ? better != Direction::Higher : estimate.candidate > estimate.baseline;
    const double size = std::abs(estimate.baseline);
    const double change = relativeChange(estimate.baseline, estimate.candidate);
    double reach = rose ? margin.up : margin.down;
    double low = change - margin.up / size;
    double high = change + margin.down / size;
    if (scale == Scale::Ratio) {
        const double up = std::exp(margin.up);
        const double down = margin.down == margin.up ? up : std::exp(margin.down);
        reach = estimate.baseline * (rose ? up - 1 : 1 - 1 / down);
        low = std::min(change, estimate.candidate / size / up - 1);
        high = std::max(change, estimate.candidate / size * down - 1);
    }

    if (size == 0)
        return;
    estimate.low = bound(low, -largestFloat);
    estimate.high = bound(high, largestFloat);
    estimate.detectable = narrowed(reach / size);
}

void setLossBound(Estimate& estimate, double margin, Scale scale, Direction better) {
    const double loss = relativeLoss(estimate, better);
    if (scale == Scale::Ratio)
        estimate.lossBound = narrowed((1 + loss) * std::exp(margin) - 1);
    else
        estimate.lossBound = narrowed(margin == 0 ? loss : loss + margin / std::abs(estimate.baseline));
}

double relativeLoss(double baseline, double candidate, Direction better) {
    if (baseline == candidate)
        return 0;
    if (better != Direction::Higher)
        return (candidate - baseline) / std::abs(baseline);
    return (baseline - candidate) / (baseline > 0 && candidate >= 0 ? candidate : std::abs(baseline));
}

} // namespace benchlens
