#include "models/analysis/sweeps/frontier.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/run/units.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace benchlens {
namespace {

/// A value turned so that lower is better.
double costOf(double value, Direction better) {
    return better == Direction::Higher ? -value : value;
}

bool isWithin(double value, double limit, Direction better) {
    return !(costOf(value, better) > costOf(limit, better)) || !Threshold{0, 0}.exceededBy(limit, value);
}

bool allAreSuspect(std::span<const Point> points) {
    return std::ranges::all_of(points, &Point::isSuspect);
}

using Costs = std::pair<double, double>;
using CostedPoints = std::vector<std::pair<Costs, Point*>>;

/// Spares most of the sorting: a point is beaten if one in an earlier slice of x has no higher y.
void dropPlainlyBeaten(CostedPoints& points) {
    constexpr std::size_t slices = 256;
    if (points.size() < slices)
        return;
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const auto& one : points) {
        low = std::min(low, one.first.first);
        high = std::max(high, one.first.first);
    }
    const double perUnit = (slices - 1) / (high - low);
    if (!std::isnormal(perUnit))
        return;
    const auto sliceOf = [&](const Costs& costs) { return static_cast<std::size_t>((costs.first - low) * perUnit); };
    std::vector<double> bestBefore(slices + 1, HUGE_VAL);
    for (const auto& one : points) {
        double& best = bestBefore[sliceOf(one.first) + 1];
        best = std::min(best, one.first.second);
    }
    for (std::size_t slice = 1; slice < slices; ++slice)
        bestBefore[slice] = std::min(bestBefore[slice], bestBefore[slice - 1]);
    std::erase_if(points, [&](const auto& one) { return one.first.second >= bestBefore[sliceOf(one.first)]; });
}

bool coversAll(const Rule& rule, const PointSet& set) {
    const Comparison& comparison = *set.comparison;
    return rule.where.empty() || std::ranges::all_of(set.points, [&](const Point& point) {
               const CaseIndex index = point.row->caseIndex;
               return rule.where.matches(comparison[index].name, set.keysOf(point), comparison.attributesOf(index));
           });
}

double limitInRules(const PointSet& set, const Metric& metric) {
    const Comparison& comparison = *set.comparison;
    const std::vector<Rule>& rules = comparison.options.rules.rules;
    for (std::size_t place = rules.size(); place-- > 0;) {
        const Rule& rule = rules[place];
        const std::optional<Amount>& amount = metric.better == Direction::Lower ? rule.max : rule.min;
        const bool wasApplied = std::ranges::count(comparison.unappliedRules, place, &UnappliedRule::rule) == 0;
        if (amount && (amount->unit.empty() ? wasApplied : amount->unit == metric.unit) &&
            globMatches(rule.metric, metric.name.view()) && coversAll(rule, set))
            return amount->value;
    }
    return noValue;
}

} // namespace

bool hasFront(const PointSet& set) {
    return set.isTradeOff() && set.x.better != Direction::None && set.y.better != Direction::None;
}

void markFront(std::span<Point> points, Direction betterX, Direction betterY) {
    const bool takesSuspects = allAreSuspect(points);
    CostedPoints ranked;
    ranked.reserve(points.size());
    for (Point& point : points)
        if (takesSuspects || !point.isSuspect)
            ranked.emplace_back(Costs{costOf(point.x, betterX), costOf(point.y, betterY)}, &point);
    dropPlainlyBeaten(ranked);
    std::ranges::sort(ranked);
    Costs last{HUGE_VAL, HUGE_VAL};
    for (const auto& [costs, point] : ranked) {
        point->onFront = costs.second < last.second || costs == last;
        last = point->onFront ? costs : last;
    }
}

bool Limits::admit(const PointSet& set, const Point& point) const {
    return isWithin(point.x, x, set.x.better) && isWithin(point.y, y, set.y.better);
}

Limits limitsInRules(const PointSet& set) {
    return hasFront(set) ? Limits{limitInRules(set, set.x), limitInRules(set, set.y)} : Limits();
}

double parseLimit(std::string_view written, const Metric& metric) {
    const std::optional<Quantity> amount = parseQuantity(written);
    if (!amount || !std::isfinite(amount->value) ||
        (amount->unit.held.empty() ? needsWrittenUnit(metric.unit) : amount->unit.held != metric.unit))
        throw Error(Tr::tr("The limit on “%1” needs an amount in its unit, such as “%2”.")
                        .arg(metric.name.text(), formatValue(metric.unit == secondsUnit ? 0.5 : 100, metric.unit)));
    return amount->value;
}

std::vector<BestPoint> bestWithin(const Sweep& sweep, const SweepPanel& panel, const Limits& limits) {
    const auto costs = [&](const Point* point) {
        const double x = point ? costOf(point->x, sweep.x.better) : HUGE_VAL;
        const double y = point ? costOf(point->y, sweep.y.better) : HUGE_VAL;
        return optimisesX(limits) ? std::pair(x, y) : std::pair(y, x);
    };
    const bool takesSuspects = allAreSuspect(panel.points.in(sweep.points));
    std::map<std::pair<std::uint32_t, VariantId>, BestPoint> groups;
    for (const SweepLine& line : sweep.linesOf(panel)) {
        BestPoint& best = groups.try_emplace({line.color, line.variant}, BestPoint{&line}).first->second;
        for (const Point& point : sweep.pointsOf(line))
            if ((takesSuspects || !point.isSuspect) && limits.admit(sweep, point) && costs(&point) < costs(best.point))
                best.point = &point;
    }
    std::vector<BestPoint> answers;
    answers.reserve(groups.size());
    for (const auto& group : groups)
        answers.push_back(group.second);
    std::ranges::stable_sort(answers, {}, [&](const BestPoint& best) { return costs(best.point); });
    if (answers.size() == panel.points.count)
        answers = {{nullptr, answers.front().point}};
    return answers;
}

} // namespace benchlens
