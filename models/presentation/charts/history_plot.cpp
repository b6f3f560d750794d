#include "models/presentation/charts/history_plot.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace benchlens {
namespace {

bool outshines(Heat left, Heat right) {
    return right.verdict == Verdict::Removed ||
           std::tuple(left.strength, right.verdict) > std::tuple(right.strength, left.verdict);
}

} // namespace

std::vector<PlotPoint> lineOf(const History& history, SeriesIndex index) {
    std::vector<PlotPoint> line;
    line.reserve(history.runs.size());
    for (const double value : history.valuesOf(index))
        line.push_back({static_cast<double>(line.size()), value});
    return line;
}

std::vector<LevelBand> bandsOf(const Series& series) {
    constexpr double deviations = 2;
    std::vector<LevelBand> bands;
    for (const LevelStretch& stretch : series.levels.stretches) {
        LevelBand band{{stretch.begin - 0.5, stretch.end - 0.5}, stretch.level};
        band.values.include(stretch.level - deviations * series.levels.deviationAt(stretch.level));
        band.values.include(stretch.level + deviations * series.levels.deviationAt(stretch.level));
        bands.push_back(band);
    }
    return bands;
}

Extent valueExtent(const History& history, SeriesIndex index) {
    const Series& series = history[index];
    Extent extent;
    for (const double value : history.valuesOf(index))
        extent.include(value);
    const bool positive = extent.low >= 0;
    for (const LevelBand& band : bandsOf(series)) {
        const double allowance = std::min(series.threshold.relative, 0.5) * std::abs(band.level);
        for (const double value : {band.values.low, band.values.high, band.level - allowance, band.level + allowance})
            if (value >= 0 || !positive)
                extent.include(value);
    }
    return extent;
}

Extent runExtent(const History& history) {
    return {-0.5, static_cast<double>(history.runs.size()) - 0.5};
}

Heat heatOf(const History& history, SeriesIndex index, std::uint32_t run) {
    const Series& series = history[index];
    const double value = history.valuesOf(index)[run];
    if (std::isnan(value))
        return series.failedAt(run) ? Heat{Verdict::Failed, 1} : Heat{};
    const Step move{.before = series.levels.firstLevel, .after = value};
    if (!series.threshold.exceededBy(move.before, move.after))
        return {Verdict::Unchanged};
    const double ratio = move.after / move.before;
    const double strength = ratio > 0 ? std::abs(std::log(ratio)) / std::log(hottestFactor) : 1;
    return {series.verdictOf(move), static_cast<float>(std::min(strength, 1.0))};
}

HeatGrid heatGrid(const History& history, std::span<const SeriesIndex> series, Range runs, std::size_t mostRows,
                  std::size_t mostColumns) {
    HeatGrid grid{std::min(series.size(), mostRows), std::min<std::size_t>(runs.count, mostColumns)};
    grid.cells.resize(grid.rows * grid.columns);
    if (grid.cells.empty())
        return grid;
    for (std::size_t row = 0; row < series.size(); ++row) {
        const std::size_t rowStart = row * grid.rows / series.size() * grid.columns;
        for (std::uint32_t column = 0; column < runs.count; ++column) {
            Heat& cell = grid.cells[rowStart + column * grid.columns / runs.count];
            if (const Heat heat = heatOf(history, series[row], runs.first + column);
                heat.verdict != Verdict::Removed && outshines(heat, cell))
                cell = heat;
        }
    }
    return grid;
}

} // namespace benchlens
