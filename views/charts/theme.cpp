#include "views/charts/theme.h"

#include "models/analysis/comparison.h"

#include <array>

namespace benchlens {
namespace {

QColor colorOn(Shades both, const QPalette& palette) {
    return QColor::fromRgb(isDark(palette) ? both.onDark : both.onLight);
}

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
        return colorOn(shades::vermilion, palette);
    case Verdict::Failed:
    case Verdict::StillFailing:
        return colorOn(shades::magenta, palette);
    case Verdict::Inconclusive:
    case Verdict::Removed:
        return colorOn(shades::amber, palette);
    case Verdict::Improved:
    case Verdict::Fixed:
        return colorOn(shades::blue, palette);
    case Verdict::Added:
        return colorOn(shades::teal, palette);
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
        return blend(palette.color(QPalette::Base), colorOn(shades::slate, palette), 0.7);
    // An amber dark enough for text is too close to vermilion in a bar.
    if (verdict == Verdict::Inconclusive && !isDark(palette))
        return QColor::fromRgb(0xE3B020);
    return verdictColor(verdict, palette);
}

QColor sideColor(Side side, const QPalette& palette) {
    return colorOn(side == Side::Baseline ? shades::slate : shades::violet, palette);
}

QColor seriesColor(std::size_t index, const QPalette& palette) {
    return colorOn(seriesShades(index), palette);
}

QColor variantColor(const Comparison& comparison, VariantId variant, const QPalette& palette) {
    return colorOn(variantShades(comparison, variant), palette);
}

QColor mutedColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.68);
}

QColor gridColor(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.1);
}

} // namespace benchlens
