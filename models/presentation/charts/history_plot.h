#pragma once

#include "models/analysis/history/history.h"
#include "models/presentation/charts/chart_axis.h"
#include "models/presentation/charts/thinning.h"

// A history reduced for drawing, in the window and in reports. x is the index of a run.

namespace benchlens {

/// A point a run; y is not a number where the run has no value.
std::vector<PlotPoint> lineOf(const History& history, SeriesIndex index);

/// A stretch's level, and the values that 95% of its runs should lie between.
struct LevelBand {
    Extent runs;
    double level = 0;
    /// Empty if the noise is unknown.
    Extent values;
};
std::vector<LevelBand> bandsOf(const Series& series);

/// Holds the values and the bands, and is no narrower than the threshold, so that mere noise looks flat.
Extent valueExtent(const History& history, SeriesIndex index);
Extent runExtent(const History& history);
/// Dates if the runs are in the order of theirs, else their labels. The history must outlive it.
Ticker runTicker(const History& history);
/// Halfway between the last run at the old level and the first at the new.
inline double placeOf(const Step& step) {
    return step.index - 0.5;
}

/// How a run compares with its series' first level.
struct Heat {
    /// Failed; Removed without a value; Unchanged within the threshold; else the verdict of the move.
    Verdict verdict = Verdict::Removed;
    /// From 0 without a move to 1 at a factor of `hottestFactor`.
    float strength = 0;
};
inline constexpr double hottestFactor = 1.5;
Heat heatOf(const History& history, SeriesIndex index, std::uint32_t run);

struct HeatGrid {
    std::size_t rows = 0;
    std::size_t columns = 0;
    /// Row by row.
    std::vector<Heat> cells;
};
/// A row a series and a column a run. Where there are more than fit, a cell shows its strongest member.
HeatGrid heatGrid(const History& history, std::span<const SeriesIndex> series, Range runs, std::size_t mostRows,
                  std::size_t mostColumns);

} // namespace benchlens
