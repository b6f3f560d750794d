#pragma once

#include "models/analysis/sweeps/frontier.h"

#include <QLocale>
#include <QStringList>

namespace benchlens {

// Plain-text phrases about a sweep, shared by its page and by `frontier`.

/// "output_throughput against p99_ttft_ms"
QString sweepTitle(const Sweep& sweep);
/// Empty if there is only one.
QString panelName(const Sweep& sweep, const SweepPanel& panel);
/// Of one of `Sweep::colors`.
QString colorName(const Sweep& sweep, std::size_t color);
/// All that tells the point from the others of its panel, but for its variant.
QString pointName(const Sweep& sweep, const Point& point);
/// The least that does so beside its line and colour.
QString pointLabel(const Sweep& sweep, const Point& point);
/// Its name, variant, values and standing, on a line each.
QString pointDescription(const Sweep& sweep, const Point& point, const QLocale& locale);

/// What the sweep shows, in at most `most` sentences: each colour's best point within the
/// limits, else the front, or how each line's change develops. Empty for a plain sweep along a key.
QStringList sweepAnswers(const Sweep& sweep, const Limits& limits, std::size_t most, const QLocale& locale);
/// What was joined, and what is left out and why.
QStringList sweepRemarks(const Sweep& sweep);
/// For a sweep without points.
QString whyNoPoints(const PointSet& set);
/// Empty if it has one, or is no trade-off.
QString whyNoFront(const PointSet& set);

/// An amount that `parseLimit` reads back, rounded to the largest power of ten within `precision`.
QString limitText(double limit, double precision, Symbol unit);

} // namespace benchlens
