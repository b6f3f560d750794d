#include "models/presentation/charts/sweeps.h"

#include "models/presentation/charts/thinning.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace benchlens {
namespace {

std::vector<SweepRange> rangesOf(const Sweep& sweep, double Point::*coordinate, bool alwaysShared) {
    std::vector<SweepRange> ranges(sweep.panels.size());
    SweepRange whole;
    Extent reaches;
    for (std::size_t panel = 0; panel < ranges.size(); ++panel) {
        for (const Point& point : sweep.panels[panel].points.in(sweep.points))
            for (SweepRange* range : {&ranges[panel], &whole}) {
                range->all.include(point.*coordinate);
                if (point.*coordinate > 0)
                    range->positive.include(point.*coordinate);
                range->reachesInfinity |= std::isinf(point.*coordinate);
            }
        reaches.include(std::max(std::abs(ranges[panel].all.low), std::abs(ranges[panel].all.high)));
    }
    constexpr double likeSize = 4;
    if (ranges.size() <= fewPanels && (alwaysShared || reaches.high <= likeSize * reaches.low))
        std::ranges::fill(ranges, whole);
    return ranges;
}

/// Judged by the first panel. Zeros and negative values would be lost on a logarithmic axis, so they rule it out.
bool prefersLogarithm(const Sweep& sweep, std::span<const SweepRange> ranges, double Point::*coordinate) {
    if (ranges.empty() || !suitsLogarithm(ranges.front().all) ||
        std::ranges::any_of(ranges, [](const SweepRange& range) { return range.all.low <= 0; }))
        return false;
    std::vector<PlotPoint> values;
    for (const Point& point : sweep.panels.front().points.in(sweep.points))
        values.push_back({point.*coordinate});
    return crowdsNearZero(values, &PlotPoint::x);
}

std::vector<std::pair<double, Symbol>> stepsOf(const Sweep& sweep) {
    constexpr std::size_t mostSteps = 64;
    std::map<double, Symbol> steps;
    for (const Point& point : sweep.points)
        if ((steps.size() <= mostSteps || std::isinf(point.x)) && !steps.contains(point.x))
            steps[point.x] = valueOf(sweep.keysOf(point), sweep.x.name);
    if (steps.size() > mostSteps)
        steps.erase(steps.begin(), steps.lower_bound(HUGE_VAL));
    return {steps.begin(), steps.end()};
}

} // namespace

double SweepRange::placeOfInfinity(bool logarithmic) const {
    logarithmic = logarithmic && !positive.empty();
    return AxisScale::around(logarithmic ? positive : all, logarithmic, 0).valueAt(1.15);
}

AxisScale SweepRange::scale(bool logarithmic) const {
    logarithmic = logarithmic && !positive.empty();
    Extent values = logarithmic ? positive : all;
    if (reachesInfinity)
        values.include(placeOfInfinity(logarithmic));
    if (!logarithmic && values.low > 0 && values.low < values.high / 3)
        values.low = 0;
    return AxisScale::around(values, logarithmic, 0.06);
}

SweepPlot sweepPlot(Sweep sweep) {
    SweepPlot plot{std::move(sweep)};
    const Sweep& own = plot.sweep;
    plot.rangesX = rangesOf(own, &Point::x, false);
    plot.rangesY = rangesOf(own, &Point::y, own.showsChange);
    plot.prefersLogX = prefersLogarithm(own, plot.rangesX, &Point::x);
    plot.prefersLogY = prefersLogarithm(own, plot.rangesY, &Point::y);
    if (own.against.kind == Variable::Kind::Key)
        plot.steps = stepsOf(own);
    return plot;
}

} // namespace benchlens
