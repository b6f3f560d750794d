#pragma once

#include "models/run/metric.h"

#include <string>

namespace benchlens {

enum class FieldRole : std::uint8_t { Key, Metric, Attribute, Context, Outcome, Ignore };

/// What a field does within its role.
enum class FieldPurpose : std::uint8_t {
    None,
    /// Its role is left to inference.
    Inferred,
    /// A key if it tells otherwise equal records of a file apart, and else an attribute or context.
    Setting,
    Timestamp,
    /// Metrics: a quality score, and a count or share of failures.
    Score,
    FailureCount,
    /// Outcomes, by what a true or filled value means.
    Failure,
    Success,
    Skip,
    ExitCode,
    /// These say something about the metrics of their record.
    Unit,
    MetricName,
    Direction,
    Count,
    Deviation,
    StandardError,
    /// Half of a confidence interval, and its upper end.
    Margin,
    UpperBound
};

/// What a field of a file is used for: inferred, or set by a mapping.
struct FieldUse {
    /// Nested names are joined by dots. In a mapping it may be a glob.
    std::string field;
    FieldRole role = FieldRole::Ignore;
    /// For a metric or a spread: the unit that the file's numbers are in.
    std::string unit;
    Direction better = Direction::None;
    /// For a metric without a direction: see `Metric::meaningUnknown`. Rules files write it `better: unknown`.
    bool meaningUnknown = false;
    FieldPurpose purpose = FieldPurpose::None;
    /// The name that it is shown under. A star in it stands for what the first star of `field` matched.
    std::string as;
    /// The metric that a spread or unit belongs to.
    std::string of;
    /// Records in which the field matches this glob are left out.
    std::string except;
    /// For a metric: the amount that a cell of "-" stands for, such as "0 B".
    std::string dash;
    /// For a metric: the smallest change that counts, as an amount such as "1 ms".
    std::string absolute;
    /// For a margin or a bound, in percent.
    double confidence = 95;
    /// For a deviation: the number of repetitions, where no field gives it.
    double count = 0;

    bool operator==(const FieldUse&) const = default;
};

/// "key", "metric", "attribute", "context", "outcome" or "ignore", as in JSON and rules files.
inline std::string_view fieldRoleId(FieldRole role) {
    constexpr std::string_view ids[] = {"key", "metric", "attribute", "context", "outcome", "ignore"};
    return ids[static_cast<std::size_t>(role)];
}

} // namespace benchlens
