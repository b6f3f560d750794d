#pragma once

#include "models/analysis/sweeps/sweep.h"

#include <span>
#include <string_view>
#include <vector>

namespace benchlens {

/// Whether the points set two metrics against each other that both have a better direction.
bool hasFront(const PointSet& set);

/// Marks the points that no other beats in one metric without being worse in the other. Suspect points take no part,
/// unless all are suspect.
void markFront(std::span<Point> points, Direction betterX, Direction betterY);

/// The worst values that are still acceptable; not a number where there is no limit.
struct Limits {
    double x = noValue;
    double y = noValue;

    bool any() const { return !std::isnan(x) || !std::isnan(y); }
    bool admit(const PointSet& set, const Point& point) const;
};

/// The `max` or `min` of the last rule that covers all the points.
Limits limitsInRules(const PointSet& set);
/// An amount such as "500 ms", in the metric's held unit. Throws `Error` if its unit is missing or is another.
double parseLimit(std::string_view written, const Metric& metric);

/// The answer for the lines of one colour and variant in one panel.
struct BestPoint {
    /// One of those lines; null where the answer is for the whole panel, because each of them is a lone point.
    const SweepLine* line = nullptr;
    /// Null if none is within the limits.
    const Point* point = nullptr;
};

/// Whether the best point is the one with the best x. That is so when only y has a limit.
inline bool optimisesX(const Limits& limits) {
    return std::isnan(limits.x);
}

/// Best first.
std::vector<BestPoint> bestWithin(const Sweep& sweep, const SweepPanel& panel, const Limits& limits);

} // namespace benchlens
