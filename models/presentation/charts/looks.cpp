#include "models/presentation/charts/looks.h"

#include <cmath>
#include <numbers>

namespace benchlens {

Shades seriesShades(std::size_t index) {
    using namespace shades;
    constexpr std::array all{blue, vermilion, teal, violet, amber, magenta, olive, brown};
    return all[index % all.size()];
}

Marker seriesMarker(std::size_t index) {
    constexpr std::array all{Marker::Circle, Marker::Diamond, Marker::Triangle, Marker::Star, Marker::Square};
    return all[index % all.size()];
}

Shades variantShades(const Comparison& comparison, VariantId variant) {
    using namespace shades;
    // The colours of regressions and improvements come last.
    constexpr std::array ofCandidates{violet, teal, amber, magenta, olive, brown, blue, vermilion};
    if (!comparison.hasBaseline())
        return ofCandidates.front();
    return variant == VariantId{} ? slate : ofCandidates[(indexOf(variant) - 1) % ofCandidates.size()];
}

Marker variantMarker(const Comparison& comparison, VariantId variant) {
    if (!comparison.hasBaseline())
        return Marker::Circle;
    return variant == VariantId{} ? Marker::Square : seriesMarker(indexOf(variant) - 1);
}

Marker verdictMarker(Verdict verdict) {
    switch (verdict) {
    case Verdict::Regressed:
        return Marker::Diamond;
    case Verdict::Failed:
        return Marker::Star;
    case Verdict::Improved:
        return Marker::Square;
    case Verdict::Inconclusive:
        return Marker::Triangle;
    default:
        return Marker::Circle;
    }
}

std::vector<QPointF> markerCorners(Marker marker, double size) {
    constexpr std::array counts{0, 4, 4, 3, 10};
    const int count = counts[indexOf(marker)];
    const double turn = marker == Marker::Square ? 0.5 : 0;
    std::vector<QPointF> corners;
    for (int corner = 0; corner < count; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + turn) / count;
        const double radius = (marker == Marker::Star && corner % 2 == 1 ? 0.35 : 0.7) * size;
        corners.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
    }
    return corners;
}

} // namespace benchlens
