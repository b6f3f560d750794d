#pragma once

#include "models/run/metric.h"

#include <string>

namespace benchlens {

enum class FieldRole : std::uint8_t { Key, Metric, Attribute, Context, Outcome, Ignore };

/// What a field of a file in no standard format is used for: inferred, or set by a mapping.
struct FieldUse {
    /// Nested names are joined by dots.
    std::string field;
    FieldRole role = FieldRole::Ignore;
    /// For a metric: the unit that the file's numbers are in.
    std::string unit;
    Direction better = Direction::None;
    /// For a metric without a direction: see `Metric::meaningUnknown`. Rules files write it `better: unknown`.
    bool meaningUnknown = false;

    bool operator==(const FieldUse&) const = default;
};

/// "key", "metric", "attribute", "context", "outcome" or "ignore", as in JSON and rules files.
inline std::string_view fieldRoleId(FieldRole role) {
    constexpr std::string_view ids[] = {"key", "metric", "attribute", "context", "outcome", "ignore"};
    return ids[static_cast<std::size_t>(role)];
}

} // namespace benchlens
