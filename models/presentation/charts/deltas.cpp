#include "models/presentation/charts/deltas.h"

#include "models/base/numbers.h"
#include "models/base/tr.h"

#include <QStringList>

#include <algorithm>
#include <functional>
#include <unordered_map>

namespace benchlens {
namespace {

void describeRows(DeltaPlot& plot, std::span<const Row* const> rows) {
    plot.metric = plot.comparison->metricOf(*rows.front());
    Extent thresholds;
    for (const Row* row : rows) {
        const Metric& metric = plot.comparison->metricOf(*row);
        plot.mixedUnits |= metric.unit != plot.metric.unit;
        plot.mixedDirections |= metric.better != plot.metric.better;
        if (row->paired && metric.better != Direction::None)
            thresholds.include(row->threshold.relative);
    }
    if (plot.mixedUnits)
        plot.metric.unit = {};
    if (plot.mixedDirections)
        plot.metric.better = Direction::None;
    if (thresholds.length() == 0)
        plot.threshold = thresholds.low;
}

struct Ranked {
    std::uint32_t section = 0;
    double rank = 0;
    DeltaPlot::Entry entry;

    bool operator<(const Ranked& other) const {
        if (section != other.section)
            return section < other.section;
        return rank != other.rank ? rank > other.rank : entry.row < other.entry.row;
    }
};

constexpr std::uint32_t lastSections = 0xFFFFFF00;

std::uint32_t sectionWithoutBar(const Row& row) {
    return row.verdict == Verdict::Failed ? 0 : lastSections + static_cast<std::uint32_t>(row.verdict);
}

std::vector<Ranked> rankChanges(const Comparison& comparison, std::span<const Row* const> rows) {
    std::vector<Ranked> ranked;
    ranked.reserve(rows.size());
    for (const Row* row : rows) {
        const std::uint32_t section = row->paired && row->verdict != Verdict::Failed ? 1 : sectionWithoutBar(*row);
        ranked.push_back({section, severity(comparison, *row), {row, row->move()}});
    }
    return ranked;
}

std::vector<Ranked> rankValues(const DeltaPlot& plot, std::span<const Row* const> rows) {
    struct UnitGroup {
        std::uint32_t section = 0;
        double largest = 0;
    };
    std::unordered_map<Symbol, UnitGroup> units;
    for (const Row* row : rows) {
        const UnitGroup next{static_cast<std::uint32_t>(units.size() + 1)};
        UnitGroup& group = units.try_emplace(plot.comparison->metricOf(*row).unit, next).first->second;
        if (std::isfinite(row->estimate.candidate))
            group.largest = std::max(group.largest, std::abs(row->estimate.candidate));
    }
    std::vector<Ranked> ranked;
    ranked.reserve(rows.size());
    for (const Row* row : rows) {
        const double value = row->estimate.candidate;
        const UnitGroup& group = units[plot.comparison->metricOf(*row).unit];
        if (!std::isfinite(value) || row->verdict == Verdict::Failed)
            ranked.push_back({sectionWithoutBar(*row), 0, {row, noValue}});
        else
            ranked.push_back(
                {group.section, value, {row, plot.mixedUnits && value != 0 ? value / group.largest : value}});
    }
    return ranked;
}

/// The length beyond which bars are cut off: just past the rest, if the longest few stand far apart from them.
/// Lengths up to `ordinary` never count as standing apart.
double cutOff(std::vector<double> sizes, double ordinary) {
    constexpr double farApart = 4;
    if (sizes.size() < 3)
        return HUGE_VAL;
    const std::size_t few = std::min(std::max<std::size_t>(sizes.size() / 20, 3), sizes.size() / 3);
    const auto rest = sizes.begin() + static_cast<std::ptrdiff_t>(few);
    std::nth_element(sizes.begin(), rest, sizes.end(), std::greater());
    std::sort(sizes.begin(), rest, std::greater());
    for (std::size_t place = few; place > 0; --place)
        if (const double next = std::max(sizes[place], ordinary / farApart);
            next > 0 && sizes[place - 1] > farApart * next)
            return 1.4 * next;
    return HUGE_VAL;
}

AxisScale scaleOf(const DeltaPlot& plot) {
    const bool single = !plot.comparison->hasBaseline();
    Extent extent{0, 0};
    Extent intervals;
    std::vector<double> sizes;
    std::vector<double> allowed;
    for (const DeltaPlot::Entry& entry : plot.entries) {
        if (!std::isfinite(entry.length))
            continue;
        extent.include(entry.length);
        sizes.push_back(std::abs(entry.length));
        intervals.include(entry.row->estimate.low);
        intervals.include(entry.row->estimate.high);
        if (const double limit = allowedChange(*plot.comparison, *entry.row); std::isfinite(limit))
            allowed.push_back(limit);
    }
    const double limit = cutOff(std::move(sizes), single ? 0 : 1);
    extent = {std::max(extent.low, -limit), std::min(extent.high, limit)};
    if (single)
        return AxisScale::around(extent.length() > 0 ? extent : Extent{0, 1}, false, 0);

    const double usual = std::max(allowed.empty() ? 0 : 1.3 * median(allowed), 0.01);
    extent.include(usual);
    extent.include(-usual);
    // A wide interval may run off the chart, so that it cannot shrink the bars.
    const double room = extent.length() / 3;
    if (!intervals.empty())
        extent = {std::clamp(intervals.low, extent.low - room, extent.low),
                  std::clamp(intervals.high, extent.high, extent.high + room)};
    return AxisScale::around(extent, false, 0.03);
}

} // namespace

std::vector<const Row*> rowsOfMetric(const Selection& selection, Symbol metric) {
    std::vector<const Row*> rows;
    rows.reserve(selection.cases.size());
    for (const CaseIndex index : selection.cases)
        if (const Row* row = selection.comparison->find(index, metric))
            rows.push_back(row);
    return rows;
}

std::optional<std::size_t> DeltaPlot::placeOf(CaseIndex index) const {
    const Row* row = comparison ? comparison->find(index, metric.name) : nullptr;
    const auto found = std::find_if(entries.begin(), entries.end(), [row](const Entry& one) { return one.row == row; });
    return found == entries.end() ? std::nullopt : std::optional<std::size_t>(found - entries.begin());
}

DeltaPlot deltaPlot(const Selection& selection, Symbol metric) {
    DeltaPlot plot{.comparison = selection.comparison, .metric = {.name = metric}};
    const std::vector<const Row*> rows = rowsOfMetric(selection, metric);
    if (rows.empty())
        return plot;
    describeRows(plot, rows);

    std::vector<Ranked> ranked =
        !plot.comparison->hasBaseline() ? rankValues(plot, rows) : rankChanges(*plot.comparison, rows);
    std::sort(ranked.begin(), ranked.end());
    plot.entries.reserve(ranked.size());
    for (const Ranked& one : ranked) {
        plot.entries.push_back(one.entry);
        if (!std::isnan(one.entry.length)) {
            ++plot.barCount;
            plot.endOfBars = plot.entries.size();
        }
    }
    plot.scale = scaleOf(plot);
    return plot;
}

QString deltaFootnote(const Selection& selection, const DeltaPlot& plot) {
    const Comparison& comparison = *selection.comparison;
    const auto worseElsewhere = std::count_if(selection.cases.begin(), selection.cases.end(), [&](CaseIndex index) {
        const Row* row = comparison.find(index, plot.metric.name);
        return isWorse(comparison[index].verdict, row ? row->verdict : Verdict::Unjudged);
    });
    QStringList sentences;
    if (const std::size_t without = selection.cases.size() - plot.entries.size(); without > 0)
        sentences << counted(without, Tr::tr("%1 case does not have this metric."),
                             Tr::tr("%1 cases do not have this metric."));
    if (worseElsewhere > 0)
        sentences << counted(worseElsewhere,
                             Tr::tr("%1 case regressed or failed in another metric, as the sign in brackets shows."),
                             Tr::tr("%1 cases regressed or failed in other metrics, as the signs in brackets show."));
    return sentences.join(u' ');
}

double allowedChange(const Comparison& comparison, const Row& row) {
    if (!row.paired || row.estimate.baseline == 0 || comparison.metricOf(row).better == Direction::None)
        return noValue;
    return row.threshold.shareOf(row.estimate.baseline);
}

std::vector<ProfileColumn> profileColumns(const DeltaPlot& plot, Extent places, int columns) {
    const Extent all{0, static_cast<double>(plot.entries.size())};
    const auto first = static_cast<std::size_t>(all.clamp(places.low - 0.5));
    const auto end = static_cast<std::size_t>(all.clamp(std::ceil(places.high - 0.5)));
    const std::size_t width = (end - first) / static_cast<std::size_t>(std::max(columns, 1)) + 1;
    std::vector<ProfileColumn> profile;
    for (std::size_t from = first; from < end; from += width) {
        const std::size_t to = std::min(from + width, end);
        DeltaPlot::Entry longest;
        for (std::size_t place = from; place < to; ++place)
            if (std::isnan(longest.length) || std::abs(plot.entries[place].length) > std::abs(longest.length))
                longest = plot.entries[place];
        if (!std::isnan(longest.length))
            profile.push_back({{static_cast<double>(from) + 0.5, static_cast<double>(to) + 0.5}, longest});
    }
    return profile;
}

ScatterPlot scatterPlot(const DeltaPlot& deltas) {
    ScatterPlot plot;
    Extent all;
    Extent positive;
    // The most changed rows are at the two ends of the list.
    const std::size_t count = deltas.entries.size();
    for (std::size_t taken = 0; taken < count; ++taken) {
        const Row* row = deltas.entries[taken % 2 == 0 ? taken / 2 : count - 1 - taken / 2].row;
        if (!row->paired)
            continue;
        plot.rows.push_back(row);
        plot.points.push_back({row->estimate.baseline, row->estimate.candidate});
        for (const double value : {row->estimate.baseline, row->estimate.candidate}) {
            all.include(value);
            if (value > 0)
                positive.include(value);
        }
    }
    const bool logarithmic = all.low >= 0 && suitsLogarithm(positive) && crowdsNearZero(plot.points, &PlotPoint::x);
    plot.zeroAtEdge = logarithmic && all.low == 0;
    plot.scale = AxisScale::around(logarithmic ? positive : all, logarithmic);
    if (plot.zeroAtEdge)
        for (PlotPoint& point : plot.points)
            point = {plot.scale.extent.clamp(point.x), plot.scale.extent.clamp(point.y)};
    return plot;
}

} // namespace benchlens
