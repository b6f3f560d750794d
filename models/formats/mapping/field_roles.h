#pragma once

#include "models/formats/mapping/field.h"
#include "models/formats/mapping/value_kinds.h"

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

/// Goes by the field's name and the kind of its values.
Field inferField(const FieldPlace& place, const ValueKinds& values, Siblings siblings = {});

/// The field under a role that was not inferred from its name.
Field withRole(const FieldPlace& place, const Field& inferred, FieldRole role);

} // namespace benchlens
