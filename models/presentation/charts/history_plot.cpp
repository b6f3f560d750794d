#include "models/presentation/charts/history_plot.h"
#include "models/presentation/words/history_text.h"

#include <QTime>
#include <algorithm>
#include <cmath>
#include <tuple>

namespace benchlens {
namespace {

/// The first run of each month, day or minute in view, as far as they keep apart. Runs stand evenly whatever their
/// dates.
std::vector<Tick> dateTicks(const History& history, Extent visible, int most) {
    constexpr qint64 daysForMonths = 100;
    const Extent all{0, static_cast<double>(history.runs.size()) - 1};
    const auto first = static_cast<std::size_t>(all.clamp(std::ceil(visible.low)));
    const auto last = static_cast<std::size_t>(all.clamp(std::floor(visible.high)));
    const qint64 days = dayOf(*history.runs[first]).daysTo(dayOf(*history.runs[last]));
    const bool byMonth = days >= daysForMonths && last - first > 2 * static_cast<std::size_t>(most);
    const auto periodOf = [&](std::size_t run) {
        const QDate day = dayOf(*history.runs[run]);
        return byMonth ? day.toJulianDay() - day.day() : days > 0 ? day.toJulianDay() : static_cast<qint64>(run);
    };
    std::vector<Tick> ticks;
    for (std::size_t run = first; run <= last; ++run) {
        const auto place = static_cast<double>(run);
        if (!ticks.empty() &&
            (place - ticks.back().value < visible.length() / most || periodOf(run) == periodOf(run - 1)))
            continue;
        const Run& own = *history.runs[run];
        QString label = dayOf(own).toString(Qt::ISODate).chopped(byMonth ? 3 : 0);
        if (days == 0)
            label += QTime(0, 0).addSecs(static_cast<int>(std::fmod(own.timestamp, 86400))).toString(u" HH:mm");
        if (const QString version = valueOf(own.context, names::version).text(); version == history.labels[run])
            label = version + QStringLiteral(" · ") + label;
        ticks.push_back({place, label});
    }
    return ticks;
}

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

Ticker runTicker(const History& history) {
    const Runs& runs = history.runs;
    const bool isDated = std::ranges::all_of(runs, [](const RunPtr& run) { return dayOf(*run).isValid(); }) &&
                         std::ranges::is_sorted(runs, {}, &Run::timestamp) &&
                         runs.front()->timestamp < runs.back()->timestamp;
    if (!isDated)
        return indexTicker([&history](int run) { return history.labels.value(run); });
    return [&history](const AxisScale& visible, int most) { return dateTicks(history, visible.extent, most); };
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
