#pragma once

#include "models/formats/mapping/field.h"

#include <span>

namespace benchlens {

/// What stands beside a field.
struct Siblings {
    /// A list of samples, which a mean or a percentile only repeats.
    bool samples = false;
    /// A field called "value", which a field called "metric" then names.
    bool value = false;
    /// A standard deviation, beside which "n" may be the number of repetitions.
    bool deviation = false;
    /// A mean, a percentile or a metric with a direction, of which a "count" can be the number of samples.
    bool statistic = false;
};

/// Whether a value shows what kind of field holds it, as null, "n/a" and an empty list do not.
bool isTelling(Value value);

/// Goes by the name and the kind of the telling values, and not by how much they vary, so that two files of one
/// harness get the same roles.
Field inferField(const FieldPlace& place, std::span<const Value> values, Siblings siblings = {});

/// The field under a role that was not inferred from its name.
Field withRole(const FieldPlace& place, const Field& inferred, FieldRole role);

} // namespace benchlens
