#include "models/presentation/charts/health.h"
#include "models/base/parallel.h"

#include <algorithm>
#include <array>

namespace benchlens {
namespace {

template <class Items, class Read>
HealthTrack trackOf(const Gauge& gauge, const Items& items, Read read) {
    if (gauge.title.empty() ||
        std::none_of(items.begin(), items.end(), [&](const auto& item) { return std::isfinite(read(item).y); }))
        return {};
    HealthTrack track{gauge};
    track.points.reserve(items.size());
    // In a long run, a gauge that stands still needs only the two ends of each level.
    constexpr std::size_t longRun = 100'000;
    std::vector<PlotPoint>& points = track.points;
    for (const auto& item : items) {
        const PlotPoint point = read(item);
        if (items.size() > longRun && points.size() >= 2 && point.y == points.back().y &&
            point.y == points[points.size() - 2].y && point.x >= points.back().x)
            points.back() = point;
        else
            track.values.include(points.emplace_back(point).y);
    }
    const auto earlier = [](const PlotPoint& left, const PlotPoint& right) { return left.x < right.x; };
    if (!std::is_sorted(track.points.begin(), track.points.end(), earlier))
        std::stable_sort(track.points.begin(), track.points.end(), earlier);
    return track;
}

/// From the monitor if there is one, else from what the records state.
std::vector<HealthTrack> tracksOf(const HealthPlot& plot, double origin) {
    const Timeline& timeline = plot.run->timeline;
    const auto& columns = (plot.fromMonitor ? timeline.readings : plot.run->recordReadings).columns();
    std::vector<HealthTrack> tracks(columns.size());
    parallelFor(columns.size(), [&](std::size_t place) {
        const Readings::Column& column = columns[place];
        const auto ofMonitor = [&](const double& time) {
            return PlotPoint{time - origin, column.at(&time - timeline.times.data())};
        };
        const auto ofRecord = [&](const TestSpan& span) {
            return PlotPoint{(span.time.low + span.time.high) / 2, column.at(span.record - plot.run->records.data())};
        };
        tracks[place] = plot.fromMonitor ? trackOf(column.gauge, timeline.times, ofMonitor)
                                         : trackOf(column.gauge, plot.spans, ofRecord);
    });
    std::erase_if(tracks, [](const HealthTrack& track) { return track.points.empty(); });
    return tracks;
}

/// The comparison's index of each of a run's cases.
std::vector<std::optional<CaseIndex>> caseIndexes(const Comparison& comparison, RunPlace where) {
    const bool isBaseline = comparison.hasBaseline() && where.variant == VariantId{};
    std::vector<std::optional<CaseIndex>> indexes(comparison[where.variant].runs[where.run]->cases.size());
    for (const CaseIndex index : comparison.casesOf(isBaseline ? comparison.candidates().front() : where.variant))
        if (const RunCase found = comparison.inRun(index, isBaseline ? Side::Baseline : Side::Candidate, where.run);
            found && comparison[index].rows.count > 0)
            indexes[indexOf(found.id)] = index;
    return indexes;
}

Extent including(Extent extent, std::span<const RecordTime> times) {
    for (const RecordTime& time : times) {
        extent.include(time.start);
        extent.include(time.end);
    }
    return extent;
}

Verdict verdictOf(const Record& record, Verdict ofCase) {
    if (record.outcome == Outcome::Failed)
        return Verdict::Failed;
    return ofCase == Verdict::Regressed || ofCase == Verdict::Improved ? ofCase : Verdict::Unchanged;
}

} // namespace

double HealthTrack::valueNear(double x) const {
    if (points.empty() || x < points.front().x || x > points.back().x)
        return noValue;
    const auto after =
        std::partition_point(points.begin(), points.end(), [x](const PlotPoint& at) { return at.x < x; });
    return after != points.begin() && x - (after - 1)->x < after->x - x ? (after - 1)->y : after->y;
}

std::optional<std::size_t> HealthPlot::spanAt(double x, double reach) const {
    std::optional<std::size_t> best;
    std::pair<double, double> bestFit{reach, HUGE_VAL};
    for (std::size_t place = 0; place < spans.size() && spans[place].time.low <= x + reach; ++place) {
        const Extent& span = spans[place].time;
        if (const std::pair fit{std::abs(x - span.clamp(x)), span.length()}; fit < bestFit) {
            best = place;
            bestFit = fit;
        }
    }
    return best;
}

std::vector<RunPlace> runsByHealth(const Comparison& comparison) {
    std::vector<RunPlace> places;
    for (auto variant = static_cast<std::uint32_t>(comparison.variants.size()); variant-- > 0;)
        for (std::size_t run = 0;
             run < comparison.variants[variant].runs.size() && !comparison.variants[variant].isCarried; ++run)
            places.push_back({VariantId{variant}, run});
    std::stable_partition(places.begin(), places.end(),
                          [&](RunPlace place) { return !comparison[place.variant].runs[place.run]->timeline.empty(); });
    return places;
}

HealthPlot healthPlot(const Comparison& comparison, RunPlace where) {
    HealthPlot plot{.run = comparison[where.variant].runs[where.run]};
    const std::vector<Record>& records = plot.run->records;
    const std::vector<double>& times = plot.run->timeline.times;
    plot.fromMonitor = !times.empty();

    Extent clock = plot.fromMonitor ? Extent{times.front(), times.back()} : Extent();
    std::vector<std::optional<CaseIndex>> indexes;
    parallelFor(2, [&](std::size_t task) {
        if (task == 0)
            indexes = caseIndexes(comparison, where);
        else
            clock = including(clock, plot.run->recordTimes);
    });
    plot.byOrder = !plot.fromMonitor && !(clock.length() > 0);
    plot.time = plot.byOrder ? Extent{0.5, static_cast<double>(records.size()) + 0.5} : Extent{0, clock.length()};

    plot.spans.reserve(records.size());
    for (const Record& record : records) {
        const auto place = static_cast<double>(plot.spans.size());
        const Extent own = including({}, std::array{plot.run->timeOf(record)});
        const Extent time =
            plot.byOrder ? Extent{place + 0.5, place + 1.5} : Extent{own.low - clock.low, own.high - clock.low};
        if (time.empty())
            continue;
        const std::optional<CaseIndex> index = indexes[indexOf(record.caseId)];
        plot.spans.push_back(
            {time, &record, index, verdictOf(record, index ? comparison[*index].verdict : Verdict::Unchanged)});
        plot.verdicts.insert(plot.spans.back().verdict);
        plot.degradedSpans += record.health != 0 ? 1 : 0;
    }
    const auto earlier = [](const TestSpan& left, const TestSpan& right) { return left.time.low < right.time.low; };
    if (!std::is_sorted(plot.spans.begin(), plot.spans.end(), earlier))
        std::stable_sort(plot.spans.begin(), plot.spans.end(), earlier);

    plot.tracks = tracksOf(plot, clock.low);
    return plot;
}

std::vector<Extent> thinSpans(std::span<const TestSpan> spans, Extent visible, int columns,
                              const std::function<bool(const TestSpan&)>& wanted) {
    const double column = visible.length() / std::max(columns, 1);
    std::vector<Extent> thinned;
    for (const TestSpan& span : spans) {
        if (span.time.low > visible.high)
            break;
        if (span.time.high < visible.low || !wanted(span))
            continue;
        if (!thinned.empty() && span.time.low < thinned.back().low + column)
            thinned.back().include(span.time.high);
        else
            thinned.push_back(span.time);
    }
    return thinned;
}

} // namespace benchlens
