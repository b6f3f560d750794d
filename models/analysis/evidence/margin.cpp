#include "models/analysis/evidence/margin.h"

#include <algorithm>
#include <limits>

namespace benchlens {
namespace {

constexpr double largestFloat = std::numeric_limits<float>::max();

float narrowed(double value) {
    return static_cast<float>(std::clamp(value, -largestFloat, largestFloat));
}

/// Rounds outwards, so that an interval without width still contains its change.
float bound(double value, float outwards) {
    const float near = narrowed(value);
    const bool inside = outwards > 0 ? near < value : near > value;
    return inside ? std::nextafter(near, outwards) : near;
}

} // namespace

void applyMargin(Estimate& estimate, Margin margin, Scale scale, Direction better) {
    const bool rose =
        estimate.candidate == estimate.baseline ? better != Direction::Higher : estimate.candidate > estimate.baseline;
    const double ratio = estimate.candidate / estimate.baseline;
    double reach = rose ? margin.up : margin.down;
    double low = ratio - margin.up / estimate.baseline;
    double high = ratio + margin.down / estimate.baseline;
    if (scale == Scale::Ratio) {
        const double up = std::exp(margin.up);
        const double down = margin.down == margin.up ? up : std::exp(margin.down);
        reach = estimate.baseline * (rose ? up - 1 : 1 - 1 / down);
        low = ratio / up;
        high = ratio * down;
    }
    estimate.reach = narrowed(reach);
    if (estimate.baseline <= 0)
        return;
    estimate.low = bound(low - 1, -std::numeric_limits<float>::max());
    estimate.high = bound(high - 1, std::numeric_limits<float>::max());
    estimate.detectable = narrowed(reach / estimate.baseline);
}

} // namespace benchlens
