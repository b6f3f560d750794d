#pragma once

#include "models/formats/mapping/field.h"
#include "models/run/units.h"

namespace benchlens {

/// What a record says about one of its numbers beyond the field's name.
struct MetricHints {
    /// Written after the number.
    std::string_view ownUnit;
    /// From a field beside it, and whether that is meant for this field alone.
    std::string_view siblingUnit;
    bool isSiblingDedicated = false;
    /// From a field such as "metric".
    std::string_view metricName;
    /// The record's name, which explains a "value" if it is something like "latency_ms".
    std::string_view recordName;

    /// From a field such as "lowerIsBetter".
    Direction stated = Direction::None;

    bool empty() const { return *this == MetricHints(); }
    bool operator==(const MetricHints&) const = default;
};

/// Takes in the value of a field that gives a unit, a metric's name or a direction.
void addHint(MetricHints& hints, const Field& field, Value value);

struct ResolvedMetric {
    Metric metric;
    Unit unit;
    std::string writtenUnit;
};

ResolvedMetric resolveMetric(const Field& field, const MetricHints& hints);

} // namespace benchlens
