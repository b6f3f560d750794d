#include "models/analysis/sweeps/points.h"

#include "models/analysis/sweeps/join.h"
#include "models/base/lists.h"
#include "models/base/text.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace benchlens {
namespace {

/// Keeps the points whose metric has the commonest unit and direction, and returns such a metric.
template <class RowOf>
Metric keepCommonestForm(const Comparison& comparison, std::vector<SourcedPoint>& points, RowOf rowOf) {
    const std::vector<Metric>& metrics = comparison.metrics;
    std::vector<std::size_t> counts(metrics.size());
    for (const SourcedPoint& point : points)
        ++counts[rowOf(point)->metric];
    Metric commonest = metrics[static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin())];
    std::erase_if(points, [&](const SourcedPoint& point) {
        const Metric& own = metrics[rowOf(point)->metric];
        return own.unit != commonest.unit || own.better != commonest.better;
    });
    return commonest;
}

std::vector<SourcedPoint> pointsOfCases(const Selection& selection, PointSet& set, std::vector<CaseSide>& incomplete) {
    const Comparison& comparison = *selection.comparison;
    std::unordered_map<Symbol, double> numbers;
    const auto writtenX = [&](const CaseSide& own) {
        const RunCase found =
            set.against.kind == Variable::Kind::Key ? RunCase() : comparison.inSide(own.index, own.side);
        const Symbol value =
            valueOf(found ? found.run->attributesOf(found.id) : comparison.keysOf(own.index), set.x.name);
        const auto [entry, isNew] = numbers.try_emplace(value);
        return isNew ? entry->second = numberIn(value) : entry->second;
    };
    const bool canLoseRequests = set.isTradeOff() && std::ranges::any_of(comparison.metrics, &Metric::countsFailures);
    const std::vector<CaseSide> sides = sidesOf(comparison, selection.cases);
    std::vector<SourcedPoint> points;
    points.reserve(sides.size());
    for (const CaseSide& own : sides) {
        const Row* row = comparison.find(own.index, set.y.name);
        const Row* rowOfX = set.isTradeOff() ? comparison.find(own.index, set.x.name) : nullptr;
        const double x = set.isTradeOff() ? valueOn(rowOfX, own.side) : writtenX(own);
        const double y = valueOn(row, own.side);
        if (hasFailed(comparison, own))
            ++set.omitted.failed;
        else if (std::isfinite(y) && (std::isfinite(x) || (x > 0 && !set.isTradeOff())))
            points.push_back({{x, y, row, own.variant, comparison.identityOf(own.index),
                               canLoseRequests && lostRequests(comparison, own)},
                              rowOfX});
        else
            incomplete.push_back(own);
    }
    return points;
}

/// A selection keeps a case if either side is within a bound, whereas a point is one side.
void applyBounds(const Filter& filter, PointSet& set) {
    for (const Filter::Bound& bound : filter.bounds())
        if (bound.name == set.x.name || bound.name == set.y.name)
            std::erase_if(set.points, [&](const Point& point) {
                return !bound.admits(bound.name == set.x.name ? point.x : point.y);
            });
}

void settleSuspects(PointSet& set) {
    const bool showsFailures = set.x.countsFailures || set.y.countsFailures;
    for (Point& point : set.points)
        point.isSuspect = (point.isSuspect && !showsFailures) || (point.x == 0 && set.x.unit == secondsUnit) ||
                          (point.y == 0 && set.y.unit == secondsUnit);
}

} // namespace

double numberIn(Symbol value) {
    const std::string_view text = value.view();
    if (text.empty())
        return noValue;
    if (const auto number = parseNumber(text))
        return *number > -HUGE_VAL ? *number : noValue;
    if (lowered(text) == "unlimited")
        return HUGE_VAL;
    if (const auto power = std::string_view("kKMG").find(text.back()); power != std::string_view::npos)
        return parseNumber(text.substr(0, text.size() - 1)).value_or(noValue) *
               std::pow(1000.0, std::max<std::size_t>(power, 1));
    const auto quantity = parseQuantity(text);
    return quantity && (quantity->unit.held == secondsUnit || quantity->unit.held == bytesUnit) ? quantity->value
                                                                                                : noValue;
}

KeySpan PointSet::keysOf(const Point& point) const {
    const KeyTable& matched = comparison->matching->keys;
    return point.identity < matched.size() ? matched[point.identity] : joinedKeys[point.identity - matched.size()];
}

PointSet collectPoints(const Selection& selection, Variable against, Symbol metric) {
    const Comparison& comparison = *selection.comparison;
    PointSet set{.comparison = selection.comparison, .against = against, .x = {against.name}, .y = {metric}};
    std::vector<CaseSide> incomplete;
    std::vector<SourcedPoint> points = pointsOfCases(selection, set, incomplete);
    if (set.isTradeOff() && (!incomplete.empty() || selection.cases.empty()))
        std::ranges::copy(joinFiles(set, selection.filter, incomplete), std::back_inserter(points));
    set.omitted.withoutValue = incomplete.size();
    if (points.empty())
        return set;

    const std::size_t found = points.size();
    set.y = keepCommonestForm(comparison, points, [](const SourcedPoint& one) { return one.point.row; });
    if (set.isTradeOff())
        set.x = keepCommonestForm(comparison, points, [](const SourcedPoint& one) { return one.rowOfX; });
    set.omitted.inOtherUnits = found - points.size();
    set.points.reserve(points.size());
    std::ranges::transform(points, std::back_inserter(set.points), &SourcedPoint::point);
    if (set.isTradeOff()) {
        applyBounds(selection.filter, set);
        settleSuspects(set);
    }
    return set;
}

std::shared_ptr<const Selection> withComplementsMerged(std::shared_ptr<const Selection> selection) {
    if (!selection->comparison || !selection->comparison->hasBaseline())
        return selection;
    const Comparison& comparison = *selection->comparison;
    std::unordered_map<Symbol, const Variant*> owners;
    std::size_t run = 0;
    for (const Variant& variant : comparison.variants)
        for (const std::size_t end = run + variant.runs.size(); run < end; ++run)
            for (const Symbol name : comparison.matching->metricNames[run])
                if (owners.try_emplace(name, &variant).first->second != &variant)
                    return selection;
    return std::make_shared<const Selection>(
        select(describe(comparison.allRuns(), comparison.options), selection->filter));
}

} // namespace benchlens
