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

    bool empty() const { return ownUnit.empty() && siblingUnit.empty() && metricName.empty() && recordName.empty(); }
    bool operator==(const MetricHints&) const = default;
};

struct ResolvedMetric {
    Metric metric;
    Unit unit;
    std::string writtenUnit;
};

ResolvedMetric resolveMetric(const Field& field, const MetricHints& hints);

} // namespace benchlens
