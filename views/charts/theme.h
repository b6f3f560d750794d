#pragma once

#include "models/analysis/comparison.h"
#include "models/presentation/charts/looks.h"

#include <QColor>
#include <QPalette>

#include <cstddef>
#include <cstdint>

// Colours that can be told apart with any kind of colour blindness: warm is worse and blue is better.

namespace benchlens {

bool isDark(const QPalette& palette);
/// `share` of `over`, laid on `under`.
QColor blend(const QColor& under, const QColor& over, double share);
QColor withOpacity(QColor color, double opacity);

/// Readable as text on the palette's base colour.
QColor verdictColor(Verdict verdict, const QPalette& palette);
/// A background for ordinary text.
QColor verdictTint(Verdict verdict, const QPalette& palette);
/// For bars and points: as `verdictColor`, but what did not change recedes.
QColor verdictFill(Verdict verdict, const QPalette& palette);

QColor sideColor(Side side, const QPalette& palette);
QColor variantColor(const Comparison& comparison, VariantId variant, const QPalette& palette);

QColor seriesColor(std::size_t index, const QPalette& palette);

QColor mutedColor(const QPalette& palette);
QColor gridColor(const QPalette& palette);

} // namespace benchlens
