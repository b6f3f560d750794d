#pragma once

#include "models/analysis/selection.h"
#include "models/presentation/charts/thinning.h"

namespace benchlens {

/// The selected cases' rows of one metric, in the selection's order.
std::vector<const Row*> rowsOfMetric(const Selection& selection, Symbol metric);

/// Whether `verdict` is bad news that `shown` does not give.
inline bool isWorse(Verdict verdict, Verdict shown) {
    return verdict <= Verdict::Regressed && verdict < shown;
}

/// The sorted bars of one metric.
struct DeltaPlot {
    struct Entry {
        const Row* row = nullptr;
        /// The change: infinite for a move from zero, and not a number where a side has no value. For a single run,
        /// the value; or where units differ, its share of the largest in its unit.
        double length = noValue;
    };

    /// Keeps the rows alive.
    ComparisonPtr comparison;
    /// Of all rows: no unit or direction where they differ in it.
    Metric metric;
    bool mixedUnits = false;
    bool mixedDirections = false;
    /// New failures, then from worst to best, then the other cases without a change. For a single run, largest first.
    std::vector<Entry> entries;
    /// How many entries have a length, and the place after the last of those.
    std::size_t barCount = 0;
    std::size_t endOfBars = 0;
    /// Holds zero, the usual threshold and all lengths but for a few that dwarf the rest: cut those bars off.
    AxisScale scale;
    /// The relative threshold, if all rows have the same.
    std::optional<double> threshold;

    std::optional<std::size_t> placeOf(CaseIndex index) const;
};

DeltaPlot deltaPlot(const Selection& selection, Symbol metric);

/// What the bars do not show: cases that lack the metric, and cases that did worse in another. Empty if there are none.
QString deltaFootnote(const Selection& selection, const DeltaPlot& plot);

/// How far a row may change either way and pass, its absolute floor included. Not a number if it has no change, or is
/// not judged.
double allowedChange(const Comparison& comparison, const Row& row);

/// Neighbouring entries, drawn as one bar.
struct ProfileColumn {
    /// Entry n spans n + 0.5 to n + 1.5.
    Extent places;
    /// The longest of them.
    DeltaPlot::Entry entry;
};

/// The entries within `places` as at most about `columns` bars, without those that have no length.
std::vector<ProfileColumn> profileColumns(const DeltaPlot& plot, Extent places, int columns);

/// Baseline (x) against candidate (y).
struct ScatterPlot {
    /// Most changed first, so that `thinScatter` keeps those. On a logarithmic scale, zero stands at the low end.
    std::vector<PlotPoint> points;
    /// One for each point.
    std::vector<const Row*> rows;
    /// For both axes.
    AxisScale scale;
    bool zeroAtEdge = false;
};

ScatterPlot scatterPlot(const DeltaPlot& deltas);

} // namespace benchlens
