#include "views/charts/theme.h"

#include "models/analysis/comparison.h"

#include <array>

namespace benchlens {
namespace {

struct Shades {
    QRgb onLight;
    QRgb onDark;
    QColor on(const QPalette& palette) const { return QColor::fromRgb(isDark(palette) ? onDark : onLight); }
};

constexpr Shades vermilion{0xC8430B, 0xFF8A50};
constexpr Shades magenta{0xA3195B, 0xF58AC0};
constexpr Shades amber{0x946A00, 0xE9C84A};
constexpr Shades blue{0x0B6BB5, 0x62B5F5};
constexpr Shades teal{0x00796B, 0x45C9B0};
constexpr Shades violet{0x6A48C4, 0xB39DFF};
constexpr Shades slate{0x76828F, 0x93A0AD};
constexpr Shades olive{0x5B7F13, 0xA8CF5A};
constexpr Shades brown{0x6D4C41, 0xC9A998};

} // namespace

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor blend(const QColor& under, const QColor& over, double share) {
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(under.red(), over.red()), mix(under.green(), over.green()), mix(under.blue(), over.blue())};
}

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor verdictColor(Verdict verdict, const QPalette& palette) {
    switch (verdict) {
    case Verdict::Regressed:
        return vermilion.on(palette);
    case Verdict::Failed:
    case Verdict::StillFailing:
        return magenta.on(palette);
    case Verdict::Inconclusive:
    case Verdict::Removed:
        return amber.on(palette);
    case Verdict::Improved:
    case Verdict::Fixed:
        return blue.on(palette);
    case Verdict::Added:
        return teal.on(palette);
    case Verdict::Unchanged:
    case Verdict::Unjudged:
        break;
    }
    return mutedColor(palette);
}

QColor verdictTint(Verdict verdict, const QPalette& palette) {
    return blend(palette.color(QPalette::Base), verdictColor(verdict, palette), isDark(palette) ? 0.2 : 0.12);
}

QColor verdictFill(Verdict verdict, const QPalette& palette) {
    if (verdict == Verdict::Unchanged || verdict == Verdict::Unjudged)
        return blend(palette.color(QPalette::Base), slate.on(palette), 0.7);
    // An amber dark enough for text is too close to vermilion in a bar.
    if (verdict == Verdict::Inconclusive && !isDark(palette))
        return QColor::fromRgb(0xE3B020);
    return verdictColor(verdict, palette);
}

Marker verdictMarker(Verdict verdict) {
    switch (verdict) {
    case Verdict::Regressed:
        return Marker::Triangle;
    case Verdict::Failed:
        return Marker::Star;
    case Verdict::Improved:
        return Marker::Diamond;
    case Verdict::Inconclusive:
        return Marker::Square;
    default:
        return Marker::Circle;
    }
}

QColor sideColor(Side side, const QPalette& palette) {
    return (side == Side::Baseline ? slate : violet).on(palette);
}

Marker sideMarker(Side side) {
    return side == Side::Baseline ? Marker::Square : Marker::Circle;
}

QColor seriesColor(std::size_t index, const QPalette& palette) {
    constexpr std::array<Shades, seriesColorCount> shades{blue, vermilion, teal, violet, amber, magenta, olive, brown};
    return shades[index % shades.size()].on(palette);
}

QColor variantColor(const Comparison& comparison, VariantId variant, const QPalette& palette) {
    if (comparison.hasBaseline() && variant == VariantId{})
        return sideColor(Side::Baseline, palette);
    return comparison.hasSeveralCandidates() ? seriesColor(indexOf(variant) - 1, palette)
                                             : sideColor(Side::Candidate, palette);
}

Marker variantMarker(const Comparison& comparison, VariantId variant) {
    constexpr std::array others{Marker::Diamond, Marker::Triangle, Marker::Star};
    if (indexOf(variant) < 2)
        return sideMarker(comparison.hasBaseline() && variant == VariantId{} ? Side::Baseline : Side::Candidate);
    return others[(indexOf(variant) - 2) % others.size()];
}

QColor mutedColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.68);
}

QColor gridColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.1);
}

} // namespace benchlens
